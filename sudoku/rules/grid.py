"""The shape of the board."""

from collections.abc import Iterable, Sized
from functools import lru_cache
from typing import NamedTuple

Grid = tuple[int, ...]


class Shape:
    """A size of grid, named by its boxes. Units are numbered: rows, then columns, then boxes."""

    def __init__(self, box_rows: int, box_columns: int) -> None:
        self.box_rows, self.box_columns = box_rows, box_columns
        self.size = size = box_rows * box_columns
        self.cells = range(size * size)
        self.digits = range(1, size + 1)
        self.every_digit = (1 << size) - 1
        self.empty: Grid = (0,) * len(self.cells)
        self.rows, self.columns, self.boxes = (range(n * size, (n + 1) * size) for n in range(3))
        self.units_of = tuple(
            (row, size + column, self.boxes[row // box_rows * box_rows + column // box_columns])
            for row in range(size)
            for column in range(size)
        )
        self.units = tuple(
            tuple(cell for cell in self.cells if unit in self.units_of[cell])
            for unit in range(3 * size)
        )
        self.peers = tuple(
            frozenset(peer for unit in self.units_of[cell] for peer in self.units[unit]) - {cell}
            for cell in self.cells
        )

    def __repr__(self) -> str:
        return f"Shape({self.box_rows}, {self.box_columns})"

    def shared_units(self, cells: Iterable[int]) -> list[int]:
        """The units that hold all of these cells, lines first."""
        first, *others = cells
        return [u for u in self.units_of[first] if all(u in self.units_of[c] for c in others)]


FOUR, SIX, NINE = Shape(2, 2), Shape(2, 3), Shape(3, 3)
SHAPES = {shape.size: shape for shape in (FOUR, SIX, NINE)}
_BY_LENGTH = {len(shape.cells): shape for shape in SHAPES.values()}

# The 9×9 grid's tables, for code that knows no other.
CELLS, DIGITS, EMPTY = NINE.cells, NINE.digits, NINE.empty

DIGITS_IN = tuple(tuple(d for d in DIGITS if mask >> d - 1 & 1) for mask in range(512))


class Mark(NamedTuple):
    cell: int
    digit: int


def shape_of(grid: Sized) -> Shape:
    """The shape of a grid, or of its line of text."""
    return _BY_LENGTH[len(grid)]


def mask_of(digits: Iterable[int]) -> int:
    return sum(1 << digit - 1 for digit in set(digits) if digit)


@lru_cache(maxsize=512)  # A game's givens and solution are read again at every move.
def from_line(line: str) -> Grid:
    return tuple(map(int, line.replace(".", "0")))


def to_line(grid: Grid) -> str:
    return "".join(map(str, grid)).replace("0", ".")


def with_marks(grid: Grid, marks: Iterable[Mark]) -> Grid:
    digits = list(grid)
    for cell, digit in marks:
        digits[cell] = digit
    return tuple(digits)


def clashes(grid: Grid) -> list[int]:
    """The cells whose digit is also in one of their peers."""
    peers = shape_of(grid).peers
    return [c for c, digit in enumerate(grid) if digit and any(grid[p] == digit for p in peers[c])]
