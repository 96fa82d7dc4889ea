"""Picking each pupil's name out of a table that has headings."""

import re
from collections.abc import Iterator
from itertools import filterfalse, pairwise

from classroom.rosters.candidates import (
    Candidate,
    could_be_name,
    given_first,
    is_worth_offering,
    words_in,
)
from classroom.rosters.groups import group_in
from classroom.rosters.headings import (
    LEGAL,
    PREFERRED,
    Columns,
    block_width,
    columns_of,
    with_family_names,
)
from classroom.rosters.leftovers import name_as_left_out, stray_text, words_shown
from classroom.rosters.notes import bare
from classroom.rosters.runs import cells_apart
from puzzles.documents.tables import Row, unstacked
from puzzles.translation import gettext as _

MAX_OTHER_COLUMNS = 3

_NOT_A_PUPIL = re.compile(
    "teacher|coach|admin|manager|staff|parent|guardian|relative|aide|proctor|organi[sz]|observer",
    re.I,
)
_HAS_LEFT = re.compile("tobedeleted|deleted|inactive|withdrawn", re.I)


def under_headings(rows: list[Row], columns: Columns) -> Iterator[Candidate]:
    line = columns.heading.line
    for row in rows:
        if row.line < line:
            yield Candidate(row, row.filled[0], fault=_("It looks like a title."))
    body = [row for row in rows if row.line > line]
    if width := block_width(columns):
        columns = columns_of(Row(line, columns.heading.cells[:width])) or columns
        body = unstacked(body, width)
    columns = with_family_names(columns, body)
    if columns.group is not None and columns.full is not None:
        body = cells_apart(body, group=columns.group, names=columns.full)
    others = _other_columns(body, columns)
    people = list(_people(body, columns, others))
    if columns.group is None and not width:
        _group_by_titles(people, rows)
    if columns.group is not None and not width:
        _fill_merged_groups([each for each in people if not each.fault])
    yield _heading(columns, others, people)
    yield from people


def _people(body: list[Row], columns: Columns, others: list[int]) -> Iterator[Candidate]:
    seen = set()
    for row in body:
        if row.cells == columns.heading.cells:  # Printed lists repeat them on each page.
            continue
        if row.cells[0] == columns.heading.cells[0] != "" and (again := columns_of(row)):
            columns, others = again, []  # Teams follows its table with a second one.
            continue
        found = Candidate(row, *_name_in(row, columns), row.cell(columns.group))
        found.others = [row.cell(column) for column in others]
        identity = found.name, row.cell(columns.identity)
        if fault := _standing_fault(row, columns):
            found.fault = fault
        elif not found.name and (stray := stray_text(found)):
            found.given, found.fault = stray, _("It is outside the columns of names.")
        elif identity[1] and identity in seen:  # Clever has a row for each contact.
            found.fault = _("This pupil is already on the list.")
        elif not row.is_hidden:
            seen.add(identity)
        yield found.judged()


def _group_by_titles(people: list[Candidate], rows: list[Row]) -> None:
    """Each pupil is in the group of the nearest title above, such as "Red group"."""
    lone = ((row.line, row.filled[0]) for row in rows if len(row.filled) == 1)
    titles = [(line, group) for line, text in lone if (group := group_in(text))]
    for each in people:
        if not each.fault:
            above = (group for line, group in reversed(titles) if line < each.row.line)
            each.group = each.group or next(above, "")


def _fill_merged_groups(pupils: list[Candidate]) -> None:
    """A merged cell has its group only in its first row. So no group is written twice."""
    groups = [each.group for each in pupils if each.group]
    if len(pupils) >= 2 * len(groups) and len(set(groups)) == len(groups) > 1 and pupils[0].group:
        for above, pupil in pairwise(pupils):
            if not pupil.group:
                text = _("Your list has no group here, so it is that of the row above.")
                pupil.group, pupil.doubt = above.group, f"{pupil.doubt} {text}".lstrip()


def _standing_fault(row: Row, columns: Columns) -> str:
    if _NOT_A_PUPIL.search(row.cell(columns.role)):
        return _("This person is not a pupil.")
    has_left = _HAS_LEFT.fullmatch(row.cell(columns.status))
    return _("This pupil is marked as having left.") if has_left else ""


def _name_in(row: Row, columns: Columns) -> tuple[str, str]:
    """The given name and the family name, each the best that this row has."""

    def best(choices: tuple[tuple[int, int], ...]) -> tuple[int, int, str]:
        filled = ((*choice, row.cell(choice[1])) for choice in choices)
        return next((each for each in filled if each[2].strip("-")), (LEGAL + 1, 0, ""))

    given_standing, _column, given = best(columns.givens)
    family = f"{row.cell(columns.family_prefix)} {bare(best(columns.families)[2])}".strip()
    full_standing, column, full = best(columns.fulls)
    if full and (not family or full_standing < given_standing):
        whole = _whole_name(row, full, column, columns)
        if given_standing != PREFERRED or full_standing == PREFERRED:
            return whole, ""
        family = whole.partition(" ")[2]
    # A preferred name is sometimes a whole one.
    return (bare(given).removesuffix(f" {family}") if family else given_first(bare(given))), family


def _whole_name(row: Row, full: str, column: int, columns: Columns) -> str:
    # In a one-column file, the comma of an unquoted "Last, First" starts a second cell.
    parts = filter(could_be_name, row.cells[1:]) if len(columns.heading.cells) == 1 else ()
    name = ", ".join([bare(full), *parts])
    if columns.is_family_first(column) and "," not in name:
        name = name.replace(" ", ", ", 1)
    return given_first(name)


def _used(columns: Columns) -> set[int | None]:
    names = columns.givens + columns.families + columns.fulls
    return {columns.group, columns.family_prefix, *(column for _standing, column in names)}


def _other_columns(body: list[Row], columns: Columns) -> list[int]:
    taken = {*_used(columns), columns.role, columns.identity, columns.status}
    return [
        column
        for column in range(len(columns.heading.cells))
        if column not in taken
        and is_worth_offering([cell for row in body if (cell := row.cell(column))])
    ][:MAX_OTHER_COLUMNS]


def _heading(columns: Columns, others: list[int], people: list[Candidate]) -> Candidate:
    row = columns.heading
    first = columns.full if columns.given is None else columns.given
    names = row.cell(first), row.cell(columns.family), row.cell(columns.group)
    fault = _("These are the columns’ headings.")
    heading = Candidate(row, *names, [row.cell(each) for each in others], fault, is_heading=True)
    words = words_shown(people)

    def was_passed_over(column: int | None) -> bool:
        """A second column of names may have lost to the first in every row."""
        held = words_in(" ".join(each.row.cell(column) for each in people))
        return bool(held) and held.isdisjoint(words)

    shown = {*filterfalse(was_passed_over, _used(columns)), *others}
    unshown = (cell for column, cell in enumerate(row.cells) if cell and column not in shown)
    name_as_left_out(heading, unshown)
    return heading
