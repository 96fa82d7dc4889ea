"""Groups in columns, as "Foxes" and "Owls", look just like first and last names. So it is asked."""

from classroom.rosters.candidates import invented_groups
from classroom.rosters.groups import as_title
from puzzles.documents.tables import Row


def with_groups_on_top(rows: list[Row]) -> str:
    """The table as text to paste, with its top row as titles. Empty if that makes no groups."""
    top = next((row for row in rows[:-1][:3] if len(row.filled) > 1), None)
    if top is None or any(row.is_hidden for row in rows):
        return ""
    if len(invented_groups([_as_titles(top)])) < len(top.filled):
        return ""
    body = rows[rows.index(top) + 1 :]
    tops = (
        [top]
        + [  # More groups may follow a blank line.
            row
            for above, row, below in zip(body, body[1:], body[2:], strict=False)
            if above.line + 1 < row.line == below.line - 1
        ]
    )
    return "\n".join("\t".join((_as_titles(row) if row in tops else row).cells) for row in rows)


def _as_titles(row: Row) -> Row:
    return row._replace(cells=[cell and as_title(cell) for cell in row.cells])
