"""The visible sheets of a workbook, with the rows that a filter hides marked.

calamine reads all three formats, but it reports no hidden rows, and builds a whole sheet in memory
however far apart its cells are. So it reads only ods, once the sheet has been measured.
"""

import io
from collections.abc import Callable, Container, Iterable
from xml.etree.ElementTree import Element

from defusedxml import ElementTree

from puzzles.documents.tables import (
    MAX_COLUMNS,
    MAX_ROWS,
    HiddenRow,
    Sheet,
    UnreadSheet,
    rows_of,
    too_many_rows,
)
from puzzles.refusal import Refused
from puzzles.translation import gettext as _

MAX_SHEETS = 10
MAX_ODS_CELLS = MAX_ROWS * MAX_COLUMNS
MAX_ODS_CHARACTERS = 10_000_000

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def xlsx_sheets(data: bytes) -> list[Sheet]:
    import openpyxl

    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )

    def read(name: str) -> Sheet:
        sheet = book[name]
        # In its streaming mode, openpyxl tells which rows are hidden only through their source.
        with sheet._get_source() as source:  # type: ignore[attr-defined]
            hidden = {
                int(element.get("r", 0))
                for _event, element in ElementTree.iterparse(source)
                if element.tag.endswith("}row") and element.get("hidden") in {"1", "true"}
            }
        values = sheet.iter_rows(max_row=MAX_ROWS + 1, max_col=MAX_COLUMNS, values_only=True)
        return _sheet(name, values, hidden)

    return _first_sheets([s.title for s in book.worksheets if s.sheet_state == "visible"], read)


def xls_sheets(data: bytes) -> list[Sheet]:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )

    def value(cell: xlrd.sheet.Cell) -> object:
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value

    def read(name: str) -> Sheet:
        sheet = book.sheet_by_name(name)
        hidden = {index + 1 for index, row in sheet.rowinfo_map.items() if row.hidden}
        return _sheet(name, (map(value, row) for row in sheet.get_rows()), hidden)

    return _first_sheets([each.name for each in book.sheets() if not each.visibility], read)


def ods_sheets(data: bytes, content: bytes) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    hidden = _survey_ods(ElementTree.fromstring(content))
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))

    def read(name: str) -> Sheet:
        values = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
        return _sheet(name, values, hidden[name])

    names = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
    return _first_sheets(names, read)


def _first_sheets(names: list[str], read: Callable[[str], Sheet]) -> list[Sheet]:
    return [*map(read, names[:MAX_SHEETS]), *(UnreadSheet(name, []) for name in names[MAX_SHEETS:])]


def _sheet(name: str, values: Iterable[Iterable[object]], hidden: Container[int]) -> Sheet:
    rows = rows_of(enumerate(values, 1))
    if rows and rows[-1].line > MAX_ROWS:
        raise too_many_rows()
    kept = []
    for row in rows:
        while not row.cells[-1]:
            row.cells.pop()
        kept.append(HiddenRow(*row) if row.line in hidden else row)
    return Sheet(name, kept)


def _survey_ods(content: Element) -> dict[str, set[int]]:
    """Each sheet's hidden rows. Refuses a small file whose repeated cells would fill the memory."""
    hidden: dict[str, set[int]] = {}
    cells = characters = 0
    for table in content.iter(f"{_TABLE}table"):
        lines = hidden[table.get(f"{_TABLE}name", "")] = set()
        line = height = width = 0
        for row in table.iter(f"{_TABLE}table-row"):
            times = _repeats(row, "rows")
            line += times
            row_width, row_characters = _measure(row)
            if not row_width:
                continue
            if line > MAX_ROWS:
                raise too_many_rows()
            height, width = line, max(width, row_width)
            characters += times * row_characters
            if row.get(f"{_TABLE}visibility", "visible") != "visible":
                lines.update(range(line - times + 1, line + 1))
        cells += height * width
    if cells > MAX_ODS_CELLS or characters > MAX_ODS_CHARACTERS:
        raise Refused(_("That workbook is too big. Copy the list into a new one, or paste it."))
    return hidden


def _measure(row: Element) -> tuple[int, int]:
    """The column of a row's last filled cell, and about how many characters the row holds."""
    column = width = characters = 0
    for cell in row:
        times = _repeats(cell, "columns")
        column += times
        values = [value for name, value in cell.items() if name.endswith("value")]
        if values or len(cell):
            spaces = (int(v) for part in cell.iter() for k, v in part.items() if k.endswith("}c"))
            width = column
            characters += times * (
                sum(map(len, [*values, *cell.itertext()])) + sum(map(abs, spaces))
            )
    return width, characters


def _repeats(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}-repeated", 1)))
