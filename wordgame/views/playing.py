"""A game in progress: its page, its moves and its clock."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from puzzles.pipeline import moves
from puzzles.web.http import Tone, nothing_new
from stats.identity.visitors import own_game
from wordgame import play
from wordgame.models import WordGame
from wordgame.rules.game import REROLL_COST, clues, points
from wordgame.views.actions import action_for
from wordgame.views.results import result

POLL_MS = 3000
CORRECT_CLOCK_MS = 15_000


@require_safe
def page(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = play.settled(moves.load(own_game(request, WordGame, game_id)))
    if game.is_over:
        return result(request, game)
    return render(request, "wordgame/play.html", _context(game) | {"poll_ms": POLL_MS})


@require_POST
def move(request: HttpRequest, game_id: UUID) -> HttpResponse:
    rows, name = own_game(request, WordGame, game_id), request.POST.get("action", "")
    outcome = moves.apply(rows, action_for(request.POST, rows), moves.Stamp.of(request))
    outcome = replace(outcome, row=play.settled(outcome.row))

    if not outcome.in_step or name == "reroll":
        part = "whole"
    else:
        part = "changed" if name == "word" and outcome.result else "progress"
    context = _context(outcome.row) | {"word": outcome.result}
    template = f"wordgame/play.html#{part}"
    return moves.answer(request, outcome, template, context, *_message(name, outcome))


@require_safe
def poll(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = moves.load(own_game(request, WordGame, game_id))
    ms = _ms_until(game.deadline)
    if moves.is_current(request, game.version) and ms != 0:
        # About one poll in each period brings the server's time.
        if ms and ms % CORRECT_CLOCK_MS < POLL_MS:
            return render(request, "wordgame/play.html#countdown", {"ms": ms})
        return nothing_new()
    game = play.settled(game)
    return moves.update(request, game, "wordgame/play.html#whole", _context(game))


def _message(name: str, outcome: moves.Outcome[WordGame, Any]) -> tuple[str, Tone]:
    word = outcome.result
    if not word or outcome.row.is_over:
        return "", "plain"
    if name == "reroll":
        return _("New board! −%(points)d") % {"points": REROLL_COST}, "plain"
    if name == "nudge":
        text = _("%(length)d letters, from the ringed %(letter)s.")
        return text % {"length": len(word), "letter": word[0].upper()}, "plain"
    hidden = word in outcome.row.hidden
    text = _("You found “%(word)s”! +%(points)d") if hidden else _("%(word)s +%(points)d")
    return text % {"word": word, "points": points(word)}, "good"


def _context(game: WordGame) -> dict[str, Any]:
    state = game.state
    return {
        "game": game,
        "state": state,
        "clues": clues(state),
        "ms": _ms_until(game.deadline),
        "reroll_cost": REROLL_COST,
    }


def _ms_until(deadline: datetime | None) -> int | None:
    if deadline is None:
        return None
    return max(0, (deadline - timezone.now()) // timedelta(milliseconds=1))
