from contextlib import suppress
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from puzzles.refusal import Gone, Refused
from puzzles.web.paging import page_of
from puzzles.words.entries import Entries, ListEntry
from sheets import drawing, making
from stats.identity.visitors import visitor
from stats.lists import ready_made
from stats.models import WordList

KINDS = {
    "practice": gettext_lazy("Look, cover, write, check"),
    "search": gettext_lazy("Word search"),
    "crossword": gettext_lazy("Crossword"),
}
MAX_SHUFFLES = 50
SHUFFLES = {str(number): number for number in range(1, MAX_SHUFFLES + 1)}


@require_safe
def sheet(request: HttpRequest, list_key: str) -> HttpResponse:
    """The address holds every choice, so a reload, Back or a bookmark gives the same sheet."""
    word_list = _find(request, list_key)
    kind = asked if (asked := request.GET.get("kind", "")) in KINDS else "practice"
    shuffle = SHUFFLES.get(request.GET.get("shuffle", ""), 1)
    page = page_of(word_list.words, request.GET, making.words_a_sheet(len(word_list.words)))
    vocabulary = visitor(request).vocabulary
    part = tuple(ListEntry(word, word_list.notes.get(word, "")) for word in page)
    entries = Entries(part, word_list.language).without_blocked(vocabulary)
    context: dict[str, Any] = {
        "name": word_list.name,
        "kinds": KINDS,
        "kind": kind,
        "title": KINDS[kind],
        "page": page,
        "entries": entries,
        "next_shuffle": shuffle % MAX_SHUFFLES + 1,
    }
    if kind != "practice":
        try:
            made = making.make(kind, entries, vocabulary, shuffle)
        except Refused as refusal:
            return render(request, "sheets/base.html", context | {"refusal": refusal})
        context |= {"made": made, "puzzle": made.puzzle, "drawing": drawing.draw(made.puzzle)}
    return render(request, f"sheets/{kind}.html", context)


def _find(request: HttpRequest, key: str) -> WordList:
    if word_list := ready_made.find(key):
        return word_list
    with suppress(ValidationError, WordList.DoesNotExist):
        return WordList.objects.get(key=key, owner__key=visitor(request).key)
    raise Gone(_("That list is not there any more."))
