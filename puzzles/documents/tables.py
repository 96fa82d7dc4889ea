"""The first step of reading a list or a roster: any file becomes rows of text."""

import csv
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from puzzles.refusal import Refused
from puzzles.translation import gettext as _

MAX_ROWS = 5000
MAX_COLUMNS = 100
MAX_CELL_LENGTH = 1000
SEPARATORS = "\t;|,"


class CutCell(str):
    """The start of a cell that is too long to read."""


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def is_hidden(self) -> bool:
        return isinstance(self, HiddenRow)

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class HiddenRow(Row):
    """A row that a spreadsheet's filter hides."""


class Sheet(NamedTuple):
    name: str
    rows: list[Row]


class UnreadSheet(Sheet):
    """A sheet beyond the most that are read. It has no rows."""


def lines_of(text: str) -> list[str]:
    return text.rstrip(SEPARATORS + " \r\n").splitlines()  # Excel can add many empty rows.


def text_rows(text: str, separator: str) -> list[Row]:
    """The rows that hold something. A stray quotation mark never swallows the lines after it."""
    lines = lines_of(text)
    if len(lines) > MAX_ROWS:
        raise too_many_rows()
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        return rows_of((reader.line_num, cells) for cells in reader)
    except csv.Error:
        split = ([cell.strip('" ') for cell in line.split(separator)] for line in lines)
        return rows_of(enumerate(split, 1))


def rows_of(numbered: Iterable[tuple[int, Iterable[object]]]) -> list[Row]:
    """Numbered rows of any values as tidy text, without the rows that are empty."""
    rows = (Row(line, list(map(_text, islice(cells, MAX_COLUMNS)))) for line, cells in numbered)
    return [row for row in rows if any(row.cells)]


def unstacked(rows: list[Row], width: int) -> list[Row]:
    """Blocks of that width which stand side by side, one below the other."""
    starts = range(0, max((len(row.cells) for row in rows), default=0), width)
    blocks = (type(row)(row.line, row.cells[at : at + width]) for at in starts for row in rows)
    return [row for row in blocks if any(char.isalpha() for cell in row.cells for char in cell)]


def most(facts: Iterable[object]) -> bool:
    """Whether more than half are true: how a column is judged."""
    votes = [bool(fact) for fact in facts]
    return 2 * sum(votes) > len(votes)


def refuse_cut_cells(rows: Iterable[Row]) -> None:
    """For a reader that needs every cell whole."""
    for row in rows:
        if not row.is_hidden and any(isinstance(cell, CutCell) for cell in row.cells):
            text = _(
                "Row %(line)d has more than %(limit)d characters in one cell. "
                "Give each entry a row of its own."
            )
            raise Refused(text % {"line": row.line, "limit": MAX_CELL_LENGTH})


def too_many_rows() -> Refused:
    return Refused(_("That list has too many rows. The limit is %(limit)d.") % {"limit": MAX_ROWS})


def _text(cell: object) -> str:
    if cell is None:
        return ""
    if isinstance(cell, bool):  # A spreadsheet makes a value of the word "true".
        return str(cell).lower()
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    whole = str(cell)
    text = " ".join(whole[:MAX_CELL_LENGTH].split())
    return CutCell(text) if len(whole.rstrip()) > MAX_CELL_LENGTH else text
