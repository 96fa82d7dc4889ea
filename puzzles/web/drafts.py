"""A draft as a table of fields (`parts/draft.html`), and the same table as it is posted back."""

from collections.abc import Callable, Mapping
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from puzzles.documents.drafts import Draft, DraftRow
from puzzles.documents.tables import MAX_CELL_LENGTH
from puzzles.refusal import Refused

MAX_COLUMNS_SHOWN = 6
MAX_LEFT_OUT_SHOWN = 200
EMPTY_ROWS = 2


def table_of(
    draft: Draft,
    roles: Mapping[str, object],
    is_masked: Callable[[str], bool],
    title_of: Callable[[DraftRow], str] = lambda row: row.cells[0],
) -> dict[str, Any]:
    """The template's `table`, with room to type more. `roles` labels all that a column can mean."""
    left_out = [row for row in draft.rows if not row.is_used]
    unshown = {id(row) for row in left_out[MAX_LEFT_OUT_SHOWN:]}
    empty = [DraftRow(0, [""] * len(draft.roles)) for _row in range(EMPTY_ROWS)]
    rows = []
    for row in [row for row in draft.rows if id(row) not in unshown] + empty:
        cells = [(cell, bool(cell) and is_masked(cell)) for cell in _narrowed(row.cells)]
        rows.append((row, "" if any(masked for _cell, masked in cells) else title_of(row), cells))
    return {
        "roles": roles,
        "columns": draft.roles[:MAX_COLUMNS_SHOWN],
        "rows": rows,
        "left_out": len(left_out),
        "unshown": len(unshown),
    }


def posted_draft(data: Mapping[str, Any], roles: Mapping[str, object]) -> Draft | None:
    """The table as it stood on the screen, without its empty rows. None if none was posted."""
    if not isinstance(data, QueryDict) or "role" not in data:
        return None
    draft, cells = Draft(data.getlist("role")), data.getlist("cell")
    width = len(draft.roles)
    if width > MAX_COLUMNS_SHOWN or len(cells) % width or not roles.keys() >= set(draft.roles):
        raise Refused(_("That table did not arrive whole. Please go back and try again."))
    used, titles = set(data.getlist("use")), set(data.getlist("title"))
    for line, start in enumerate(range(0, len(cells), width), 1):
        texts = [" ".join(cell[:MAX_CELL_LENGTH].split()) for cell in cells[start : start + width]]
        row = DraftRow(line, [text.replace("\0", "") for text in texts])
        if str(line) not in used:
            row.leave_out(data.get(f"remark-{line}", "")[:MAX_CELL_LENGTH])
            row.is_title = str(line) in titles
        if any(row.cells):
            draft.rows.append(row)
    return draft


def _narrowed(cells: list[str]) -> list[str]:
    """The last column that is shown takes in all those beyond it."""
    last = MAX_COLUMNS_SHOWN - 1
    return cells if len(cells) <= last else [*cells[:last], "; ".join(filter(None, cells[last:]))]
