"""A game's page, and the moves made on it."""

import json
from collections.abc import Callable
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from puzzles import moves
from puzzles.http import Tone, nothing_new
from puzzles.refusal import Refused
from stats.visitors import visitor
from sudoku import play
from sudoku.forms import SudokuSettingsForm
from sudoku.models import SudokuGame
from sudoku.rules import board as boards
from sudoku.rules.board import Board
from sudoku.rules.explanations import explain_lesson
from sudoku.rules.grid import CELLS, EMPTY

# Each gives a message for the player, or None.
ACTIONS: dict[str, Callable[[SudokuGame, QueryDict], str | None]] = {
    "digit": lambda game, data: play.enter(game, *_cell_and_digit(data)),
    "note": lambda game, data: play.note(game, *_cell_and_digit(data)),
    "fill": lambda game, data: play.edit(game, boards.fill_notes),
    "undo": lambda game, data: play.edit(game, boards.undo),
    "redo": lambda game, data: play.edit(game, boards.redo),
    "hint": lambda game, data: play.hint(game),
    "explain": lambda game, data: play.explain(game),
    "follow": lambda game, data: play.follow(game),
    "submit": lambda game, data: play.submit(game),
    "pause": lambda game, data: play.pause(game),
    "resume": lambda game, data: play.resume(game),
    "option": lambda game, data: play.set_option(game, data.get("name", ""), data.get("on") == "1"),
    "give-up": lambda game, data: play.give_up(game),
}
# The moves that change nothing on the page but the board.
EDITS = {"digit", "note", "fill", "undo", "redo"}
# How many edits the page can undo or redo ahead of the server's answers.
HISTORY_SENT = 30


@require_safe
def page(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = get_object_or_404(_own_game(request, game_id))
    if game.is_over:
        return render(request, "sudoku/result.html", {"game": game})
    digits = _visible_board(game).digits
    cells = [(cell, digits[cell] or "") for cell in CELLS]
    labels = SudokuSettingsForm.Meta.labels
    context = _whole(game) | {
        "rows": [cells[start : start + 9] for start in CELLS[::9]],
        "options": [(option, labels[option]) for option in play.OPTIONS],
    }
    return render(request, "sudoku/play.html", context)


@require_POST
def move(request: HttpRequest, game_id: UUID) -> HttpResponse:
    name = request.POST.get("action", "")
    action, stamp = ACTIONS.get(name, _unknown), moves.Stamp.of(request)
    outcome = moves.apply(_own_game(request, game_id), lambda g: action(g, request.POST), stamp)
    if outcome.in_step and name in EDITS:
        return moves.answer(request, outcome, "sudoku/play.html#changed", _changed(outcome.row))
    tone: Tone = "bad" if name == "submit" else "plain"
    message, context = outcome.result or "", _whole(outcome.row)
    return moves.answer(request, outcome, "sudoku/play.html#whole", context, message, tone)


@require_safe
def poll(request: HttpRequest, game_id: UUID) -> HttpResponse:
    games = _own_game(request, game_id)
    if moves.is_current(request, get_object_or_404(games.only("version")).version):
        return nothing_new()
    game = get_object_or_404(games)
    return moves.update(request, game, "sudoku/play.html#whole", _whole(game))


def _own_game(request: HttpRequest, game_id: UUID) -> QuerySet[SudokuGame]:
    return SudokuGame.objects.filter(pk=game_id, player__key=visitor(request).key)


def _unknown(game: SudokuGame, data: QueryDict) -> None:
    raise Refused(_("That is not a move in Sudoku."))


def _cell_and_digit(data: QueryDict) -> tuple[int, int]:
    try:
        return int(data.get("cell", "")), int(data.get("digit", ""))
    except ValueError:
        raise Refused(_("Pick a square, then a number from 1 to 9.")) from None


def _visible_board(game: SudokuGame) -> Board:
    return Board(EMPTY, EMPTY) if game.is_paused else game.state.board


def _changed(game: SudokuGame) -> dict[str, Any]:
    """All that static/sudoku/board.js knows of a game. The solution is not in it."""
    board = _visible_board(game)
    state = {
        "givens": [cell for cell in CELLS if board.givens[cell]],
        "digits": board.digits,
        "notes": board.notes,
        "hinted": sorted(board.hinted),
        "undos": board.undos[-HISTORY_SENT:],
        "redos": board.redos[-HISTORY_SENT:],
        "marked": sorted(game.state.marked),
        "lesson": game.state.lesson is not None,
        "paused": game.is_paused,
        "options": {option: getattr(game, option) for option in play.OPTIONS},
    }
    # Its keys are ours and its values are numbers, so the page need not escape it.
    return {"state": json.dumps(state, separators=(",", ":"))}


def _whole(game: SudokuGame) -> dict[str, Any]:
    return _changed(game) | {
        "game": game,
        "ms": game.time_played(timezone.now()) // timedelta(milliseconds=1),
        "lesson": None if game.is_paused else explain_lesson(game.state),
    }
