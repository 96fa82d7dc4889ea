"""A table's pages, its moves, and the polls that keep every device up to date."""

from functools import partial
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from puzzles.pipeline import moves
from puzzles.serving import priority
from puzzles.web.http import go_to, nothing_new
from scrabble import parts, play
from scrabble.changes import Changes
from scrabble.models import Occupant, ScrabbleGame
from scrabble.views.access import context_for, find, rows, seat_at
from scrabble.views.actions import act
from stats.identity.visitors import visitor

ANSWER = "scrabble/answer.html"
SEATS = "scrabble/lobby.html#seats"


@require_safe
def page(request: HttpRequest, game_id: UUID) -> HttpResponse:
    me = seat_at(request, find(game_id))
    if _belongs_in_class(me):
        return redirect(me.game.return_url)
    name = "result" if me.game.is_over else "lobby" if me.game.is_filling else "play"
    return render(request, f"scrabble/{name}.html", context_for(me))


@priority.move
@require_POST
def move(request: HttpRequest, game_id: UUID) -> HttpResponse:
    def action(game: ScrabbleGame) -> moves.Report[None]:
        act(seat_at(request, game), request.POST)
        return moves.Report()

    stamp = moves.Stamp.of(request)
    outcome = moves.apply(rows(game_id), action, stamp)
    game = outcome.row
    if outcome.result and not game.occupant_for(visitor(request).key):  # They gave up their seat.
        return moves.send_on(request, outcome, reverse("scrabble:start"))
    me = seat_at(request, game)
    if game.is_filling:
        return moves.answer(request, outcome, SEATS, context_for(me))
    if "in_lobby" in request.POST:
        return moves.send_on(request, outcome, game.get_absolute_url())
    changes = Changes(me, stamp.version)
    return _paced(moves.answer(request, outcome, _parts(changes), {"changes": changes}), changes)


@priority.poll
@require_safe
def poll(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Also where the computer moves: one tile at a time, while somebody watches."""
    game = find(game_id)
    if game and _is_quiet(request, game):
        return nothing_new()
    me = seat_at(request, game)
    if _belongs_in_class(me):
        return go_to(request, me.game.return_url)
    if play.is_due(me):
        with moves.changing(rows(game_id)) as game:
            me = seat_at(request, game)
            if play.is_due(me):
                play.move_by_itself(game)
    if moves.is_current(request, me.game.version):
        return nothing_new()
    changes = Changes(me, request.GET.get("version", ""))
    return _paced(moves.update(request, me.game, _parts(changes), {"changes": changes}), changes)


@priority.poll
@require_safe
def poll_lobby(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = find(game_id)
    if game and _is_quiet(request, game):
        return nothing_new()
    me = game.occupant_for(visitor(request).key) if game else None
    if me is None:
        unseated = _("You don’t have a seat at that table any more.")
        messages.info(request, unseated if game else _("That table has been closed."))
        return go_to(request, reverse("scrabble:start"))
    if not me.game.is_filling:
        return go_to(request, me.game.get_absolute_url())
    return moves.update(request, me.game, SEATS, context_for(me))


def _parts(changes: Changes) -> moves.Parts:
    """Most moves change only parts that are drawn one by one, and need no template round them."""
    if changes.has_words or changes.has_players:
        return ANSWER
    return partial(parts.html, changes.parts())


def _paced(response: HttpResponse, changes: Changes) -> HttpResponse:
    response["Poll-Ms"] = changes.table.poll_ms()
    return response


def _belongs_in_class(me: Occupant) -> bool:
    """A pupil who was taken out, or whose round has closed, hears what comes next on its page."""
    game = me.game
    return game.is_set and not game.is_over and (me.has_left or game.is_closed)


def _is_quiet(request: HttpRequest, game: ScrabbleGame) -> bool:
    is_due = game.due_at is not None and game.due_at <= timezone.now()
    return moves.is_current(request, game.version) and not (is_due or game.is_closed)
