"""The shape of the board."""

from collections.abc import Iterable
from typing import NamedTuple

Grid = tuple[int, ...]

CELLS = range(81)
DIGITS = range(1, 10)
EMPTY: Grid = (0,) * 81

# Units are numbered, and UNITS holds the cells of each.
ROWS, COLUMNS, BOXES = range(9), range(9, 18), range(18, 27)
UNITS_OF = tuple(
    (ROWS[cell // 9], COLUMNS[cell % 9], BOXES[cell // 27 * 3 + cell % 9 // 3]) for cell in CELLS
)
UNITS = tuple(tuple(cell for cell in CELLS if unit in UNITS_OF[cell]) for unit in range(27))
PEERS = tuple(
    frozenset(peer for unit in UNITS_OF[cell] for peer in UNITS[unit]) - {cell} for cell in CELLS
)

DIGITS_IN = tuple(tuple(d for d in DIGITS if mask >> d - 1 & 1) for mask in range(512))


class Mark(NamedTuple):
    cell: int
    digit: int


def mask_of(digits: Iterable[int]) -> int:
    return sum(1 << digit - 1 for digit in set(digits) if digit)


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
    return [c for c in CELLS if grid[c] and any(grid[peer] == grid[c] for peer in PEERS[c])]
