"""Where the parts of a grid or an explanation go in an SVG. A cell is 30 units square."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sudoku.rules.expert.terms import Link
from sudoku.rules.grid import Mark, Shape

SIDE = 30
NOTE_STEP = 9
NOTE_RADIUS = 5

Point = tuple[int, int]


class Arrow(NamedTuple):
    line: str
    head: str
    groups: str  # a band behind the marks that count as one
    is_strong: bool


@dataclass(frozen=True)
class Canvas:
    shape: Shape
    symbols: Sequence[str] = ()  # drawn in place of 1, 2, 3…

    @property
    def width(self) -> int:
        return self.shape.size * SIDE

    def symbol(self, digit: int) -> str:
        return str(self.symbols[digit - 1] if self.symbols else digit)

    def corner(self, cell: int) -> Point:
        row, column = divmod(cell, self.shape.size)
        return column * SIDE, row * SIDE

    def centre(self, cell: int) -> Point:
        x, y = self.corner(cell)
        return x + SIDE // 2, y + SIDE // 2

    def note(self, mark: Mark) -> Point:
        """Where a mark goes in its cell. The notes of a cell are laid out like a box."""
        tall, wide = self.shape.box_rows, self.shape.box_columns
        (x, y), (down, across) = self.corner(mark.cell), divmod(mark.digit - 1, wide)
        return x + _offset(across, wide), y + _offset(down, tall)

    def rules(self, rows: int, columns: int) -> str:
        """A path of the inner lines after every so many rows and columns."""
        width = self.width
        down = (f"M{x} 0v{width}" for x in range(columns * SIDE, width, columns * SIDE))
        across = (f"M0 {y}h{width}" for y in range(rows * SIDE, width, rows * SIDE))
        return "".join([*down, *across])

    def shading(self, cells: Iterable[int]) -> str:
        return "".join(f"M{x} {y}h{SIDE}v{SIDE}h-{SIDE}z" for x, y in map(self.corner, cells))

    def outline(self, cells: Iterable[int]) -> str:
        """A path along every edge that has one of these cells on just one side."""
        edges: set[str] = set()
        for x, y in map(self.corner, cells):
            edges ^= {f"M{x} {y}h{SIDE}", f"M{x} {y + SIDE}h{SIDE}"}
            edges ^= {f"M{x} {y}v{SIDE}", f"M{x + SIDE} {y}v{SIDE}"}
        return "".join(sorted(edges))

    def rays(self, pairs: Iterable[tuple[int, int]]) -> str:
        return "".join(_through(map(self.centre, pair)) for pair in pairs)

    def arrow(self, link: Link) -> Arrow:
        """Bowed, so that it misses the notes in between, and more so within one cell."""
        nodes = [[self.note(mark) for mark in node] for node in (link.start, link.end)]
        pairs = [(complex(*a), complex(*b)) for a in nodes[0] for b in nodes[1]]
        start, end = min(pairs, key=lambda pair: abs(pair[1] - pair[0]))
        length = abs(end - start)
        bend = (start + end) / 2 + (end - start) / length * 1j * (13 if length < SIDE else 10)
        leaving, arriving = (way / abs(way) for way in (bend - start, end - bend))
        start, tip = start + leaving * NOTE_RADIUS, end - arriving * NOTE_RADIUS
        barbs = [tip - arriving * (3.5 + side) for side in (1.8j, -1.8j)]
        return Arrow(
            line=f"M{_xy(start)}Q{_xy(bend)} {_xy(tip - arriving * 2)}",
            head=f"M{_xy(tip)}L{_xy(barbs[0])} {_xy(barbs[1])}z",
            groups="".join(_through(node) for node in nodes if len(node) > 1),
            is_strong=link.is_strong,
        )


def _offset(index: int, count: int) -> int:
    step = NOTE_STEP if count == 3 else 14
    return (SIDE + (2 * index - count + 1) * step) // 2


def _through(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x} {y}" for x, y in points)


def _xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"
