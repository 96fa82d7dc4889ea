"""A board held as bit masks, which finds every place for a word in a few operations per letter.

Cell (row, column) is bit `row * stride + column`. Each row has one spare bit, so that nothing wraps
round an edge. A `step` is the distance between a word's bits: 1 across and `stride` down.
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from scrabble.rules.board import Cell, Direction, Word


class Placement(NamedTuple):
    text: str
    start: int
    step: int


class Layout:
    """Words that cross or keep apart. They never touch, so every run is one of them."""

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns, self.stride = rows, columns, columns + 1
        self.placements: list[Placement] = []
        self.crossings = 0
        self._inside = _cells(columns, 1) * _cells(rows, self.stride)
        self._filled = 0
        # For each step and letter, the cells where a word could cross that letter.
        self._crossable: dict[int, dict[str, int]] = {1: {}, self.stride: {}}

    def place(self, placement: Placement) -> None:
        text, start, step = placement
        along, athwart = self._crossable[step], self._crossable[self._turn(step)]
        cell = 1 << start
        for letter in text:
            if self._filled & cell:
                along[letter] ^= cell
                self.crossings += 1
            else:
                athwart[letter] = athwart.get(letter, 0) | cell
            cell <<= step
        self._filled |= _cells(len(text), step) << start
        self.placements.append(placement)

    def keep(self, placement: Placement) -> None:
        """Take over a word from another layout, unless it is off the board or would touch here."""
        text, start, step = placement
        usable = self._filled | self._clear(step)
        if start >= 0 and not (_cells(len(text), step) << start) & ~usable:
            self.place(placement)

    def best_place(self, text: str, rng: Random, least: int) -> Placement | None:
        """One of the places where a word crosses the most others, and at least `least`."""
        steps = (1, self.stride) if rng.getrandbits(1) else (self.stride, 1)
        starts = [(step, self._starts(text, step)) for step in steps]
        for crossings in range(3, least - 1, -1):
            for step, masks in starts:
                if mask := masks[crossings]:
                    return Placement(text, _any_bit(self._corners(mask), rng), step)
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
            for text, start, step in self.placements
        ]

    def _starts(self, text: str, step: int) -> tuple[int, int, int, int]:
        """The cells where a word can start with at least 0, 1, 2 and 3 crossings."""
        filled, clear, crossable = self._filled, self._clear(step), self._crossable[step]
        legal = ~(filled << step | filled >> len(text) * step)
        one = two = three = shift = 0
        for letter in text:
            crosses = crossable.get(letter, 0) >> shift
            legal &= clear >> shift | crosses
            three |= two & crosses
            two |= one & crosses
            one |= crosses
            shift += step
        return legal, legal & one, legal & two, legal & three

    def _clear(self, step: int) -> int:
        """The empty cells that a word can pass through without touching another at its side."""
        filled, side = self._filled, self._turn(step)
        return self._inside & ~(filled | filled << side | filled >> side)

    def _corners(self, starts: int) -> int:
        """Those starts that are not in the middle of an open space, which they would waste."""
        for step in (1, self.stride):
            starts &= ~(starts << step & starts >> step)
        return starts

    def _turn(self, step: int) -> int:
        return self.stride + 1 - step


@lru_cache(maxsize=512)
def _cells(count: int, step: int) -> int:
    return sum(1 << index * step for index in range(count))


def _any_bit(mask: int, rng: Random) -> int:
    for _ in range(rng.randrange(mask.bit_count())):
        mask &= mask - 1
    return (mask & -mask).bit_length() - 1
