"""A game in progress: its page, its moves and its clock."""

from dataclasses import replace
from functools import partial
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from puzzles.pipeline import moves
from puzzles.serving import priority
from puzzles.web.http import Tone, nothing_new
from puzzles.words.entries import capitals, letters_of
from stats.identity.visitors import own_game
from wordgame import parts, play
from wordgame.models import WordGame
from wordgame.rules.clues import clues
from wordgame.rules.game import REROLL_COST, Game, given_letters, is_near_miss, nudged_word
from wordgame.views.actions import action_for
from wordgame.views.results import result

POLL_MS = 3000
CORRECT_CLOCK_MS = 15_000


@require_safe
def page(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = play.settled(moves.load(own_game(request, WordGame, game_id)))
    if game.is_over:
        return result(request, game)
    if game.is_unopened:
        return redirect("wordgame:challenge", game.series)
    return render(request, "wordgame/play.html", _context(game) | {"poll_ms": POLL_MS})


@priority.move
@require_POST
def move(request: HttpRequest, game_id: UUID) -> HttpResponse:
    rows, stamp = own_game(request, WordGame, game_id), moves.Stamp.of(request)
    act = action_for(request.POST, rows, stamp.made_at)

    def make(game: WordGame) -> moves.Report[str]:
        word = act(game)
        name = "" if game.is_over else request.POST.get("action", "")
        return moves.Report(*_message(name, word, game.state), change=word)

    outcome = moves.apply(rows, make, stamp)
    # A delayed move that was made in time may have a pause behind it.
    if not play.counts_word(outcome.row, stamp.made_at):
        outcome = replace(outcome, row=play.settled(outcome.row))
        if late := _late_word(request, outcome.row):
            return _answer_too_late(request, outcome, late)

    game, word = outcome.row, outcome.result.change if outcome.result else None
    if outcome.in_step and outcome.refusal:
        return moves.answer(request, outcome, "wordgame/play.html#unchanged", {})
    if outcome.in_step and word and word not in game.hidden:
        return moves.answer(request, outcome, partial(parts.changed, game, word), {})
    return moves.answer(request, outcome, "wordgame/play.html#whole", _context(game))


@priority.poll
@require_safe
def poll(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = play.settled(moves.load(own_game(request, WordGame, game_id)))
    ms = game.ms_left
    if moves.is_current(request, game.version) and ms != 0 and not game.exit_url:
        # About one poll in each period brings the server's time.
        if ms and ms % CORRECT_CLOCK_MS < POLL_MS and not game.paused_at:
            return render(request, "wordgame/play.html#countdown", {"game": game})
        return nothing_new()
    return moves.update(request, game, "wordgame/play.html#whole", _context(game))


def _late_word(request: HttpRequest, game: WordGame) -> str | None:
    typed = letters_of(request.POST.get("word", ""))
    return next((word for word in reversed(game.too_late) if letters_of(word) == typed), None)


def _answer_too_late(
    request: HttpRequest, outcome: moves.Outcome[WordGame, Any], word: str
) -> HttpResponse:
    """The result names the word, so only a player who is on their way elsewhere needs telling."""
    if not outcome.row.is_over or moves.is_leftover(request):
        why = _("“%(word)s” came after the game was over.") % {"word": word}
        outcome = replace(outcome, refusal=why)
    response = moves.answer(request, outcome, "wordgame/play.html#unchanged", {})
    response["Move-Refused"] = "true"
    return response


def _message(name: str, word: str | None, state: Game) -> tuple[str, Tone]:
    if name == "word" and word:
        return _praise(word, state), "good"
    if name == "reroll":
        return _("New board! −%(points)d") % {"points": REROLL_COST}, "plain"
    if name == "nudge" and (nudged := nudged_word(state)):
        text = _("%(length)d letters, from the ringed %(letter)s.")
        given = capitals(given_letters(state, nudged))
        return text % {"length": len(letters_of(nudged)), "letter": given}, "plain"
    return "", "plain"


def _praise(word: str, state: Game) -> str:
    if not state.hidden:
        text = _("%(word)s +%(points)d")
    elif word not in state.hidden:
        is_near = is_near_miss(state, word)
        text = _("“%(word)s” is close to one of yours!") if is_near else _("Extra word: %(word)s")
    elif state.found[word] < state.index:
        text = _("You found “%(word)s”! Here is the next board.")
    else:
        text = _("You found “%(word)s”!")
    return text % {"word": word, "points": state.points(word)}


def _context(game: WordGame) -> dict[str, Any]:
    state = game.state
    shown = clues(state, game.hunt.get("showing", "blanks"), game.hunt.get("notes"), game.language)
    return {
        "game": game,
        "state": state,
        "clues": shown,
        "ringed": {cell for clue in shown for cell in clue.ringed},
        "reroll_cost": REROLL_COST,
    }
