"""The ways a person finds the next step, from the simplest to the hardest."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, partial, reduce
from itertools import combinations
from operator import or_

from sudoku.rules import options
from sudoku.rules.grid import (
    BOXES,
    CELLS,
    COLUMNS,
    DIGITS,
    DIGITS_IN,
    PEERS,
    ROWS,
    UNITS,
    UNITS_OF,
    Mark,
)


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


@dataclass(frozen=True)
class Step:
    technique: Technique
    units: tuple[int, ...]  # where the pattern is
    pattern: tuple[Mark, ...]  # the marks that make the argument; a single has only its own
    removes: tuple[Mark, ...] = ()
    targets: tuple[int, ...] = ()  # the units that lose marks, when they are other ones

    @property
    def places(self) -> Mark | None:
        return None if self.removes else self.pattern[0]

    def after(self, before: options.Options) -> options.Options:
        if self.places:
            return options.place(before, self.places)
        return options.rule_out(before, *self.removes)


class Position:
    """The options, unpacked for looking at."""

    def __init__(self, packed: options.Options) -> None:
        self._packed = packed
        self.candidates = options.candidates(packed)

    @cached_property
    def places(self) -> list[dict[int, int]]:
        return [options.places(self._packed, unit) for unit in range(27)]

    def marks(self, cells: Iterable[int], digits: Iterable[int] = DIGITS) -> tuple[Mark, ...]:
        """Which of these digits could still go in which of these cells."""
        return tuple(
            Mark(cell, d) for cell in cells for d in DIGITS_IN[self.candidates[cell]] if d in digits
        )

    def empty_cells(self, unit: int) -> int:
        return sum(bool(self.candidates[cell]) for cell in UNITS[unit])


def hidden_singles(position: Position) -> Iterator[Step]:
    """A digit with one place left in a unit. Fuller units are easier to see, and then boxes."""
    for unit in sorted((*BOXES, *ROWS, *COLUMNS), key=position.empty_cells):
        for digit, places in position.places[unit].items():
            if places.bit_count() == 1:
                yield Step(Technique.HIDDEN_SINGLE, (unit,), position.marks(UNITS[unit], [digit]))


def naked_singles(position: Position) -> Iterator[Step]:
    """A cell with one digit left."""
    for cell in CELLS:
        if position.candidates[cell].bit_count() == 1:
            yield Step(Technique.NAKED_SINGLE, UNITS_OF[cell], position.marks([cell]))


def _crossings(unit: int) -> dict[int, int]:
    """For each mask of places in a unit that all lie in one other unit, that other unit."""
    return {
        sum(1 << UNITS[unit].index(cell) for cell in cells): other
        for other in range(27)
        if len(shared := set(UNITS[unit]) & set(UNITS[other])) == 3
        for size in (2, 3)
        for cells in combinations(shared, size)
    }


_CROSSINGS = {unit: _crossings(unit) for unit in (*BOXES, *ROWS, *COLUMNS)}


def locked_candidates(position: Position) -> Iterator[Step]:
    """A digit whose places in one unit all lie in a second leaves the rest of the second."""
    for unit, crossings in _CROSSINGS.items():
        for digit, places in position.places[unit].items():
            other = crossings.get(places)
            if other is None or position.places[other][digit].bit_count() <= places.bit_count():
                continue
            pattern = position.marks(UNITS[unit], [digit])
            removes = position.marks(_outside([other], pattern), [digit])
            yield Step(Technique.LOCKED_CANDIDATES, (unit,), pattern, removes, (other,))


def naked_sets(technique: Technique, size: int, position: Position) -> Iterator[Step]:
    """N cells of a unit with only N digits between them: the other cells lose those digits."""
    for unit in range(27):
        for cells, digits in _tight({c: position.candidates[c] for c in UNITS[unit]}, size):
            pattern = position.marks(cells)
            if removes := position.marks(_outside([unit], pattern), DIGITS_IN[digits]):
                yield Step(technique, (unit,), pattern, removes)


def hidden_sets(technique: Technique, size: int, position: Position) -> Iterator[Step]:
    """N digits with only N places in a unit between them: those cells lose their other digits."""
    for unit in range(27):
        for digits, places in _tight(position.places[unit], size):
            cells = _cells_at(unit, places)
            if removes := position.marks(cells, set(DIGITS) - set(digits)):
                yield Step(technique, (unit,), position.marks(cells, digits), removes)


def x_wings(position: Position) -> Iterator[Step]:
    """A digit held to the same two columns in two rows leaves the rest of those columns."""
    for lines, across in ((ROWS, COLUMNS), (COLUMNS, ROWS)):
        for digit in DIGITS:
            for pair, places in _tight({line: position.places[line][digit] for line in lines}, 2):
                targets = tuple(across[place - 1] for place in DIGITS_IN[places])
                pattern = position.marks(UNITS[pair[0]] + UNITS[pair[1]], [digit])
                if removes := position.marks(_outside(targets, pattern), [digit]):
                    yield Step(Technique.X_WING, pair, pattern, removes, targets)


def xy_wings(position: Position) -> Iterator[Step]:
    """A cell XY that sees XZ and YZ: one of those two is Z, so a cell that sees both is not."""
    masks = position.candidates
    pairs = [cell for cell in CELLS if masks[cell].bit_count() == 2]
    for pivot in pairs:
        for one, two in combinations([cell for cell in pairs if cell in PEERS[pivot]], 2):
            if masks[one] ^ masks[two] != masks[pivot]:
                continue
            shared = DIGITS_IN[masks[one] & masks[two]]
            if removes := position.marks(sorted(PEERS[one] & PEERS[two]), shared):
                units = tuple(u for u in UNITS_OF[pivot] if one in UNITS[u] or two in UNITS[u])
                yield Step(Technique.XY_WING, units, position.marks([pivot, one, two]), removes)


def _tight(masks: dict[int, int], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each group of `size` keys whose masks have only `size` bits between them, and those bits."""
    small = [key for key, mask in masks.items() if 2 <= mask.bit_count() <= size]
    for keys in combinations(small, size):
        union = reduce(or_, (masks[key] for key in keys))
        if union.bit_count() == size:
            yield keys, union


def _cells_at(unit: int, places: int) -> list[int]:
    return [UNITS[unit][place - 1] for place in DIGITS_IN[places]]


def _outside(units: Iterable[int], pattern: tuple[Mark, ...]) -> list[int]:
    inside = {mark.cell for mark in pattern}
    return [cell for unit in units for cell in UNITS[unit] if cell not in inside]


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
