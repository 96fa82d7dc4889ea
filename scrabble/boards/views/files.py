"""Boards coming in as files, and going out as files or on paper."""

from pathlib import PurePath
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from puzzles.documents.files import read_text
from puzzles.pipeline import moves
from puzzles.refusal import Refused
from puzzles.web.http import as_download, warn
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.names import MAX_NAME_LENGTH, clean_name
from scrabble.boards import authoring, library
from scrabble.boards.drawing import Sheet
from scrabble.boards.own_words import vocabulary_of
from scrabble.boards.views.access import own_board
from scrabble.rules.boardfile import MAX_FILE_BYTES, Loaded, read_board, write_board
from stats.identity.visitors import visitor


@require_POST
def upload(request: HttpRequest) -> HttpResponse:
    player = visitor(request).player
    vocabulary = vocabulary_of(player) if player else STANDARD
    try:
        loaded = _read_upload(request, vocabulary)
    except Refused as refusal:
        _report(request, refusal)
        return redirect("scrabble:boards")
    name = _name_after(str(request.FILES["file"]), vocabulary)
    saved = authoring.create(visitor(request).as_player(), name, loaded.board)
    warn(request, loaded.warnings)
    return redirect(saved)


@require_POST
def replace(request: HttpRequest, board_id: UUID) -> HttpResponse:
    saved = get_object_or_404(own_board(request, board_id))
    try:
        loaded = _read_upload(request, vocabulary_of(saved.owner, saved.source))
        with moves.changing(own_board(request, board_id)) as saved:
            authoring.replace(saved, loaded.board)
    except Refused as refusal:
        _report(request, refusal)
    else:
        warn(request, loaded.warnings)
    return redirect(saved)


@require_safe
def download(request: HttpRequest, key: str) -> HttpResponse:
    choice = library.find(key, visitor(request).player)
    filename = f"{slugify(choice.name, allow_unicode=True) or 'board'}.txt"
    response = HttpResponse(write_board(choice.board), content_type="text/plain; charset=utf-8")
    return as_download(response, filename)


@require_safe
def printable(request: HttpRequest, key: str) -> HttpResponse:
    choice = library.find(key, visitor(request).player)
    context = {"choice": choice, "board": choice.board, "sheet": Sheet(choice.board)}
    return render(request, "scrabble/boards/print.html", context)


def _read_upload(request: HttpRequest, vocabulary: Vocabulary) -> Loaded:
    files = request.FILES.getlist("file")
    if not files:
        raise Refused(_("Choose a file first."))
    return read_board(read_text(files[0], MAX_FILE_BYTES), vocabulary)


def _report(request: HttpRequest, refusal: Refused) -> None:
    messages.error(request, _("That file was not loaded. %(cause)s") % {"cause": refusal})


def _name_after(filename: str, vocabulary: Vocabulary) -> str:
    stem = PurePath(filename).stem.replace("-", " ").replace("_", " ")
    try:
        return clean_name(stem.capitalize()[:MAX_NAME_LENGTH], vocabulary)
    except Refused:
        return _("My board")
