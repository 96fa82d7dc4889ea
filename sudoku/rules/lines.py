"""From pasted text to the cells on each of its lines, whatever is drawn or written round them."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

_PLAIN = str.maketrans(
    {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}  # full-width ASCII
    | {"…": "..."}  # A word processor turns three dots into one character.
    | dict.fromkeys("\u200b\ufeff\x1a", "")
    | dict.fromkeys("│┃║¦", "|")
)
_COMMENT = re.compile(r"#(?!N/A|[A-Z/0]+[!?]).*|(?<!:)//.*")  # #REF! is a spreadsheet's error.
_SECTION = re.compile(r"\[([a-z ]+)\]", re.IGNORECASE)
_BORDER = re.compile(r"[-=─━═–—]|[*_]{10}")
_BLANK = re.compile(r"[xX_*?·•・□]")
_DASH = re.compile(r"[-–−]")
_SEPARATORS = re.compile(r"[\s|!+,;:'\"\[\]()]")
_FIELD_BREAK = re.compile(r"[,;\t]")
_DECIMAL = re.compile(r"([0-9])\.0+")
_CELLS = re.compile(r"[0-9.]+")
_DATE = re.compile(r"\d{1,2}([.-])\d{1,2}\1(\d\d){1,2}|\d{4}([.-])\d{1,2}\3\d{1,2}")
_HODOKU = re.compile(r":[\w-]+:\w*:([+.0-9]{81,}):")
_LABEL = re.compile(r'[\s|"]*[rR]?([1-9A-Ia-i])["):]? *[|,;\t ]')
_SMALLEST_PUZZLE = 16


class Line(NamedTuple):
    number: int
    text: str
    cells: str  # digits and dots. A line of words has none

    @property
    def strays(self) -> str:
        """The characters that are neither cells nor what goes between them."""
        return _CELLS.sub("", self.squeezed)

    @property
    def squeezed(self) -> str:
        return _DASH.sub(".", _BLANK.sub(".", _SEPARATORS.sub("", self.text)))


def lines_of(text: str, sizes: Collection[int]) -> list[Line]:
    """The lines that may hold cells, for grids of these sizes."""
    wanted = _without_spare_columns(_wanted(text), sizes)
    lines = [Line(number, line, _cells(line, sizes)) for number, line in wanted]
    # A row of dashes or of bare table cells is a border, unless other rows write blanks that way.
    styles = {_blank_style(line) for line in lines if line.cells.strip(".")}
    lines = [line for line in lines if not _is_decoration(line, sizes, styles)]
    for first in [at for at, line in enumerate(lines) if _LABEL.match(line.text)]:
        for size in sizes:
            _drop_labels(lines, first, size)
    return lines


def odd_field(line: str, sizes: Collection[int]) -> str:
    """In what is otherwise a spreadsheet's row of squares, a cell such as `12` or `NaN`."""
    if len(parts := _FIELD_BREAK.split(line)) not in sizes:
        return ""
    fields = _fields(parts)
    odd = [field for field in fields if len(field) > 1]
    is_row = 0 < 4 * len(odd) <= len(fields) and any(map(str.isdigit, fields))
    return odd[0] if is_row and len(odd[0]) < _SMALLEST_PUZZLE else ""


def _wanted(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines, without comments, or the saved progress in an .sdk file."""
    wanted = True
    for number, raw in enumerate(text.translate(_PLAIN).splitlines(), 1):
        line = _COMMENT.sub("", raw)
        if section := _SECTION.fullmatch(line.strip()):
            wanted = section[1].lower() not in ("state", "pencilmarks", "colours", "colors")
        elif wanted and line:
            yield number, line


def _without_spare_columns(
    lines: Iterable[tuple[int, str]], sizes: Collection[int]
) -> Iterator[tuple[int, str]]:
    """A spreadsheet may have empty columns beside its grid, or between the boxes."""
    for width, run in groupby(lines, lambda line: len(_FIELD_BREAK.split(line[1]))):
        if width in sizes or not min(sizes) < width < 2 * max(sizes):
            yield from run
            continue
        table = [(number, text, _fields(_FIELD_BREAK.split(text))) for number, text in run]
        rows = [fields for *_line, fields in table if max(map(len, fields)) == 1]
        used = [at for at, column in enumerate(zip(*rows, strict=True)) if any(column)]
        # A full first column may be labels, and then the empty one is part of the puzzle.
        is_grid = len(used) in sizes and not all(row[used[0]].strip("0.") for row in rows)
        for number, text, fields in table:
            is_row = is_grid and max(map(len, fields)) <= 1
            yield number, ",".join(fields[at] for at in used) if is_row else text


def _fields(parts: Iterable[str]) -> list[str]:
    """A table's cells, without their quotes, or the `.0` that some programs give every number."""
    fields = (part.strip().strip('"').strip() for part in parts)
    return [field[0] if _DECIMAL.fullmatch(field) else field for field in fields]


def _cells(line: str, sizes: Collection[int]) -> str:
    if len(line) < min(sizes) - 1:
        return line if _CELLS.fullmatch(line) else ""
    if saved := _HODOKU.match(line.strip()):
        return re.sub(r"\+[1-9]", ".", saved[1])  # The player placed these.
    if _is_date(line.strip(" \t,;"), sizes) or odd_field(line, sizes):
        return ""
    line = _BLANK.sub(".", _from_table(line, sizes) or line)
    return _plain_cells(line) or _plain_cells(_DASH.sub(".", line))


def _plain_cells(line: str) -> str:
    # A long run is a whole puzzle, whatever name or rating is beside it.
    runs = [run for run in _CELLS.findall(line) if len(run) > 40]
    cells = _SEPARATORS.sub("", line)
    if runs and len(cells) != 81:
        return str(runs[0])
    return cells if _CELLS.fullmatch(cells) else ""


def _from_table(line: str, sizes: Collection[int]) -> str:
    """A row of a spreadsheet or a table, which leaves its empty cells blank."""
    between_bars = re.sub(r"^\s*\|(.*)\|\s*$", r"\1", line).split("|")
    for parts in (_FIELD_BREAK.split(line), between_bars):
        if len(parts) in sizes and max(map(len, fields := _fields(parts))) <= 1:
            return "".join(field or "." for field in fields)
    return ""


def _is_date(text: str, sizes: Collection[int]) -> bool:
    """A row can look like a date, but it has a row's length and no digit twice."""
    digits = re.findall(r"[1-9]", text)
    could_be_row = len(text) in sizes and len(set(digits)) == len(digits)
    return bool(_DATE.fullmatch(text)) and not could_be_row


def _blank_style(line: Line) -> str:
    if _DASH.search(line.text):
        return "dashes"
    return "bars" if "|" in line.text and len(line.squeezed) < len(line.cells) else ""


def _is_decoration(line: Line, sizes: Collection[int], styles: set[str]) -> bool:
    if any(map(str.isalnum, line.text)):
        return False
    is_row = len(line.cells) in sizes and "+" not in line.text
    if style := _blank_style(line):
        return not (is_row and style in styles)
    return bool(_BORDER.search(line.text)) if line.squeezed else not is_row


def _drop_labels(lines: list[Line], first: int, size: int) -> None:
    """If rows from here are labelled 1, 2, 3 or A, B, C, drop that, and column numbers above."""
    rows = []
    for index, line in enumerate(lines[first : first + size]):
        if not (row := _unlabelled(line, index, size)):
            return
        rows.append(row)
    if len(rows) == size:
        lines[first : first + size] = rows
        if first and lines[first - 1].squeezed == "123456789"[:size]:
            lines[first - 1] = Line(lines[first - 1].number, "", "")


def _unlabelled(line: Line, row: int, size: int) -> Line | None:
    label = _LABEL.match(line.text)
    if not label or label[1].upper() not in (str(row + 1), "ABCDEFGHI"[row]):
        return None
    rest = line.text[label.end() :]
    cells = _cells(f"|{rest}" if rest.rstrip().endswith("|") else rest, [size])
    return Line(line.number, rest, cells) if len(cells) == size else None
