"""Bringing the many layouts of a roster with no headings down to titles and rows of names."""

import re

from classroom.rosters.candidates import is_class_title
from classroom.rosters.groups import as_names_and_groups, with_colours_as_titles
from classroom.rosters.notes import bare
from classroom.rosters.runs import runs_apart
from puzzles.documents.tables import Row, unstacked


def reshaped(rows: list[Row], *, is_typed: bool) -> tuple[list[Row], bool]:
    """The rows without their notes, and whether they are still parted as they were typed."""
    if columns := as_names_and_groups([row for row in rows if not is_class_title(row.filled[0])]):
        by_line = {row.line: row for row in columns}
        rows, is_typed = [by_line.get(row.line, row) for row in rows], False
    rows = runs_apart(with_colours_as_titles(rows), is_typed=is_typed)
    if width := _numbered_block_width(rows):
        rows = unstacked(rows, width)
    rows = [row._replace(cells=list(map(bare, row.cells))) for row in rows]
    return [row for row in rows if row.filled], is_typed  # A note may have had a line to itself.


def _numbered_block_width(rows: list[Row]) -> int | None:
    """The distance between two columns that count on from each other."""
    numbers = [
        [
            int(cell)
            for row in rows
            if re.fullmatch(r"[0-9]{1,3}", cell := row.cell(column).rstrip(".)"))
        ]
        for column in range(max((len(row.cells) for row in rows), default=0))
    ]
    counting = [column for column, found in enumerate(numbers) if found]
    every = sorted(number for found in numbers for number in found)
    is_one_count = len(counting) > 1 and every == list(range(1, len(every) + 1))
    return counting[1] - counting[0] if is_one_count else None
