"""Word lists: turning one into a board, and keeping them as the author's own words."""

from contextlib import suppress
from random import Random
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from puzzles.refusal import Refused
from puzzles.serving.pacing import give_way
from puzzles.web.forms import showing_refusal
from puzzles.web.http import form_page, posted, warn
from puzzles.words.names import numbered
from scrabble.boards import authoring, own_words
from scrabble.boards.forms import FromListForm, ListForm
from scrabble.rules.generating import build_board
from stats.identity.visitors import visitor
from stats.lists.keeping import unused_name
from stats.models import WordList


@form_page
def board_from_list(request: HttpRequest) -> HttpResponse:
    form = FromListForm.of(request)
    if form.is_valid() and form.has_more_to_ask:
        form.keep_file_as_text()
    elif form.is_valid():
        with showing_refusal(form):
            author, asked = visitor(request).as_player(), form.cleaned_data
            authoring.HEAVY_WORK.spend(author.pk)
            size = asked["rows"], asked["columns"]
            built = build_board(form.entries, Random(), *size, give_way, form.vocabulary)
            taken = author.boards.values_list("name", flat=True)
            name = form.typed_name or numbered(form.list_name or asked["name"], taken)
            saved = authoring.create(author, name, built.board, form.entries, form.unread)
            with suppress(Refused):  # The board has its words, even if no more lists can be kept.
                form.keep(author, form.typed_name)
            warn(request, form.untold)
            return redirect(saved)
    return render(request, "scrabble/boards/from_list.html", {"form": form})


@form_page
def own_lists(request: HttpRequest) -> HttpResponse:
    form = ListForm(posted(request), request.FILES or None, vocabulary=visitor(request).vocabulary)
    if form.is_valid():
        with showing_refusal(form):
            author = visitor(request).as_player()
            authoring.HEAVY_WORK.spend(author.pk)
            found = form.read()
            untyped = form.file_title() or form.cleaned_data["name"]
            name = form.typed_name or unused_name(author, untyped)
            size = own_words.add_list(author, name, form.entries).size
            added = ngettext("Added %(size)d word.", "Added %(size)d words.", size)
            messages.success(request, added % {"size": size})
            warn(request, [*form.changes, *found.skipped])
            return redirect("scrabble:own-lists")
    lists = WordList.objects.filter(owner__key=visitor(request).key)
    context = {"form": form, "lists": lists.defer("notes")}
    return render(request, "scrabble/boards/own_lists.html", context)


@require_POST
def delete(request: HttpRequest, list_id: UUID) -> HttpResponse:
    own_list = get_object_or_404(WordList, key=list_id, owner__key=visitor(request).key)
    own_list.delete()
    messages.success(request, _("Deleted “%(name)s”.") % {"name": own_list.name})
    return redirect("scrabble:own-lists")
