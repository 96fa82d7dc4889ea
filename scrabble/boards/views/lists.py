"""Word lists: turning one into a board, and keeping them as the author's own words."""

from random import Random
from typing import TypeVar
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from puzzles.serving.pacing import give_way
from puzzles.web.forms import showing_refusal
from puzzles.web.http import form_page, warn
from scrabble.boards import authoring, own_words
from scrabble.boards.forms import FromListForm, ListForm
from scrabble.rules.generating import build_board
from stats.identity.visitors import visitor
from stats.models import WordList

Form = TypeVar("Form", bound=ListForm)


@form_page
def board_from_list(request: HttpRequest) -> HttpResponse:
    form = _bind(request, FromListForm)
    if form.is_valid():
        with showing_refusal(form):
            author, asked = visitor(request).as_player(), form.cleaned_data
            authoring.HEAVY_WORK.spend(author.pk)
            found = form.read()
            built = build_board(found.words, Random(), asked["rows"], asked["columns"], give_way)
            saved = authoring.create(author, asked["name"], built.board, found.words)
            warn(request, found.skipped)
            return redirect(saved)
    return render(request, "scrabble/boards/from_list.html", {"form": form})


@form_page
def own_lists(request: HttpRequest) -> HttpResponse:
    form = _bind(request, ListForm)
    if form.is_valid():
        with showing_refusal(form):
            author = visitor(request).as_player()
            authoring.HEAVY_WORK.spend(author.pk)
            found = form.read()
            size = own_words.add_list(author, form.cleaned_data["name"], found.words).size
            added = ngettext("Added %(size)d word.", "Added %(size)d words.", size)
            messages.success(request, added % {"size": size})
            warn(request, found.skipped)
            return redirect("scrabble:own-lists")
    lists = WordList.objects.filter(owner__key=visitor(request).key)
    context = {"form": form, "lists": lists.defer("words", "notes")}
    return render(request, "scrabble/boards/own_lists.html", context)


@require_POST
def delete(request: HttpRequest, list_id: UUID) -> HttpResponse:
    own_list = get_object_or_404(WordList, key=list_id, owner__key=visitor(request).key)
    own_list.delete()
    messages.success(request, _("Deleted “%(name)s”.") % {"name": own_list.name})
    return redirect("scrabble:own-lists")


def _bind(request: HttpRequest, form_class: type[Form]) -> Form:
    if request.method != "POST":
        return form_class()
    return form_class(request.POST, request.FILES, vocabulary=visitor(request).vocabulary)
