"""The page of all boards, and making, copying and deleting them."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from puzzles.words.names import MAX_NAME_LENGTH
from scrabble.boards import authoring, library
from scrabble.boards.forms import LanguageForm, SizeForm, read_language, read_size
from scrabble.boards.views.access import own_board
from scrabble.rules.board import Board
from stats.identity.visitors import visitor


@require_safe
def boards(request: HttpRequest) -> HttpResponse:
    player = visitor(request).player
    context = {
        "own": player.boards.defer("history", "undone") if player else [],
        "shipped": library.shipped_for(player),
        "size_form": SizeForm(),
        "language_form": LanguageForm(
            initial={"language": visitor(request).settings.word_language}
        ),
    }
    return render(request, "scrabble/boards/shelf.html", context)


@require_POST
def new(request: HttpRequest) -> HttpResponse:
    board = Board(*read_size(request.POST), language=read_language(request.POST))
    return redirect(authoring.create(visitor(request).as_player(), _("My board"), board))


@require_POST
def copy(request: HttpRequest, key: str) -> HttpResponse:
    choice = library.find(key, visitor(request).player)
    name = (_("Copy of %(name)s") % {"name": choice.name})[:MAX_NAME_LENGTH].strip()
    author = visitor(request).as_player()
    return redirect(
        authoring.create(author, name, choice.board, choice.source_words, choice.unread)
    )


@require_POST
def delete(request: HttpRequest, board_id: UUID) -> HttpResponse:
    saved = get_object_or_404(own_board(request, board_id))
    saved.delete()
    messages.success(request, _("Deleted “%(name)s”.") % {"name": saved.name})
    return redirect("scrabble:boards")
