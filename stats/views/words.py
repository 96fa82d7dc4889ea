from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from puzzles.documents.spreadsheets import csv_download
from puzzles.web.paging import page_of
from puzzles.words.languages import ENGLISH, LANGUAGES
from stats.contracts import kinds
from stats.identity.visitors import visitor
from stats.models import Player, WordFrequency

MAX_SEARCH_LENGTH = 40


@require_safe
def frequencies(request: HttpRequest) -> HttpResponse:
    search = "".join(filter(str.isalpha, request.GET.get("search", "")[:MAX_SEARCH_LENGTH])).lower()
    matching = Q(word__contains=search) | Q(word__startswith=search.capitalize())
    page = page_of(_settled_words(request).filter(matching), request.GET)
    context = {"page": page, "search": search}
    return render(request, "stats/words.html", context)


@require_safe
def export(request: HttpRequest) -> HttpResponse:
    return words_download(pgettext("file name", "words") + ".csv", _settled_words(request))


def words_download(filename: str, words: "QuerySet[WordFrequency, Any]") -> HttpResponse:
    """It has a column for the language only when some word is not English."""
    headings = [_("Word"), _("Times played")]
    if all(row["language"] == ENGLISH for row in words):
        return csv_download(filename, headings, ((row["word"], row["total"]) for row in words))
    rows = ((row["word"], row["total"], LANGUAGES.get(row["language"], "")) for row in words)
    return csv_download(filename, [*headings, _("Language")], rows)


def most_played(player: Player | None) -> "QuerySet[WordFrequency, Any]":
    words = WordFrequency.objects.filter(player=player) if player else WordFrequency.objects.none()
    return words.most_played()


def _settled_words(request: HttpRequest) -> "QuerySet[WordFrequency, Any]":
    player = visitor(request).player
    if player:
        kinds.settle_own(player)
    return most_played(player)
