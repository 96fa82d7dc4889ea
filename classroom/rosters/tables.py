"""Turning CSV text and workbooks into rows of text."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from puzzles.documents.files import MEGABYTE
from puzzles.refusal import Refused
from puzzles.translation import gettext as _

MAX_ROSTER_BYTES = 2 * MEGABYTE
MAX_UNPACKED_BYTES = 10 * MEGABYTE
MAX_ROWS = 5000
MAX_COLUMNS = 100
MAX_SHEETS = 10
SEPARATORS = "\t;|,"
_MAX_CELL_LENGTH = 300


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def text_rows(text: str, separator: str) -> list[Row]:
    """The rows that hold something. A stray quotation mark never swallows the lines after it."""
    lines = text.rstrip(SEPARATORS + " \r\n").splitlines()  # Excel can add many empty rows.
    if len(lines) > MAX_ROWS:
        raise _too_many_rows()
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        return _rows((reader.line_num, cells) for cells in reader)
    except csv.Error:
        split = ([cell.strip('" ') for cell in line.split(separator)] for line in lines)
        return _rows(enumerate(split, 1))


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def workbook_sheets(data: bytes) -> list[list[Row]]:
    """The rows of each visible sheet of an xlsx file."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile never unpacks more than a member declares, so the sum can be trusted.
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise Refused(
                    _("That workbook is too big when unpacked. The limit is %(size)d MB.")
                    % {"size": MAX_UNPACKED_BYTES // MEGABYTE}
                )
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            return _read_sheets(data)
    except Refused:
        raise
    except Exception as error:  # openpyxl reports a damaged file with errors of every kind.
        raise Refused(
            _("That file can't be read as an Excel workbook. Save it as .xlsx or CSV, or paste it.")
        ) from error


def _read_sheets(data: bytes) -> list[list[Row]]:
    import openpyxl  # It is large, and most workers never see a workbook.

    workbook = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    sheets = []
    for sheet in visible[:MAX_SHEETS]:
        values = sheet.iter_rows(max_row=MAX_ROWS + 1, max_col=MAX_COLUMNS, values_only=True)
        rows = _rows(enumerate(values, 1))
        if rows and rows[-1].line > MAX_ROWS:
            raise _too_many_rows()
        sheets.append(rows)
    return sheets


def _rows(numbered: Iterable[tuple[int, Iterable[object]]]) -> list[Row]:
    rows = (Row(line, list(map(_text, islice(cells, MAX_COLUMNS)))) for line, cells in numbered)
    return [row for row in rows if any(row.cells)]


def _text(cell: object) -> str:
    return "" if cell is None else " ".join(str(cell)[:_MAX_CELL_LENGTH].split())


def _too_many_rows() -> Refused:
    return Refused(_("That list has too many rows. The limit is %(limit)d.") % {"limit": MAX_ROWS})
