"""Parting names that were typed on one line, as in "Red group: Mia, Ben and Tom"."""

import re

from classroom.rosters.candidates import AND, bare, could_be_name, group_in
from puzzles.documents.tables import Row, most

_FULL_STOP = re.compile(r"(?<=\w{3})\.$")  # An initial keeps its own, and so does "Jr.".


def runs_apart(rows: list[Row], *, is_typed: bool) -> list[Row]:
    """Each name of a run in a cell of its own, and its label in a row of its own."""
    rows = [part for row in rows for part in _pair_apart(row, is_typed=is_typed)]
    if is_typed and _are_runs(rows):
        rows = list(map(_parted_at_and, rows))
    if is_typed and any(len(row.filled) > 2 for row in rows):
        return [part for row in rows for part in _label_apart(row)]
    return rows


def names_in(cell: str) -> list[str]:
    """Both of "Ben and Tom.", which ends a run."""
    return list(filter(None, AND.split(_FULL_STOP.sub("", cell) if AND.search(cell) else cell)))


def _are_runs(rows: list[Row]) -> bool:
    """Whether most lines with commas are like "Mia, Ben and Tom": three names, if one comma."""
    lines = (_parted_at_and(row).filled for row in rows if len(row.filled) > 1)
    return most(len(cells) > 2 and _are_names(cells[1:]) for cells in lines)


def _parted_at_and(row: Row) -> Row:
    """A line with no comma stays whole, since it may be a title."""
    if len(row.filled) < 2:
        return row
    return Row(row.line, [*row.cells[:-1], *names_in(row.cells[-1])])


def _pair_apart(row: Row, *, is_typed: bool) -> list[Row]:
    """A row for each of a group of two, who would otherwise read as "Last, First"."""
    label, colon, first = row.cells[0].partition(": ")
    if not (colon and group_in(label) and (is_typed or len(row.filled) == 1)):
        return [row]
    names = [name for cell in [first, *row.filled[1:]] for name in names_in(cell)]
    if len(names) != 2 or not _are_names(names):
        return [row]
    return [Row(row.line, [text]) for text in (f"{label}:", *names)]


def _label_apart(row: Row) -> list[Row]:
    """The label of "Red group: Mia, Ben, Tom" as a row of its own, above its names."""
    label, _colon, first = row.cells[0].partition(": ")
    names = [first, *row.filled[1:]]
    if len(names) < 2 or not _are_names(names):
        return [row]
    return [Row(row.line, [f"{label}:"]), Row(row.line, [first, *row.cells[1:]])]


def _are_names(cells: list[str]) -> bool:
    return all(could_be_name(bare(cell)) for cell in cells)
