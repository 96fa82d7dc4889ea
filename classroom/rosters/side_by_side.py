"""Other ways to read a table with no headings, among which only its teacher can choose.

"Foxes" and "Owls" look just like a first and a last name. Each way is the table as text to paste
instead, or empty if it doesn't fit.
"""

import re
from dataclasses import dataclass, replace

from classroom.rosters.candidates import could_be_name, given_first, invented_groups
from classroom.rosters.groups import as_title
from classroom.rosters.reshaping import title_above, with_last_names_joined
from puzzles.documents.tables import Row, most

_NAME_AND_LABEL = re.compile(r"(.+)(?:\t|,| [-–] |\() ?([^\W\d_][^\t,()]+)\)?")


@dataclass(frozen=True)
class OtherReadings:
    groups_on_top: str = ""
    groups_first: str = ""
    seats: str = ""  # A title spans two pupils, and not a first and a last name.
    groups_last: str = ""
    as_it_is: str = ""  # To go back to.


def other_readings(rows: list[Row], *, has_groups: bool, is_typed: bool) -> OtherReadings:
    if any(row.is_hidden for row in rows):
        return OtherReadings()
    text = _as_text(rows, ", " if is_typed else "\t")
    found = OtherReadings(as_it_is=text, groups_last="" if has_groups else _with_groups_last(text))
    top = next((row for row in rows[:-1][:3] if len(row.filled) > 1), None)
    if top is None or is_typed or found.groups_last:
        return found
    if has_groups:
        return replace(found, seats=_with_titles_spread(rows, top))
    on_top, first = _with_groups_on_top(rows, top), _with_groups_first(rows)
    return replace(found, groups_on_top=on_top, groups_first=first)


def _with_groups_last(text: str) -> str:
    """As in "Mia - Foxes". Unlike last names, the names of groups mostly come again."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    groups: dict[str, list[str]] = {}
    rest = []
    for line in lines:
        if found := _NAME_AND_LABEL.fullmatch(line):
            groups.setdefault(as_title(found[2].strip()), []).append(found[1].strip())
        else:
            rest.append(line)
    pupils = len(lines) - len(rest)
    if len(groups) < 2 or 3 * len(groups) > 2 * pupils or len(rest) > pupils:
        return ""
    return "\n".join([*rest, *("\n".join([title, *names]) for title, names in groups.items())])


def _with_groups_on_top(rows: list[Row], top: Row) -> str:
    titles = top._replace(cells=[cell and as_title(cell) for cell in top.cells])
    has_runs = any("," in cell for cell in top.cells)
    is_repeated = any(
        cell and row.cell(at) == cell
        for row in rows
        if row is not top
        for at, cell in enumerate(top.cells)
    )
    if has_runs or is_repeated or len(invented_groups([titles])) < len(top.filled):
        return ""
    return _as_text([titles if row is top else row for row in rows])


def _with_titles_spread(rows: list[Row], top: Row) -> str:
    table = rows[rows.index(top) :]
    if with_last_names_joined(table, top) == table:
        return ""
    spread = [title_above(top, at) for at in range(len(top.cells) + 1)]
    return _as_text([top._replace(cells=spread) if row is top else row for row in rows])


def _as_text(rows: list[Row], separator: str = "\t") -> str:
    """With its blank lines, which may part groups."""
    lines = {row.line for row in rows}
    return "\n".join(
        "\n" * (row.line - 1 not in lines and row is not rows[0]) + separator.join(row.cells)
        for row in rows
    )


def _with_groups_first(rows: list[Row]) -> str:
    """A group has a row or two for all its pupils, or else each pupil has a row."""
    table = [row for row in rows if any(row.cells[1:])]
    labels = [row.cells[0] for row in table if row.cells[0]]
    groups = invented_groups([Row(0, [as_title(label)]) for label in labels])
    rest = [cell for row in table for cell in row.cells[1:] if cell]
    are_merged = len(labels) < len(table) and all(len(row.cells) <= 3 for row in table)
    if are_merged or len(set(labels)) < len(labels):
        has_pupils = most(could_be_name(row.cell(1)) for row in table)
        return _under_headings(rows, table) if has_pupils and len(groups) > 1 else ""
    has_runs = all(len(row.filled) <= 2 for row in table)

    def cells_of(row: Row) -> list[str]:
        names = ",".join(row.cells[1:]).split(",") if has_runs else map(given_first, row.cells[1:])
        return [row.cells[0] and as_title(row.cells[0]), *map(str.strip, names)]

    pupils = ",".join(rest).split(",")
    has_pupils = len(pupils) > len(groups) and most(map(could_be_name, rest))
    cells = (cell for row in rows for cell in cells_of(row) if cell)
    return "\n".join(cells) if has_pupils and len(groups) > 1 else ""


def _under_headings(rows: list[Row], table: list[Row]) -> str:
    are_full = most(" " in row.cell(1) for row in table) or not any(row.cell(2) for row in table)
    headings = ["Group", "Name"] if are_full else ["Group", "First name", "Last name"]
    start, group = rows.index(table[0]), ""
    lines = [*(row.cells for row in rows[:start]), headings]
    for row in rows[start:]:
        group = row.cells[0] or group
        lines.append([group, *row.cells[1:]])
    return "\n".join(map("\t".join, lines))
