"""Giving a table up, and playing at it again."""

from uuid import UUID

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from puzzles.pipeline import moves
from puzzles.serving import priority
from puzzles.web.http import nothing_new
from scrabble import rematches, tables
from scrabble.models import Occupant, ScrabbleGame
from scrabble.views.access import context_for, find, rows, seat_at
from stats.identity.visitors import visitor


@require_POST
@transaction.atomic
def close(request: HttpRequest, game_id: UUID) -> HttpResponse:
    tables.close(_locked_seat(request, game_id))
    return redirect("scrabble:start")


@require_POST
@transaction.atomic
def discard(request: HttpRequest, game_id: UUID) -> HttpResponse:
    tables.discard(_locked_seat(request, game_id))
    return redirect("stats:menu")


@require_POST
def rematch(request: HttpRequest, game_id: UUID) -> HttpResponse:
    latest = rematches.latest(seat_at(request, find(game_id)))
    with moves.changing(rows(latest.game_id)) as game:
        rematch_id = rematches.rematch(seat_at(request, game)).pk
    with moves.changing(rows(rematch_id)) as game:
        rematches.sit_down_again(seat_at(request, game))
        tables.share(game, visitor(request).player, visitor(request).partner)
    return redirect(game)


@priority.poll
@require_safe
def poll_rematch(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """The page says whether it shows that a rematch has `begun`."""
    context = context_for(seat_at(request, find(game_id)))
    if context["table"].rematch_has_begun == ("begun" in request.GET):
        return nothing_new()
    return render(request, "scrabble/result.html#rematch", context)


def _locked_seat(request: HttpRequest, game_id: UUID) -> Occupant:
    return seat_at(request, ScrabbleGame.objects.select_for_update().filter(pk=game_id).first())
