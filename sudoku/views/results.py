"""The page of a finished game."""

from itertools import pairwise
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from puzzles.serving.pacing import give_way
from stats.models import Pairing
from sudoku import records
from sudoku.models import SudokuGame, puzzle_name
from sudoku.rules.levels import SMALL_GIVENS, Level
from sudoku.rules.steps import explained
from sudoku.rules.wording import describe

# What to offer after a puzzle that was solved with no help: each size in turn, level by level.
# It passes over a small grid's Expert, which is no step on a beginner's way.
LADDER = [
    *((shape.size, level) for shape, levels in SMALL_GIVENS.items() for level in levels),
    *((9, level) for level in Level),
]


def page(request: HttpRequest, game: SudokuGame) -> HttpResponse:
    state = game.state
    is_pair = Pairing.objects.filter(game_id=game.pk).exists()  # Each has a history of their own.
    context = {
        "game": game,
        "is_pair": is_pair,
        "personal_best": not is_pair and records.is_personal_best(game),
        "solved_so_far": records.solved_so_far(game),
        **({} if state.is_small else _techniques(game)),
        "harder": _harder(game) if state.solved and not state.hints else None,
    }
    return render(request, "sudoku/result.html", context)


def _harder(game: SudokuGame) -> dict[str, object] | None:
    rung = dict(pairwise(LADDER)).get((game.shape.size, Level(game.level)))
    if rung is None:
        return None
    size, level = rung
    return {"size": size, "level": level.value, "name": puzzle_name(level, size)}


def _techniques(game: SudokuGame) -> dict[str, Any]:
    needed, are_enough = explained(game.state.board.givens, give_way)
    return {
        "techniques": [(technique.value, describe(technique)[0]) for technique in needed],
        "needs_more": not are_enough,
    }
