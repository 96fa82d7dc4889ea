"""Picking each pupil's name out of rows, with headings or without."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from classroom.rosters.headings import Columns
from classroom.rosters.tables import Row
from puzzles.translation import gettext as _

_NUMBERING = re.compile(r"^(?:\(?\d{1,4}(?:[.):]\s*|\s+(?:- )?)|[-–*•◦▪●·\uf0b7]\s*)(?=[^\W\d])")
_ADDRESS = re.compile(r"\s[<(]?[^\s@]+@\S+$")
_NOT_IN_A_NAME = re.compile(r"[@:=/%]|\d(?!\d?$)|(?<![\s\d])\d")  # "Sam 2" is a name; "4B" is not.
_TITLE_WORDS = {
    "class", "roster", "register", "students", "pupils", "learners", "total", "totals", "average",
    "exported", "generated", "printed", "report", "school", "teacher", "possible",
}  # fmt: skip
# These are also surnames, so they make a title only among themselves.
_WEAK_TITLE_WORDS = {
    "date", "due", "points", "page", "of", "year", "grade", "room", "list", "count", "mean", "sum",
    "end", "group", "period", "boys", "girls", "summary", "name", "names", "rows", "records",
}  # fmt: skip
_STAFF = re.compile("teacher|coach|admin|manager|staff|parent|guardian|aide", re.I)
_SUFFIX = re.compile(r"(?:Jr|Sr|II|III|IV)\.?")
_OTHER_DATA = re.compile("m|f|male|female|boy|girl|yes|no|true|false|active|student|pupil", re.I)


class Entry(NamedTuple):
    line: int
    text: str
    fault: str = ""


def entries_under_headings(rows: list[Row], columns: Columns) -> Iterator[Entry]:
    seen = set()
    for row in rows:
        if row.cells == columns.heading.cells:  # Printed lists repeat them on each page.
            continue
        if row.line < columns.heading.line:
            yield Entry(row.line, next(filter(None, row.cells)), _("It looks like a title."))
            continue
        name = _name_in(row, columns)
        identity = row.cell(columns.identity)
        if _STAFF.search(row.cell(columns.role)):
            yield Entry(row.line, name, _("This person is not a pupil."))
        elif identity and (name, identity) in seen:  # Clever has a row for each contact.
            yield Entry(row.line, name, _("This pupil is already on the list."))
        else:
            seen.add((name, identity))
            yield _judged(row.line, name)


def entries_without_headings(rows: list[Row], *, is_typed: bool) -> Iterator[Entry]:
    """Read names one to a line, as "Last, First", in a run, or in unlabelled columns.

    `is_typed` says that the cells were parted by a comma and a space, which no export writes.
    """
    named = [[cell for cell in map(_bare, row.cells) if _could_be_name(cell)] for row in rows]
    firsts = [cells[0] for cells in named if cells]
    full_names_lead = 2 * sum(" " in cell for cell in firsts) > len(firsts)
    for row, cells in zip(rows, named, strict=True):
        filled = list(filter(None, row.cells))
        only_names = len(cells) == len(filled)
        if not cells:
            yield _judged(row.line, _bare(filled[0]))
        elif only_names and _is_run_of_names(cells, is_typed, len(firsts)):
            yield from (_judged(row.line, _given_first(cell)) for cell in cells)
        elif is_typed and only_names:
            yield _judged(row.line, _given_first(", ".join(cells)))
        else:
            name = cells[0] if full_names_lead else " ".join(cells[:2])
            yield _judged(row.line, _given_first(name))


def _name_in(row: Row, columns: Columns) -> str:
    given, family, full = map(row.cell, (columns.given, columns.family, columns.full))
    if full and not (given and family):
        # In a one-column file, the comma of an unquoted "Last, First" starts a second cell.
        is_alone = len(columns.heading.cells) == 1
        parts = filter(_could_be_name, row.cells[1:]) if is_alone else ()
        return _given_first(", ".join([_bare(full), *parts]))
    return f"{given} {family}".strip()


def _is_run_of_names(cells: list[str], is_typed: bool, row_count: int) -> bool:
    if any(map(_SUFFIX.fullmatch, cells)):
        return False
    all_full = all(" " in cell for cell in cells)
    if len(cells) > 2:
        return is_typed or all_full or row_count == 1
    return all_full and row_count == 1


def _given_first(name: str) -> str:
    parts = [part for part in map(str.strip, name.split(",")) if part]
    suffixes = [part for part in parts if _SUFFIX.fullmatch(part)]
    parts = [part for part in parts if part not in suffixes]
    return " ".join(parts[1:] + parts[:1] + suffixes)


def _bare(cell: str) -> str:
    return _ADDRESS.sub("", _NUMBERING.sub("", cell))


def _could_be_name(cell: str) -> bool:
    has_letters = any(map(str.isalpha, cell))
    return has_letters and not _NOT_IN_A_NAME.search(cell) and not _OTHER_DATA.fullmatch(cell)


def _judged(line: int, name: str) -> Entry:
    words = set(re.findall(r"[^\W\d_]+", name.lower()))
    if not words:
        return Entry(line, name, _("There is no name in it."))
    if words & _TITLE_WORDS or words <= _WEAK_TITLE_WORDS:
        return Entry(line, name, _("It looks like a title or a total."))
    if _NOT_IN_A_NAME.search(name):
        return Entry(line, name, _("It doesn't look like a name."))
    return Entry(line, name)
