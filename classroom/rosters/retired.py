"""Names of earlier releases that the site no longer uses. puzzles/moved.py leads to them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from classroom.rosters.candidates import Candidate
from classroom.rosters.headed import under_headings
from classroom.rosters.headings import Columns
from classroom.rosters.unheaded import without_headings
from puzzles.documents.office import open_file
from puzzles.documents.tables import Row
from puzzles.documents.workbooks import MAX_SHEETS


class Entry(NamedTuple):
    line: int
    text: str
    fault: str = ""


def entries_under_headings(rows: list[Row], columns: Columns) -> Iterator[Entry]:
    return _entries(under_headings(rows, columns))


def entries_without_headings(rows: list[Row], *, is_typed: bool) -> Iterator[Entry]:
    return _entries(without_headings(rows, is_typed=is_typed))


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def workbook_sheets(data: bytes) -> list[list[Row]]:
    opened = open_file(data)
    return [] if isinstance(opened, str) else [sheet.rows for sheet in opened[:MAX_SHEETS]]


def _entries(found: Iterable[Candidate]) -> Iterator[Entry]:
    return (Entry(each.row.line, each.name, each.fault) for each in found if not each.is_heading)
