"""Reading puzzles from the text that people paste or save.

A puzzle is one line of all its cells, or a line for each row. Titles, comments, borders, labels,
ratings and the solutions that generators print after their puzzles are passed over.
"""

import re
from collections.abc import Iterable, Iterator

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.translation import ngettext
from sudoku.rules.grid import NINE, Grid, Shape, from_line
from sudoku.rules.lines import Line, lines_of, odd_field

MAX_BYTES = 1024 * 1024

# Fewer cells than this, with no grid begun, are a number in a title.
_SHORTEST_ROW = 7


def read_puzzles(text: str, shapes: Iterable[Shape] = (NINE,)) -> list[Grid]:
    """Every puzzle of these shapes in the text, in order. There is at least one."""
    sizes = sorted((shape.size for shape in shapes), reverse=True)
    puzzles: list[Grid] = []
    for grid in _grids(lines_of(text, sizes), sizes):
        if not (puzzles and _solves(grid, puzzles[-1])):
            puzzles.append(grid)
    if not puzzles:
        raise Refused(
            _("There is no puzzle here. A puzzle has 81 squares, with 0 or . for an empty one.")
        )
    return puzzles


def _grids(lines: list[Line], sizes: list[int]) -> Iterator[Grid]:
    at = 0
    while at < len(lines):
        line, end = lines[at], at + 1
        count = len(line.cells)
        if count in sizes:
            while end < len(lines) and len(lines[end].cells) == count:
                end += 1
            yield from _from_rows(lines[at:end], lines[max(0, at - 1) : at], lines[end : end + 1])
        elif count >= _SHORTEST_ROW:
            size = next((size for size in sizes if abs(count - size * size) <= 2), 9)
            if count != size * size:
                raise _miscounted(line, size)
            yield _grid([line], size)
        elif not count and _is_mistyped_puzzle(line):
            raise _mistyped(line)
        at = end


def _from_rows(rows: list[Line], above: list[Line], below: list[Line]) -> Iterator[Grid]:
    """The grids in a run of rows. If some rows are missing, a line next to the run may be why."""
    size = len(rows[0].cells)
    if size < _SHORTEST_ROW and _are_titles(rows):
        return
    written = [row for row in rows if row.squeezed]
    if len(rows) % size and not len(written) % size:
        rows = written  # The others are a spreadsheet's empty rows, around or between its grids.
    if left_over := len(rows) % size:
        for line in below + above:
            if field := odd_field(line.text, [size]):
                raise _mistyped(line, field)
            if not line.cells and _is_mistyped_row(line, size):
                raise _mistyped(line)
        for line in below + [line for line in above if abs(len(line.cells) - size) == 1]:
            if len(line.cells) not in (0, size * size):
                raise _miscounted(line, size)
        raise Refused(
            _("The puzzle that starts on line %(line)d has %(count)d squares, but needs %(all)d.")
            % {"line": rows[-left_over].number, "count": size * left_over, "all": size * size}
        )
    for first in range(0, len(rows), size):
        yield _grid(rows[first : first + size], size)


def _grid(lines: list[Line], size: int) -> Grid:
    for line in lines:
        if max(line.cells) > str(size):
            raise Refused(
                _("Line %(line)d has a number above %(size)d, in a grid of %(size)d by %(size)d.")
                % {"line": line.number, "size": size}
            )
    return from_line("".join(line.cells for line in lines))


def _are_titles(rows: list[Line]) -> bool:
    """Whether short lines are years or numbers in a heading, and not part of a small grid."""
    cells = "".join(row.cells for row in rows)
    return len(rows) == 1 or (len(rows) < 4 and cells.isdigit())


def _is_mistyped_row(line: Line, size: int) -> bool:
    """Whether a line with stray characters was meant as a row, not as a title."""
    return abs(len(line.squeezed) - size) <= size // 9 and 0 < 4 * len(line.strays) <= size


def _is_mistyped_puzzle(line: Line) -> bool:
    if len(line.text) < 60:
        return False
    cells = len(re.findall(r"[0-9.]", line.text))
    return cells >= 60 and cells > 3 * len(line.strays)


def _mistyped(line: Line, stray: str = "") -> Refused:
    return Refused(
        _("Line %(line)d has something that is not a number or an empty square: “%(stray)s”.")
        % {"line": line.number, "stray": stray or line.strays[:1]}
    )


def _miscounted(line: Line, size: int) -> Refused:
    return Refused(
        ngettext(
            "Line %(line)d has %(count)d square. A row needs %(row)d, and a whole puzzle %(all)d.",
            "Line %(line)d has %(count)d squares. A row needs %(row)d, and a whole puzzle %(all)d.",
            len(line.cells),
        )
        % {"line": line.number, "count": len(line.cells), "row": size, "all": size * size}
    )


def _solves(grid: Grid, puzzle: Grid) -> bool:
    if not all(grid) or all(puzzle) or len(grid) != len(puzzle):
        return False
    return all(given in (0, digit) for given, digit in zip(puzzle, grid, strict=True))
