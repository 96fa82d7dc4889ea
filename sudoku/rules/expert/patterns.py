"""The expert patterns that branch, and so are not chains."""

from collections.abc import Iterator
from functools import cache, reduce
from itertools import combinations, product
from operator import or_

from sudoku.rules.expert.terms import ExpertTechnique
from sudoku.rules.grid import DIGITS_IN, Mark, mask_of
from sudoku.rules.techniques import Position, Step


def xyz_wings(position: Position) -> Iterator[Step]:
    """A cell XYZ that sees XZ and YZ: one of the three is Z, so a cell that sees all is not."""
    shape, masks = position.shape, position.candidates
    for pivot in (cell for cell in shape.cells if masks[cell].bit_count() == 3):
        wings = [cell for cell in sorted(shape.peers[pivot]) if masks[cell].bit_count() == 2]
        for one, two in combinations(wings, 2):
            if masks[one] | masks[two] != masks[pivot]:
                continue
            cells = [pivot, one, two]
            if removes := position.marks(
                position.seeing(cells), DIGITS_IN[masks[one] & masks[two]]
            ):
                units = tuple(dict.fromkeys(shape.shared_units([pivot, c])[-1] for c in cells[1:]))
                yield position.step(ExpertTechnique.XYZ_WING, units, position.marks(cells), removes)


def finned_fish(position: Position) -> Iterator[Step]:
    """A fish but for some spare places, its fins. A cell that sees them loses either way."""
    position.pause()
    shape = position.shape
    ways = [
        (shape.rows, shape.columns, shape.box_rows, shape.box_columns),
        (shape.columns, shape.rows, shape.box_columns, shape.box_rows),
    ]
    for size, (lines, across, deep, long), digit in product((2, 3, 4), ways, shape.digits):
        places = {line: mask for line in lines if (mask := position.places[line][digit])}
        # A fish in more than half of the open lines has a smaller twin that runs the other way.
        for base in combinations(places, size) if 2 * size <= len(places) else ():
            for cover in _covers(reduce(or_, [places[line] for line in base]), size, long):
                bands = {line // deep for line in base if places[line] & ~cover}
                if len(bands) == 1 and all(places[line] & cover for line in base):
                    targets = tuple(across[place - 1] for place in DIGITS_IN[cover])
                    yield from _with_fins(position, digit, base, targets, cover)


@cache
def _covers(spread: int, size: int, box_length: int) -> list[int]:
    """Each `size` of these places that leave over only places in one box, and share that box."""
    return [
        cover
        for cover in map(mask_of, combinations(DIGITS_IN[spread], size))
        for first in range(0, spread.bit_length(), box_length)
        for box in [(1 << box_length) - 1 << first]
        if cover & box and cover != spread and not spread & ~cover & ~box
    ]


def _with_fins(
    position: Position, digit: int, base: tuple[int, ...], targets: tuple[int, ...], cover: int
) -> Iterator[Step]:
    shape = position.shape
    fins = [c for u in base for c in position.cells_at(u, position.places[u][digit] & ~cover)]
    pattern = position.marks((cell for line in base for cell in shape.units[line]), [digit])
    losers = sorted(set(position.outside(targets, pattern)).intersection(position.seeing(fins)))
    if removes := position.marks(losers, [digit]):
        extras = position.marks(fins, [digit])
        yield position.step(
            ExpertTechnique.FINNED_FISH, base, pattern, removes, targets, extras=extras
        )


def colourings(position: Position) -> Iterator[Step]:
    """Cells joined by a digit's only two places form two teams, of which just one has it."""
    peers = position.shape.peers
    for digit in position.shape.digits:
        marks = position.marks(position.shape.cells, [digit])
        for unit, teams in _teams(position, digit):
            pattern = tuple(mark for mark in marks if mark.cell in teams[0] | teams[1])
            clashing = [team for team in teams if any(peers[cell] & team for cell in team)]
            second = clashing[0] if clashing else teams[1]
            extras = tuple(mark for mark in pattern if mark.cell in second)
            trapped = (m for m in marks if m not in pattern and _sees_both(position, m, teams))
            if removes := extras if clashing else tuple(trapped):
                technique = ExpertTechnique.COLOURING
                yield position.step(technique, (unit,), pattern, removes, extras=extras)


def _sees_both(position: Position, mark: Mark, teams: tuple[set[int], set[int]]) -> bool:
    return all(position.shape.peers[mark.cell] & team for team in teams)


def _teams(position: Position, digit: int) -> Iterator[tuple[int, tuple[set[int], set[int]]]]:
    """Each web of a digit's pairs of places: a unit to start from, and its two teams."""
    pairs = {
        unit: position.cells_at(unit, places[digit])
        for unit, places in enumerate(position.places)
        if places[digit].bit_count() == 2
    }
    while pairs:
        first = min(pairs)
        web = [(pairs[first][0], 0)]
        teams: tuple[set[int], set[int]] = (set(), set())
        for cell, side in web:
            teams[side].add(cell)
            for unit in position.shape.units_of[cell]:
                web += [(other, 1 - side) for other in pairs.pop(unit, ()) if other != cell]
        yield first, teams
