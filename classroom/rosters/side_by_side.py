"""Groups in a table, as "Foxes" and "Owls", look just like first and last names. So it is asked.

Each function gives the table as text to paste instead, or nothing if that would make no groups.
"""

from classroom.rosters.candidates import could_be_name, invented_groups
from classroom.rosters.groups import as_title
from puzzles.documents.tables import Row, most


def with_groups_on_top(rows: list[Row]) -> str:
    top = next((row for row in rows[:-1][:3] if len(row.filled) > 1), None)
    if top is None or any("," in cell for cell in top.cells):
        return ""
    titles = top._replace(cells=[cell and as_title(cell) for cell in top.cells])
    if len(invented_groups([titles])) < len(top.filled):
        return ""
    return "\n".join("\t".join((titles if row is top else row).cells) for row in rows)


def with_groups_first(rows: list[Row]) -> str:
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
