from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from puzzles.documents.spreadsheets import csv_download
from puzzles.web.paging import page_of
from stats.contracts import kinds
from stats.identity.visitors import visitor
from stats.models import Player, WordFrequency

MAX_SEARCH_LENGTH = 40


@require_safe
def frequencies(request: HttpRequest) -> HttpResponse:
    search = "".join(filter(str.isalpha, request.GET.get("search", "")[:MAX_SEARCH_LENGTH])).lower()
    page = page_of(_settled_words(request).filter(word__contains=search), request.GET)
    context = {"page": page, "search": search}
    return render(request, "stats/words.html", context)


@require_safe
def export(request: HttpRequest) -> HttpResponse:
    rows = ((row["word"], row["total"]) for row in _settled_words(request))
    return csv_download("words.csv", [_("Word"), _("Times played")], rows)


def most_played(player: Player | None) -> "QuerySet[WordFrequency, Any]":
    words = WordFrequency.objects.filter(player=player) if player else WordFrequency.objects.none()
    return words.most_played()


def _settled_words(request: HttpRequest) -> "QuerySet[WordFrequency, Any]":
    player = visitor(request).player
    if player:
        kinds.settle([player.pk])
    return most_played(player)
