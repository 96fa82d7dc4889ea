"""Finding a table, and the visitor's seat at it."""

from typing import Any
from uuid import UUID

from django.db.models import UUIDField
from django.http import HttpRequest
from django.utils.translation import gettext as _

from puzzles.pipeline import moves
from puzzles.pipeline.prepared import Filled, Prepared, Slot
from scrabble.display import TableView
from scrabble.models import Occupant, ScrabbleGame
from stats.identity.visitors import visitor

TABLE = Prepared(lambda: ScrabbleGame.objects.filter(pk=Slot("game_id", UUIDField())))


class NoTable(moves.NoSuchRow):
    def __init__(self) -> None:
        super().__init__(_("That table has been closed, or you don’t have a seat at it."))


def rows(game_id: UUID) -> Filled[ScrabbleGame]:
    return TABLE.where(game_id=game_id)


def find(game_id: UUID) -> ScrabbleGame | None:
    return TABLE.first(game_id=game_id)


def seat_at(request: HttpRequest, game: ScrabbleGame | None) -> Occupant:
    """To a visitor without a seat, the table does not exist."""
    me = game.occupant_for(visitor(request).key) if game else None
    if me is None:
        raise NoTable
    return me


def context_for(me: Occupant) -> dict[str, Any]:
    return {"game": me.game, "me": me, "table": TableView(me)}
