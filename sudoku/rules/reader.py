"""Reading puzzles from the text that people paste or save.

A puzzle is a line of 81 cells, or nine rows of nine. Titles, comments, borders, ratings and the
solutions that generators print after their puzzles are passed over.
"""

import re
from collections.abc import Iterator

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from sudoku.rules.grid import Grid, from_line

MAX_BYTES = 1024 * 1024

_COMMENT = re.compile(r"#.*|(?<!:)//.*")
_SECTION = re.compile(r"\[([a-z ]+)\]", re.IGNORECASE)
_BORDER = re.compile(r"[-=─━═–—]|[*_]{10}")
_BLANK = re.compile(r"[xX_*?·•]")
_SEPARATORS = re.compile(r"[\s|!+,;:'\"\[\]()│┃║¦]")
_FIELD_BREAK = re.compile(r"[,;\t]")
_CELLS = re.compile(r"[0-9.]+")
# Fewer cells than this, with no grid begun, are a number in a title.
_SHORTEST_ROW = 7


def read_puzzles(text: str) -> list[Grid]:
    """Every puzzle in the text, in order. There is at least one."""
    puzzles: list[Grid] = []
    for grid in _grids(text):
        if not (puzzles and _solves(grid, puzzles[-1])):
            puzzles.append(grid)
    if not puzzles:
        raise Refused(
            _("There is no puzzle here. A puzzle has 81 squares, with 0 or . for an empty one.")
        )
    return puzzles


def _grids(text: str) -> Iterator[Grid]:
    rows: list[str] = []
    first = 0
    for number, line in _puzzle_lines(text):
        cells = _cells(line)
        if len(cells) == 9:
            first = first if rows else number
            rows.append(cells)
            if len(rows) == 9:
                yield from_line("".join(rows))
                rows = []
        elif not cells and _is_mistyped(line, in_grid=bool(rows)):
            raise Refused(
                _("Line %(line)d has something that is not a number or an empty square.")
                % {"line": number}
            )
        elif rows and len(cells) in (0, 81):
            break
        elif len(cells) == 81:
            yield from_line(cells)
        elif rows or len(cells) >= _SHORTEST_ROW:
            raise Refused(
                _("Line %(line)d has %(count)d squares. A row needs 9, and a whole puzzle 81.")
                % {"line": number, "count": len(cells)}
            )
    if rows:
        raise Refused(
            _("The puzzle that starts on line %(line)d has %(count)d squares, but needs 81.")
            % {"line": first, "count": 9 * len(rows)}
        )


def _puzzle_lines(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines, without comments, borders, or the saved progress in an .sdk file."""
    wanted = True
    # A word processor turns three dots into one character.
    for number, raw in enumerate(text.replace("…", "...").splitlines(), 1):
        line = re.sub(r"[\u200b\ufeff\x1a]", "", _COMMENT.sub("", raw))
        if section := _SECTION.fullmatch(line.strip()):
            wanted = section[1].lower() not in ("state", "pencilmarks", "colours", "colors")
        elif wanted and not _is_decoration(line):
            yield number, line


def _is_decoration(line: str) -> bool:
    if not _SEPARATORS.sub("", line):
        return len(_FIELD_BREAK.findall(line)) != 8  # Nine blank fields are an empty row.
    return not any(map(str.isalnum, line)) and bool(_BORDER.search(line))


def _cells(line: str) -> str:
    """The cells on a line, as digits and dots. A line of words has none."""
    fields = [field.strip(' "') for field in _FIELD_BREAK.split(line)]
    if len(fields) == 9 and all(len(field) <= 1 for field in fields):
        line = "".join(field or "." for field in fields)  # A spreadsheet leaves cells blank.
    line = _BLANK.sub(".", line)
    # A long run is a whole puzzle, whatever name or rating is beside it.
    runs = [run for run in _CELLS.findall(line) if len(run) > 40]
    cells = _SEPARATORS.sub("", line)
    if runs and len(cells) != 81:
        return str(runs[0])
    return cells if _CELLS.fullmatch(cells) else ""


def _is_mistyped(line: str, in_grid: bool) -> bool:
    """Whether a line with stray characters was meant as a row or a puzzle, not as a title."""
    cells = len(re.findall(r"[0-9.]", line))
    strays = len(_SEPARATORS.sub("", line)) - cells
    return cells >= (_SHORTEST_ROW if in_grid else 60) and cells > 3 * strays


def _solves(grid: Grid, puzzle: Grid) -> bool:
    if not all(grid) or all(puzzle):
        return False
    return all(given in (0, digit) for given, digit in zip(puzzle, grid, strict=True))
