from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest

from scrabble.boards.models import SavedBoard
from stats.identity.visitors import visitor


def own_board(request: HttpRequest, board_id: UUID) -> QuerySet[SavedBoard]:
    return SavedBoard.objects.filter(pk=board_id, owner__key=visitor(request).key).select_related(
        "owner__word_policy"
    )
