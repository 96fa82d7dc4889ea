"""Other ways to read a table with no headings, among which only its teacher can choose.

"Foxes" and "Owls" look just like a first and a last name. Each way is the table as text to paste
instead, or empty if it doesn't fit.
"""

from dataclasses import dataclass

from classroom.rosters.candidates import could_be_name, invented_groups
from classroom.rosters.groups import as_title
from classroom.rosters.reshaping import with_last_names_joined
from puzzles.documents.tables import Row, most


@dataclass(frozen=True)
class OtherReadings:
    groups_on_top: str = ""
    groups_first: str = ""
    seats: str = ""  # A title spans two pupils, and not a first and a last name.


def other_readings(rows: list[Row], *, has_groups: bool) -> OtherReadings:
    top = next((row for row in rows[:-1][:3] if len(row.filled) > 1), None)
    if top is None or any(row.is_hidden for row in rows):
        return OtherReadings()
    if has_groups:
        return OtherReadings(seats=_with_titles_spread(rows, top))
    return OtherReadings(_with_groups_on_top(rows, top), _with_groups_first(rows))


def _with_groups_on_top(rows: list[Row], top: Row) -> str:
    titles = top._replace(cells=[cell and as_title(cell) for cell in top.cells])
    has_runs = any("," in cell for cell in top.cells)
    if has_runs or len(invented_groups([titles])) < len(top.filled):
        return ""
    return _as_text([titles if row is top else row for row in rows])


def _with_titles_spread(rows: list[Row], top: Row) -> str:
    table = rows[rows.index(top) :]
    if with_last_names_joined(table, top) == table:
        return ""
    spread = [top.cell(at) or top.cell(max(at - 1, 0)) for at in range(len(top.cells) + 1)]
    return _as_text([top._replace(cells=spread) if row is top else row for row in rows])


def _as_text(rows: list[Row]) -> str:
    """With its blank lines, which may part groups."""
    lines = {row.line for row in rows}
    return "\n".join(
        "\n" * (row.line - 1 not in lines and row is not rows[0]) + "\t".join(row.cells)
        for row in rows
    )


def _with_groups_first(rows: list[Row]) -> str:
    """A group has one row for all its pupils, or else each pupil has a row."""
    labels = [row.cells[0] for row in rows if len(row.filled) > 1 or not row.cells[0]]
    are_runs = all(labels) and len(set(labels)) == len(labels)
    lines = []
    for row in rows:
        rest = list(filter(None, row.cells[1:]))
        names = ",".join(rest).split(",") if are_runs or len(rest) > 2 else [" ".join(rest)]
        lines.append(
            (row.cells[0] and as_title(row.cells[0]), [*filter(None, map(str.strip, names))])
        )
    groups = invented_groups([Row(0, [title]) for title, _names in lines if title])
    pupils = [name for _title, names in lines for name in names]
    if not (len(pupils) > len(groups) > 1 and most(map(could_be_name, pupils))):
        return ""
    return "\n".join(text for title, names in lines for text in (title, *names) if text)
