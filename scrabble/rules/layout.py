"""A board held as bit masks, which finds every place for a word in a few operations per letter.

Cell (row, column) is number `row * stride + column`, and a `step` is the distance between a word's
cells: 1 across and `stride` down.

A mask holds the board twice: row by row for words across, and then column by column for words
down. Every word is therefore a run of neighbouring bits, and one search finds its places in both
directions. Each line ends in a spare bit, so that nothing wraps round an edge.
"""

from collections.abc import Collection
from copy import copy
from functools import lru_cache
from random import Random
from typing import NamedTuple, Self

from scrabble.rules.board import Cell, Direction, Word


class Placement(NamedTuple):
    text: str
    start: int
    step: int


class _Footprint(NamedTuple):
    along: int  # Its cells, in its own direction's half of a mask.
    athwart: int  # The same cells, in the other half.
    beside: int  # Where another word's letter could not lie without touching it at its side.
    letters: tuple[tuple[str, int], ...]  # Each letter, with its bit of `athwart`.


class Layout:
    """Words that cross or keep apart. They never touch, so every run is one of them."""

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns, self.stride = rows, columns, columns + 1
        self._footprints: dict[Placement, _Footprint] = {}
        self._along = self._athwart = self._beside = 0
        self._crossable: dict[str, int] = {}  # Each letter's share of `_athwart`.

    @property
    def placements(self) -> list[Placement]:
        return list(self._footprints)

    @property
    def crossings(self) -> int:
        return (self._along & self._athwart).bit_count() // 2

    def strays(self) -> list[Placement]:
        """The words that no chain of crossings joins to the biggest group."""
        groups: list[int] = []
        for along, athwart, *_rest in self._footprints.values():
            joined, apart = along | athwart, []
            for group in groups:
                if group & along:
                    joined |= group
                else:
                    apart.append(group)
            groups = [*apart, joined]
        biggest = max(groups, key=int.bit_count, default=0)
        return [each for each, its in self._footprints.items() if not its.along & biggest]

    def place(self, placement: Placement) -> None:
        self._footprints[placement] = footprint = _footprint(self.rows, self.columns, placement)
        self._along |= footprint.along
        self._athwart |= footprint.athwart
        self._beside |= footprint.beside
        self._toggle_letters(footprint)

    def keep(self, placement: Placement) -> None:
        """Take over a word from another layout, unless it is off the board or would touch here."""
        text, start, step = placement
        row, column = divmod(start, self.stride)
        down, across = (0, len(text) - 1) if step == 1 else (len(text) - 1, 0)
        if 0 <= row < self.rows - down and column < self.columns - across:
            along = _footprint(self.rows, self.columns, placement).along
            if not along & self._beside & ~self._athwart:
                self.place(placement)

    def without(self, lifted: Collection[Placement]) -> Self:
        """A copy that lacks these words, and any that only they kept from touching another."""
        rest = copy(self)
        rest._footprints, rest._crossable = self._footprints.copy(), self._crossable.copy()
        for placement in lifted:
            rest._toggle_letters(rest._footprints.pop(placement))
        along = athwart = beside = 0
        for footprint in rest._footprints.values():
            along |= footprint.along
            athwart |= footprint.athwart
            beside |= footprint.beside
        rest._along, rest._athwart, rest._beside = along, athwart, beside
        if touches := along & beside & ~athwart:
            touching = (each for each, its in rest._footprints.items() if its.along & touches)
            return rest.without([next(touching)])
        return rest

    def best_place(self, text: str, rng: Random, least: int) -> Placement | None:
        """One of the places where a word crosses the most others, and at least `least`."""
        starts, most = self._starts(text), max(least, 1)
        best: list[int] = []
        run = (1 << len(text)) - 1
        crossing = starts & _smeared(self._athwart, len(text))
        apart = starts ^ crossing
        while crossing:
            bit = crossing.bit_length() - 1
            crossing ^= 1 << bit
            crossings = (self._athwart >> bit & run).bit_count()
            if crossings >= most and not self._along >> bit & run:
                best = [*best, bit] if crossings == most else [bit]
                most = crossings
        if best:
            return self._placement(text, rng.choice(best))
        if apart and not least:
            return self._placement(text, _any_bit(self._corners(apart), rng))
        return None

    def distance(self, placement: Placement, cell: Cell) -> int:
        """How many cells lie between a cell and the nearest letter of a word."""
        text, start, step = placement
        top, left = divmod(start, self.stride)
        bottom, right = divmod(start + step * (len(text) - 1), self.stride)
        row, column = cell
        return max(top - row, 0, row - bottom) + max(left - column, 0, column - right)

    def words(self) -> list[Word]:
        return [
            Word(
                Cell(*divmod(start, self.stride)),
                Direction.ACROSS if step == 1 else Direction.DOWN,
                text,
            )
            for text, start, step in self._footprints
        ]

    def _toggle_letters(self, footprint: _Footprint) -> None:
        crossable = self._crossable
        for letter, bit in footprint.letters:
            crossable[letter] = crossable.get(letter, 0) ^ bit

    def _starts(self, text: str) -> int:
        """The cells from which each letter meets its like, or lies clear of other words."""
        filled, crossable = self._along | self._athwart, self._crossable
        clear = _inside(self.rows, self.columns) & ~(filled | self._beside)
        starts = ~filled  # From the end backwards: where the rest of the word can lie.
        for letter in reversed(text):
            starts = starts >> 1 & (clear | crossable.get(letter, 0))
        return starts & ~(filled << 1)

    def _corners(self, starts: int) -> int:
        """Those starts that are not in the middle of an open space, which they would waste."""
        starts &= ~(starts << 1 & starts >> 1)
        half = _half(self.rows, self.columns)
        down, across = divmod(starts, 1 << half)
        across &= ~(across << self.stride & across >> self.stride)
        down &= ~(down << self.rows + 1 & down >> self.rows + 1)
        return down << half | across

    def _placement(self, text: str, bit: int) -> Placement:
        half = _half(self.rows, self.columns)
        if bit < half:
            return Placement(text, bit, 1)
        column, row = divmod(bit - half, self.rows + 1)
        return Placement(text, row * self.stride + column, self.stride)


def _half(rows: int, columns: int) -> int:
    """Where a mask's second half begins. Spare lines keep it from touching the first."""
    return (rows + 1) * (columns + 1) + rows + 1


@lru_cache(maxsize=64)
def _inside(rows: int, columns: int) -> int:
    across = _cells(columns, 1) * _cells(rows, columns + 1)
    down = _cells(rows, 1) * _cells(columns, rows + 1)
    return down << _half(rows, columns) | across


@lru_cache(maxsize=1024)
def _footprint(rows: int, columns: int, placement: Placement) -> _Footprint:
    text, start, step = placement
    row, column = divmod(start, columns + 1)
    # Its first bit in each half, and the distance there from one line to the next.
    views = [(start, columns + 1), (_half(rows, columns) + column * (rows + 1) + row, rows + 1)]
    (first, line), (other_first, other_line) = views if step == 1 else reversed(views)
    along = _cells(len(text), 1) << first
    athwart = _cells(len(text), other_line) << other_first
    beside = along << line | along >> line | athwart << other_line | athwart >> other_line
    bits = range(other_first, other_first + len(text) * other_line, other_line)
    letters = tuple([(letter, 1 << bit) for letter, bit in zip(text, bits, strict=True)])
    return _Footprint(along, athwart, beside, letters)


@lru_cache(maxsize=512)
def _cells(count: int, step: int) -> int:
    return sum(1 << index * step for index in range(count))


def _smeared(mask: int, length: int) -> int:
    """The cells from which a run of this length reaches a cell of the mask."""
    reach = 1
    while 2 * reach < length:
        mask |= mask >> reach
        reach *= 2
    return mask | mask >> length - reach


def _any_bit(mask: int, rng: Random) -> int:
    for _ in range(rng.randrange(mask.bit_count())):
        mask &= mask - 1
    return (mask & -mask).bit_length() - 1
