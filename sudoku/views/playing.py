"""A game's page, and the moves made on it."""

from functools import partial
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from puzzles.pipeline import moves
from puzzles.refusal import Refused
from puzzles.serving import priority
from puzzles.web.http import nothing_new
from stats.identity.visitors import own_game, own_games
from sudoku import play, timing
from sudoku.forms import SudokuSettingsForm
from sudoku.models import SudokuGame
from sudoku.rules import game as rules
from sudoku.views import parts, results
from sudoku.views.actions import act, costs_so_far
from sudoku.views.lessons import lesson_on_show

# The moves that change nothing on the page but the board.
EDITS = {"digit", "note", "centre", "colour", "fill", "undo", "redo"}


@require_safe
def page(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = moves.load(own_game(request, SudokuGame, game_id))
    if game.is_over:
        return results.page(request, game)
    if game.exit_url:
        return redirect(game.exit_url)
    context, size = _whole(game), game.shape.size
    context["rows"] = [
        context["squares"][start : start + size] for start in game.shape.cells[::size]
    ]
    return render(request, "sudoku/play.html", context)


@priority.move
@require_POST
def move(request: HttpRequest, game_id: UUID) -> HttpResponse:
    name, stamp = request.POST.get("action", ""), moves.Stamp.of(request)
    rows = own_game(request, SudokuGame, game_id)
    searched = play.look_ahead(moves.load(rows)) if name in {"explain", "follow"} else None
    queue = request.POST.get("queue", "")
    editor = queue if queue.isalnum() and len(queue) <= 32 else stamp.sender

    def make(game: SudokuGame) -> moves.Report[rules.Game]:
        game.moved_at, before, was_paused = stamp.made_at, game.state, game.is_paused
        is_overtaken = name in {"undo", "redo"} and game.was_edited_elsewhere(
            editor, stamp.made_at, request.POST.get("shown", stamp.version)
        )
        # Undo would take back an edit that this page never showed. A search would hold the lock.
        if is_overtaken or (searched and searched != before.board):
            raise Refused(_("The board has just changed. Have another look."))
        text = act(game, request.POST) or ""
        if stamp.sender and game.state.board != before.board:
            game.note_edit(editor, stamp.made_at)
        shown = None if was_paused else before  # A paused page has no board to change.
        return moves.Report(text, "bad" if name == "submit" else "plain", shown)

    outcome = moves.apply(rows, make, stamp)
    game, before = outcome.row, outcome.result.change if outcome.result else None
    if before and outcome.in_step and name in EDITS:
        return moves.answer(request, outcome, partial(parts.changed, game, before), {})
    return moves.answer(request, outcome, "sudoku/play.html#whole", _whole(game))


@priority.poll
@require_safe
def poll(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = moves.load(own_game(request, SudokuGame, game_id))
    return moves.answer_poll(request, game, "sudoku/play.html#whole", _whole)


@priority.move
@require_POST
def away(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """A page's last word as it closes. Nothing is left there to read an answer."""
    with moves.changing(own_games(request, SudokuGame, pk=game_id).running()) as game:
        timing.leave(game)
    return nothing_new()


@require_POST
def discard(request: HttpRequest, game_id: UUID) -> HttpResponse:
    play.discard(own_games(request, SudokuGame, pk=game_id))
    return redirect("stats:menu")


def _whole(game: SudokuGame) -> dict[str, Any]:
    if game.exit_url:
        return {}
    labels = {**SudokuSettingsForm.Meta.labels, "pictures": _("Pictures in place of numbers")}
    return {
        "game": game,
        "squares": parts.squares(game),
        "keys": parts.keys(game, game.shape.digits),
        "facts": parts.facts(game),
        "after": costs_so_far(game.state),
        "ms": game.time_played(timezone.now()) // parts.MILLISECOND,
        "settings": [(name, labels[name], getattr(game, name)) for name in play.settings_of(game)],
        **lesson_on_show(game),
    }
