"""A game's page, and the moves made on it."""

import json
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from puzzles.pipeline import moves
from puzzles.web.http import Tone, nothing_new
from stats.identity.visitors import own_game
from sudoku import play
from sudoku.forms import SudokuSettingsForm
from sudoku.models import SudokuGame
from sudoku.records import is_personal_best
from sudoku.rules.board import Board
from sudoku.rules.explanations import explain_lesson
from sudoku.rules.grid import CELLS, EMPTY
from sudoku.views.actions import act

# The moves that change nothing on the page but the board.
EDITS = {"digit", "note", "fill", "undo", "redo"}
# How many edits the page can undo or redo ahead of the server's answers.
HISTORY_SENT = 30
MILLISECOND = timedelta(milliseconds=1)


@require_safe
def page(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = moves.load(own_game(request, SudokuGame, game_id))
    if game.is_over:
        context = {"game": game, "personal_best": is_personal_best(game)}
        return render(request, "sudoku/result.html", context)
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
    rows = own_game(request, SudokuGame, game_id)
    outcome = moves.apply(rows, partial(act, data=request.POST), moves.Stamp.of(request))
    if outcome.in_step and name in EDITS:
        return moves.answer(request, outcome, "sudoku/play.html#changed", _changed(outcome.row))
    tone: Tone = "bad" if name == "submit" else "plain"
    message, context = outcome.result or "", _whole(outcome.row)
    return moves.answer(request, outcome, "sudoku/play.html#whole", context, message, tone)


@require_safe
def poll(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = moves.load(own_game(request, SudokuGame, game_id))
    if moves.is_current(request, game.version):
        return nothing_new()
    return moves.update(request, game, "sudoku/play.html#whole", _whole(game))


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
        "clock_stops_at": game.clock_stops_at // MILLISECOND,
        "options": {option: getattr(game, option) for option in play.OPTIONS},
    }
    # Its keys are ours and its values are numbers, so the page need not escape it.
    return {"state": json.dumps(state, separators=(",", ":"))}


def _whole(game: SudokuGame) -> dict[str, Any]:
    return _changed(game) | {
        "game": game,
        "ms": game.time_played(timezone.now()) // MILLISECOND,
        "lesson": None if game.is_paused else explain_lesson(game.state),
    }
