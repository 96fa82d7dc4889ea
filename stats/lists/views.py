"""A player's lists. Games and the classroom add their ways to use one at the slot "list-uses"."""

from uuid import UUID

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from puzzles.documents.spreadsheets import csv_download
from puzzles.refusal import Gone, Refused
from puzzles.web.http import form_page
from puzzles.web.paging import page_of
from stats.identity.visitors import visitor
from stats.lists import editing, keeping, ready_made
from stats.lists.forms import ListForm
from stats.lists.sources import MAX_ENTRIES
from stats.models import WordList
from stats.spelling.practice import words_by_need


def own_lists(request: HttpRequest) -> QuerySet[WordList]:
    return WordList.objects.filter(owner__key=visitor(request).key)


def own_list(request: HttpRequest, list_key: UUID) -> WordList:
    if word_list := own_lists(request).filter(key=list_key).first():
        return word_list
    raise Gone(_("That list is not there any more."))


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    page = page_of(own_lists(request).defer("notes"), request.GET)
    return render(request, "stats/lists/index.html", {"page": page})


@require_safe
def detail(request: HttpRequest, list_key: UUID) -> HttpResponse:
    word_list = own_list(request, list_key)
    shown = [(word, word_list.notes.get(word, "")) for word in word_list.words[:MAX_ENTRIES]]
    context = {
        "word_list": word_list,
        "shown": shown,
        "unshown": word_list.size - len(shown),
        "by_need": words_by_need(word_list),
    }
    return render(request, "stats/lists/detail.html", context)


@form_page
def edit(request: HttpRequest, list_key: UUID | None = None) -> HttpResponse:
    browser = visitor(request)
    if list_key and editing.has_lost_its_list(request, own_lists(request).filter(key=list_key)):
        list_key = None
    stored = own_list(request, list_key) if list_key else None

    def new_list() -> WordList:
        return WordList(owner=browser.as_player())

    result = editing.edit(request, browser.vocabulary, stored, new_list, owner=browser.player)
    if isinstance(result, ListForm):
        return render(request, "stats/lists/edit.html", {"form": result, "word_list": stored})
    return redirect("stats:list", result[0].key) if len(result) == 1 else redirect("stats:lists")


@form_page
def choose_ready_made(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "stats/lists/ready_made.html", {"groups": ready_made.by_age()})
    if not (chosen := ready_made.find(request.POST.get("list", ""))):
        raise Refused(_("Choose a list."))
    kept = keeping.keep_once(visitor(request).as_player(), chosen.name, chosen.entries)
    return redirect("stats:list", kept.key)


@require_safe
def download(request: HttpRequest, list_key: UUID) -> HttpResponse:
    word_list = own_list(request, list_key)
    rows = ([word, word_list.notes.get(word, "")] for word in word_list.words)
    # The headings are those that the reader knows, so that the file can be brought back.
    return csv_download(f"{word_list.name}.csv", [_("Word"), _("Note")], rows)


@require_POST
def delete(request: HttpRequest, list_key: UUID) -> HttpResponse:
    word_list = own_list(request, list_key)
    word_list.delete()
    messages.success(request, _("Deleted “%(name)s”.") % {"name": word_list.name})
    return redirect("stats:lists")
