from collections.abc import Sequence
from uuid import UUID

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import ngettext

from scrabble.boards.models import SavedBoard
from stats.visitors import visitor

WARNINGS_SHOWN = 6  # They travel in a cookie.


def own_board(request: HttpRequest, board_id: UUID) -> QuerySet[SavedBoard]:
    return SavedBoard.objects.filter(pk=board_id, owner__key=visitor(request).key).select_related(
        "owner__word_policy"
    )


def warn(request: HttpRequest, warnings: Sequence[object]) -> None:
    """Show the first few warnings on the next page, and count the rest."""
    lines = [str(warning) for warning in warnings[:WARNINGS_SHOWN]]
    if (more := len(warnings) - WARNINGS_SHOWN) > 0:
        rest = ngettext("There is %(more)d more note.", "There are %(more)d more notes.", more)
        lines.append(rest % {"more": more})
    if lines:
        messages.warning(request, " ".join(lines))
