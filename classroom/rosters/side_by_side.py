"""Groups in a table, as "Foxes" and "Owls", look just like first and last names. So it is asked.

Each function gives the table as text to paste instead, or nothing if that would make no groups.
"""

from classroom.rosters.candidates import could_be_name, invented_groups
from classroom.rosters.groups import as_title
from puzzles.documents.tables import Row, most


def with_groups_on_top(rows: list[Row]) -> str:
    top = next((row for row in rows[:-1][:3] if len(row.filled) > 1), None)
    if top is None:
        return ""
    titles = top._replace(cells=[cell and as_title(cell) for cell in top.cells])
    if len(invented_groups([titles])) < len(top.filled):
        return ""
    return "\n".join("\t".join((titles if row is top else row).cells) for row in rows)


def with_groups_first(rows: list[Row]) -> str:
    """A group has a row, or a merged cell beside its pupils' rows."""
    titles = [Row(row.line, [as_title(row.cells[0])]) for row in rows if row.cells[0]]
    names = [cell for row in rows for cell in row.cells[1:] if cell]
    if not (len(names) > len(invented_groups(titles)) > 1 and most(map(could_be_name, names))):
        return ""
    lines = ([row.cells[0] and as_title(row.cells[0]), *row.cells[1:]] for row in rows)
    return "\n".join(cell for line in lines for cell in line if cell)
