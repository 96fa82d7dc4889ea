"""A table's pages, its moves, and the polls that keep every device up to date."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.db.models import UUIDField
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from puzzles.pipeline import moves
from puzzles.pipeline.prepared import Filled, Prepared, Slot
from puzzles.web.http import go_to, nothing_new
from scrabble import play, tables
from scrabble.display import TableView
from scrabble.models import Occupant, ScrabbleGame
from scrabble.views.actions import act
from stats.identity.visitors import visitor

TABLE = Prepared(lambda: ScrabbleGame.objects.filter(pk=Slot("game_id", UUIDField())))


@require_safe
def page(request: HttpRequest, game_id: UUID) -> HttpResponse:
    me = _me(request, moves.load(_rows(game_id)))
    if _was_taken_out(me):
        return redirect(me.game.return_url)
    name = "result" if me.game.is_over else "lobby" if me.game.is_filling else "play"
    return render(request, f"scrabble/{name}.html", _context(me))


@require_POST
def move(request: HttpRequest, game_id: UUID) -> HttpResponse:
    def action(game: ScrabbleGame) -> bool:
        """Act, and tell whether only tiles moved."""
        points = game.state.scores
        act(_me(request, game), request.POST)
        return request.POST["action"] in {"place", "exchange"} and game.state.scores == points

    outcome = moves.apply(_rows(game_id), action, moves.Stamp.of(request))
    if outcome.result is not None and not outcome.row.occupant_for(visitor(request).key):
        return go_to(request, reverse("scrabble:start"))  # They gave up their seat in the lobby.
    part = "changed" if outcome.in_step and outcome.result else "whole"
    context = _context(_me(request, outcome.row))
    return moves.answer(request, outcome, f"scrabble/play.html#{part}", context)


@require_safe
def poll(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Also where the computer moves: one tile at a time, while somebody watches."""
    game = moves.load(_rows(game_id))
    if _is_quiet(request, game):
        return nothing_new()
    me = _me(request, game)
    if _was_taken_out(me):
        return go_to(request, game.return_url)
    if play.is_due(me):
        with moves.changing(_rows(game_id)) as game:
            me = _me(request, game)
            if play.is_due(me):
                play.move_by_itself(game)
    if moves.is_current(request, me.game.version):
        return nothing_new()
    return moves.update(request, me.game, "scrabble/play.html#whole", _context(me))


@require_safe
def poll_lobby(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = next(iter(TABLE.fetch(game_id=game_id)), None)
    if game and _is_quiet(request, game):
        return nothing_new()
    me = game.occupant_for(visitor(request).key) if game else None
    if me is None:
        messages.info(request, _("You don’t have a seat at that table any more."))
        return go_to(request, reverse("scrabble:start"))
    if not me.game.is_filling:
        return go_to(request, me.game.get_absolute_url())
    return moves.update(request, me.game, "scrabble/lobby.html#seats", _context(me))


@require_POST
def close(request: HttpRequest, game_id: UUID) -> HttpResponse:
    with transaction.atomic():
        game = get_object_or_404(ScrabbleGame.objects.select_for_update(), pk=game_id)
        tables.close(_me(request, game))
    return redirect("scrabble:start")


@require_POST
def rematch(request: HttpRequest, game_id: UUID) -> HttpResponse:
    with moves.changing(_rows(game_id)) as game:
        rematch_id = tables.rematch(_me(request, game)).pk
    with moves.changing(_rows(rematch_id)) as game:
        tables.sit_down_again(_me(request, game))
    return redirect(game)


@require_safe
def poll_rematch(request: HttpRequest, game_id: UUID) -> HttpResponse:
    me = _me(request, moves.load(_rows(game_id)))
    if me.game.rematch_id is None:
        return nothing_new()
    return render(request, "scrabble/result.html#rematch", _context(me))


def _rows(game_id: UUID) -> Filled[ScrabbleGame]:
    return TABLE.where(game_id=game_id)


def _me(request: HttpRequest, game: ScrabbleGame) -> Occupant:
    """The visitor's seat. To anyone without one, the table does not exist."""
    me = game.occupant_for(visitor(request).key)
    if me is None:
        raise Http404
    return me


def _was_taken_out(me: Occupant) -> bool:
    """Such a pupil waits on the round's page, where they hear if they are let back in."""
    return bool(me.game.return_url) and me.has_left and not me.game.is_over


def _context(me: Occupant) -> dict[str, Any]:
    return {"game": me.game, "me": me, "table": TableView(me)}


def _is_quiet(request: HttpRequest, game: ScrabbleGame) -> bool:
    is_due = game.due_at is not None and game.due_at <= timezone.now()
    return moves.is_current(request, game.version) and not is_due
