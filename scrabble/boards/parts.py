"""The builder's squares. A template would take longer over them than building the board does."""

from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from scrabble.boards import drawing
from scrabble.rules.board import Board

REMEMBERED_SQUARES = 2048


def rows(board: Board) -> list[tuple[str, SafeString]]:
    """Each row's label, and its squares."""
    empty = _("empty")
    return [
        (label, SafeString("".join(_square(*cell, empty) for cell in cells)))
        for label, cells in drawing.draft(board)
    ]


@lru_cache(REMEMBERED_SQUARES)
def _square(position: str, letter: str, way: str, empty: str) -> SafeString:
    return format_html(
        '<div id="at-{0}"{1} role="gridcell" tabindex="-1" aria-label="{0}, {2}">{3}</div>',
        position,
        format_html(' data-way="{}"', way) if way else "",
        letter or empty,
        letter,
    )
