"""The page where a board is edited, and its moves."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from puzzles.pipeline import moves
from puzzles.refusal import Refused
from puzzles.serving.pacing import give_way
from puzzles.words.names import MAX_NAME_LENGTH
from scrabble.boards import authoring, drawing
from scrabble.boards.forms import SizeForm, read_size
from scrabble.boards.models import SavedBoard
from scrabble.boards.own_words import vocabulary_of
from scrabble.boards.views.access import own_board
from scrabble.rules.board import MAX_SIDE, Cell
from scrabble.rules.generating import build_bigger, build_board
from scrabble.rules.placing import parse_direction
from scrabble.rules.suggesting import suggest

PAGE = "scrabble/boards/editor.html"


@require_safe
def edit(request: HttpRequest, board_id: UUID) -> HttpResponse:
    saved = get_object_or_404(own_board(request, board_id))
    return render(request, PAGE, _context(saved) | {"max_name": MAX_NAME_LENGTH})


@require_POST
def move(request: HttpRequest, board_id: UUID) -> HttpResponse:
    rows = own_board(request, board_id)
    action: Callable[[SavedBoard], str]
    if request.POST.get("action") in ("another", "bigger"):
        action = _rebuild(get_object_or_404(rows), bigger=request.POST["action"] == "bigger")
    else:
        action = partial(_act, move=request.POST)
    outcome = moves.apply(rows, action, moves.Stamp.of(request))
    context = _context(outcome.row)
    return moves.answer(request, outcome, f"{PAGE}#whole", context, outcome.result or "", "good")


@require_safe
def suggestions(request: HttpRequest, board_id: UUID) -> HttpResponse:
    saved = get_object_or_404(own_board(request, board_id).defer("history"))
    start = Cell.parse(request.GET.get("position", ""))
    direction = parse_direction(request.GET.get("direction", ""))
    vocabulary = vocabulary_of(saved.owner, saved.source_words)
    typed = request.GET.get("word", "")
    words = suggest(saved.board, start, direction, vocabulary, vocabulary.sources, typed)
    return render(request, f"{PAGE}#suggestions", {"suggestions": words, "searched": True})


def _act(saved: SavedBoard, move: QueryDict) -> str:
    position, direction = move.get("position", ""), move.get("direction", "")
    match move.get("action"):
        case "add":
            return authoring.add(saved, position, direction, move.get("word", ""))
        case "remove":
            return authoring.remove(saved, position, direction)
        case "agree" | "decline" as answer:
            return authoring.answer(saved, move.get("asked_at", ""), agreed=answer == "agree")
        case "undo":
            return authoring.undo(saved)
        case "resize":
            return authoring.resize(saved, *read_size(move))
        case "rename":
            return authoring.rename(saved, move.get("name", ""))
    raise Refused(_("The builder can't do that."))


def _rebuild(saved: SavedBoard, bigger: bool) -> Callable[[SavedBoard], str]:
    """Search now, while the row is not locked, and return the action that keeps the result."""
    authoring.HEAVY_WORK.spend(saved.owner_id)
    board, vocabulary = saved.board, saved.owner.vocabulary
    words = [word for word in saved.source_words if not vocabulary.blocks(word)]
    if bigger:
        built = build_bigger(words, Random(), board, give_way)
    else:
        built = build_board(words, Random(), board.rows, board.columns, give_way)
    return partial(authoring.take, built=built)


def _context(saved: SavedBoard) -> dict[str, Any]:
    board = saved.board
    return {
        "saved": saved,
        "board": board,
        "grid": drawing.grid(board),
        "left_out": saved.left_out,
        "can_grow": min(board.rows, board.columns) < MAX_SIDE,
        "size_form": SizeForm(initial={"rows": board.rows, "columns": board.columns}),
    }
