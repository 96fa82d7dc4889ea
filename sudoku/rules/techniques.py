"""The nine basic ways in which a person finds the next step, from the simplest to the hardest."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property, partial, reduce
from itertools import combinations
from operator import or_

from puzzles.pausing import Pause, no_pause
from sudoku.rules import options
from sudoku.rules.expert.terms import ExpertTechnique, Link
from sudoku.rules.grid import DIGITS, DIGITS_IN, NINE, Mark, Shape


class Technique(StrEnum):
    HIDDEN_SINGLE = "hidden-single"
    NAKED_SINGLE = "naked-single"
    LOCKED_CANDIDATES = "locked-candidates"
    NAKED_PAIR = "naked-pair"
    HIDDEN_PAIR = "hidden-pair"
    NAKED_TRIPLE = "naked-triple"
    HIDDEN_TRIPLE = "hidden-triple"
    X_WING = "x-wing"
    XY_WING = "xy-wing"


AnyTechnique = Technique | ExpertTechnique


@dataclass(frozen=True)
class Step:
    technique: AnyTechnique
    units: tuple[int, ...]  # where the pattern is
    pattern: tuple[Mark, ...]  # the marks that make the argument; a single has only its own
    removes: tuple[Mark, ...] = ()
    targets: tuple[int, ...] = ()  # the units that lose marks, when they are other ones
    shape: Shape = NINE
    extras: tuple[Mark, ...] = ()  # the pattern's other side: fins, a team, what a chain turns off
    chain: tuple[Link, ...] = ()

    @property
    def places(self) -> Mark | None:
        return None if self.removes else self.pattern[0]

    def after(self, before: options.Options) -> options.Options:
        if self.places:
            return options.place(before, self.places, self.shape)
        return options.rule_out(before, *self.removes, shape=self.shape)


class Position:
    """The options, unpacked for looking at."""

    def __init__(
        self, packed: options.Options, shape: Shape = NINE, pause: Pause = no_pause
    ) -> None:
        self._packed = packed
        self.shape, self.pause = shape, pause
        self.candidates = options.candidates(packed, shape)
        self.step = partial(Step, shape=shape)

    @cached_property
    def places(self) -> list[dict[int, int]]:
        units = range(len(self.shape.units))
        return [options.places(self._packed, unit, self.shape) for unit in units]

    def marks(self, cells: Iterable[int], digits: Iterable[int] = DIGITS) -> tuple[Mark, ...]:
        """Which of these digits could still go in which of these cells."""
        return tuple(
            Mark(cell, d) for cell in cells for d in DIGITS_IN[self.candidates[cell]] if d in digits
        )

    def empty_cells(self, unit: int) -> int:
        return sum(bool(self.candidates[cell]) for cell in self.shape.units[unit])

    def cells_at(self, unit: int, places: int) -> list[int]:
        return [self.shape.units[unit][place - 1] for place in DIGITS_IN[places]]

    def outside(self, units: Iterable[int], pattern: tuple[Mark, ...]) -> list[int]:
        """The cells of these units that have no part in a pattern."""
        inside = {mark.cell for mark in pattern}
        return [cell for unit in units for cell in self.shape.units[unit] if cell not in inside]

    def seeing(self, cells: Iterable[int]) -> list[int]:
        """The cells that are peers of all of these."""
        return sorted(frozenset.intersection(*(self.shape.peers[cell] for cell in cells)))


def hidden_singles(position: Position) -> Iterator[Step]:
    """A digit with one place left in a unit. Fuller units are easier to see, and then boxes."""
    shape = position.shape
    for unit in sorted((*shape.boxes, *shape.rows, *shape.columns), key=position.empty_cells):
        for digit, places in position.places[unit].items():
            if places.bit_count() == 1:
                pattern = position.marks(shape.units[unit], [digit])
                yield position.step(Technique.HIDDEN_SINGLE, (unit,), pattern)


def naked_singles(position: Position) -> Iterator[Step]:
    """A cell with one digit left."""
    for cell, units in enumerate(position.shape.units_of):
        if position.candidates[cell].bit_count() == 1:
            yield position.step(Technique.NAKED_SINGLE, units, position.marks([cell]))


@cache
def crossings(shape: Shape) -> dict[int, dict[int, int]]:
    """For each unit, and each mask of its places that all lie in one other unit, that other."""
    units = shape.units
    return {
        unit: {
            sum(1 << units[unit].index(cell) for cell in cells): other
            for other in range(len(units))
            if other != unit
            for size in (2, 3)
            for cells in combinations(set(units[unit]) & set(units[other]), size)
        }
        for unit in (*shape.boxes, *shape.rows, *shape.columns)
    }


def locked_candidates(position: Position) -> Iterator[Step]:
    """A digit whose places in one unit all lie in a second leaves the rest of the second."""
    for unit, others in crossings(position.shape).items():
        for digit, places in position.places[unit].items():
            other = others.get(places)
            if other is None or position.places[other][digit].bit_count() <= places.bit_count():
                continue
            pattern = position.marks(position.shape.units[unit], [digit])
            removes = position.marks(position.outside([other], pattern), [digit])
            yield position.step(Technique.LOCKED_CANDIDATES, (unit,), pattern, removes, (other,))


def naked_sets(technique: AnyTechnique, size: int, position: Position) -> Iterator[Step]:
    """N cells of a unit with only N digits between them: the other cells lose those digits."""
    for unit, members in enumerate(position.shape.units):
        for cells, digits in _tight({cell: position.candidates[cell] for cell in members}, size):
            pattern = position.marks(cells)
            if removes := position.marks(position.outside([unit], pattern), DIGITS_IN[digits]):
                yield position.step(technique, (unit,), pattern, removes)


def hidden_sets(technique: AnyTechnique, size: int, position: Position) -> Iterator[Step]:
    """N digits with only N places in a unit between them: those cells lose their other digits."""
    for unit, places_of in enumerate(position.places):
        for digits, places in _tight(places_of, size):
            cells = position.cells_at(unit, places)
            if removes := position.marks(cells, set(DIGITS) - set(digits)):
                yield position.step(technique, (unit,), position.marks(cells, digits), removes)


def fish(technique: AnyTechnique, size: int, position: Position) -> Iterator[Step]:
    """A digit held to the same N columns in N rows leaves the rest of those columns."""
    shape = position.shape
    for lines, across in ((shape.rows, shape.columns), (shape.columns, shape.rows)):
        for digit in shape.digits:
            places_in = {line: position.places[line][digit] for line in lines}
            for base, places in _tight(places_in, size):
                targets = tuple(across[place - 1] for place in DIGITS_IN[places])
                pattern = position.marks((c for line in base for c in shape.units[line]), [digit])
                if removes := position.marks(position.outside(targets, pattern), [digit]):
                    yield position.step(technique, base, pattern, removes, targets)


def x_wings(position: Position) -> Iterator[Step]:
    return fish(Technique.X_WING, 2, position)


def xy_wings(position: Position) -> Iterator[Step]:
    """A cell XY that sees XZ and YZ: one of those two is Z, so a cell that sees both is not."""
    shape, masks = position.shape, position.candidates
    pairs = [cell for cell in shape.cells if masks[cell].bit_count() == 2]
    for pivot in pairs:
        for one, two in combinations([cell for cell in pairs if cell in shape.peers[pivot]], 2):
            if masks[one] ^ masks[two] != masks[pivot]:
                continue
            shared = DIGITS_IN[masks[one] & masks[two]]
            if removes := position.marks(position.seeing([one, two]), shared):
                units = tuple(u for u in shape.units_of[pivot] if {one, two} & {*shape.units[u]})
                pattern = position.marks([pivot, one, two])
                yield position.step(Technique.XY_WING, units, pattern, removes)


def _tight(masks: dict[int, int], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each group of `size` keys whose masks have only `size` bits between them, and those bits."""
    small = [key for key, mask in masks.items() if 2 <= mask.bit_count() <= size]
    for keys in combinations(small, size):
        union = reduce(or_, (masks[key] for key in keys))
        if union.bit_count() == size:
            yield keys, union


FINDERS: dict[Technique, Callable[[Position], Iterator[Step]]] = {
    Technique.HIDDEN_SINGLE: hidden_singles,
    Technique.NAKED_SINGLE: naked_singles,
    Technique.LOCKED_CANDIDATES: locked_candidates,
    Technique.NAKED_PAIR: partial(naked_sets, Technique.NAKED_PAIR, 2),
    Technique.HIDDEN_PAIR: partial(hidden_sets, Technique.HIDDEN_PAIR, 2),
    Technique.NAKED_TRIPLE: partial(naked_sets, Technique.NAKED_TRIPLE, 3),
    Technique.HIDDEN_TRIPLE: partial(hidden_sets, Technique.HIDDEN_TRIPLE, 3),
    Technique.X_WING: x_wings,
    Technique.XY_WING: xy_wings,
}
