"""The page where a board is edited, and its moves."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from puzzles.pipeline import moves
from puzzles.refusal import Refused
from puzzles.serving import priority
from puzzles.serving.pacing import let_others_by
from puzzles.words.entries import capitals, letters_of
from puzzles.words.names import MAX_NAME_LENGTH
from scrabble.boards import authoring, ordering, parts
from scrabble.boards.forms import SizeForm
from scrabble.boards.models import SavedBoard
from scrabble.boards.own_words import vocabulary_of
from scrabble.boards.views.access import own_board
from scrabble.rules.board import MAX_SIDE, Cell, Word
from scrabble.rules.generating import Built, build_bigger, build_board
from scrabble.rules.placing import clashes, parse_direction
from scrabble.rules.suggesting import suggest

PAGE = "scrabble/boards/editor.html"
REBUILDS = ("another", "bigger")


@require_safe
def edit(request: HttpRequest, board_id: UUID) -> HttpResponse:
    saved = get_object_or_404(own_board(request, board_id))
    return render(request, PAGE, _context(saved))


@priority.move
@require_POST
def move(request: HttpRequest, board_id: UUID) -> HttpResponse:
    rows, stamp = own_board(request, board_id), moves.Stamp.of(request)
    built = None
    if request.POST.get("action") in REBUILDS:
        built = _rebuild(moves.load(rows), bigger=request.POST["action"] == "bigger")
    outcome = moves.apply(rows, partial(_act, request.POST.dict(), stamp.sender, built), stamp)
    return moves.answer(request, outcome, f"{PAGE}#whole", _context(outcome.row))


@priority.poll
@require_safe
def poll(request: HttpRequest, board_id: UUID) -> HttpResponse:
    """A tab asks when it comes back into view, in case another has changed the board."""
    saved = moves.load(own_board(request, board_id))
    return moves.answer_poll(request, saved, f"{PAGE}#whole", _context)


@require_safe
def suggestions(request: HttpRequest, board_id: UUID) -> HttpResponse:
    """Words that fit the chosen place, and which of the typed letters don't."""
    saved = get_object_or_404(own_board(request, board_id).defer("history", "undone"))
    start = Cell.parse(request.GET.get("position", ""))
    direction = parse_direction(request.GET.get("direction", ""))
    vocabulary = vocabulary_of(saved.owner, saved.source)
    typed = request.GET.get("word", "")
    words = suggest(saved.board, start, direction, vocabulary, vocabulary.sources, typed)
    board, word = saved.board, Word(start, direction, capitals(letters_of(typed))[: MAX_SIDE + 1])
    if request.GET.get("action") == "move":  # A word that is lifted is not in its own way.
        board = replace(board, words=tuple(w for w in board.words if w.text != word.text))
    context = {
        "board": board,
        "suggestions": words,
        "searched": True,
        "clashes": clashes(board, word),
    }
    return render(request, f"{PAGE}#suggestions", context)


def _act(
    asked: dict[str, Any], sender: str, built: Built | None, saved: SavedBoard
) -> moves.Report[None]:
    ordering.check_has_seen(saved, sender, asked.get("seen", ""))
    ordering.note_sender(saved, sender)
    if built:
        return ordering.done(authoring.take(saved, built))
    match asked.get("action"):
        case action if action in ordering.EDITS:
            return ordering.edit(saved, asked)
        case "agree" | "decline" as answer:
            return ordering.answer(saved, asked.get("asked_at", ""), agreed=answer == "agree")
        case "undo":
            return ordering.undo(saved)
        case "redo":
            return ordering.done(authoring.redo(saved))
    raise Refused(_("The builder can't do that."))


def _rebuild(saved: SavedBoard, bigger: bool) -> Built:
    """Search now, while the row is not locked."""
    authoring.HEAVY_WORK.spend(saved.owner_id)
    board, vocabulary = saved.board, saved.owner.vocabulary
    if bigger:
        return build_bigger(saved.source, Random(), board, let_others_by, vocabulary)
    return build_board(saved.source, Random(), board.rows, board.columns, let_others_by, vocabulary)


def _context(saved: SavedBoard) -> dict[str, Any]:
    board = saved.board
    return {
        "saved": saved,
        "board": board,
        "move_url": reverse("scrabble:board-move", args=[saved.pk]),
        "grid": parts.rows(board),
        "left_out": saved.left_out,
        "can_grow": min(board.rows, board.columns) < MAX_SIDE and saved.lacks_room,
        "max_name": MAX_NAME_LENGTH,
        "size_form": SizeForm(initial={"rows": board.rows, "columns": board.columns}),
    }
