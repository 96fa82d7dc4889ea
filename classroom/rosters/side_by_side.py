"""Groups in columns, as "Foxes" and "Owls", look just like first and last names. So it is asked."""

from classroom.rosters.candidates import invented_groups
from classroom.rosters.groups import as_title
from puzzles.documents.tables import Row


def with_groups_on_top(rows: list[Row]) -> str:
    """The table as text to paste, with its top row as titles. Empty if that makes no groups."""
    top = next((row for row in rows[:-1][:3] if len(row.filled) > 1), None)
    if top is None or any(row.is_hidden for row in rows):
        return ""
    titles = top._replace(cells=[cell and as_title(cell) for cell in top.cells])
    if len(invented_groups([titles])) < len(top.filled):
        return ""
    return "\n".join("\t".join((titles if row is top else row).cells) for row in rows)
