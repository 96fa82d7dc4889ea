"""Bringing the many layouts of a roster with no headings down to titles and rows of names."""

import re
from itertools import pairwise, zip_longest

from classroom.rosters.candidates import could_be_name, is_class_title, is_title
from classroom.rosters.groups import as_names_and_groups, group_in, with_colours_as_titles
from classroom.rosters.notes import bare
from classroom.rosters.runs import runs_apart
from puzzles.documents.tables import Row, most, unstacked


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


def title_above(titles: Row, column: int) -> str:
    """A merged cell has its title in the column on the left."""
    return titles.cell(column) or titles.cell(max(column - 1, 0))


def with_last_names_joined(rows: list[Row], titles: Row) -> list[Row]:
    """Where each title spans two columns, as "Foxes" does above "Mia" and "Smith"."""
    below = (row for row in rows if row is not titles)
    body = [row for row in below if not (is_title(row.filled[0]) or row.filled[0].endswith(":"))]
    firsts = [column for column, title in enumerate(titles.cells) if title]
    pairs = [(row.cell(first), row.cell(first + 1)) for row in body for first in firsts]
    are_halves = most(
        could_be_name(given) and could_be_name(family) and " " not in given
        for given, family in pairs
        if given or family
    )
    if not are_halves or any(titles.cell(first + 1) for first in firsts):
        return rows

    def joined(row: Row) -> Row:
        cells = list(row.cells)
        for first in (each for each in firsts if row.cell(each + 1)):
            cells[first : first + 2] = f"{cells[first]} {cells[first + 1]}".strip(), ""
        return row._replace(cells=cells)

    whole = {id(row): joined(row) for row in body}
    return [whole.get(id(row), row) for row in rows]


def with_titles_in_step(rows: list[Row], titles: Row) -> list[Row]:
    """Where one column's next group begins beside another's pupils, all titles get a row again."""
    if not all(map(_names_a_group, titles.filled)):
        return rows
    current, stepped = titles, [titles]
    for above, row in pairwise(rows):
        own = [cell if _names_a_group(cell) else "" for cell in row.cells]
        names = ["" if title else cell for title, cell in zip(own, row.cells, strict=True)]
        if not any(own):
            stepped.append(row)
            continue
        goes_on = any(names) or row.line <= above.line + 1
        cells = zip_longest(own, current.cells if goes_on else [], fillvalue="")
        current = row._replace(cells=[new or old for new, old in cells])
        stepped += [current, *[row._replace(cells=names)] * any(names)]
    return stepped


def _names_a_group(cell: str) -> bool:
    return bool(group_in(cell)) or cell.endswith(":")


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
