"""Making a hunt from a list, which is kept for another day."""

import secrets
from contextlib import suppress
from random import Random
from zlib import crc32

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from puzzles.refusal import Refused
from puzzles.serving.pacing import give_way
from puzzles.web.forms import showing_refusal
from puzzles.web.http import form_page
from puzzles.words.dictionary import Vocabulary, accepted_words
from wordgame import play, series
from wordgame.forms import HuntForm
from wordgame.rules.hunt import Hunt, hide
from wordgame.views.starting import starter


@form_page
def hunt(request: HttpRequest) -> HttpResponse:
    form = HuntForm.of(request)
    if form.is_valid():
        with showing_refusal(form, "words"):
            return _make_hunt(request, form)
    return render(request, "wordgame/hunt.html", {"form": form})


def _make_hunt(request: HttpRequest, form: HuntForm) -> HttpResponse:
    """Start the hunt, but first show the player any words that are left out or look wrong."""
    player, choices = starter(request), form.cleaned_data
    vocabulary = player.vocabulary.in_language(form.entries.language)
    checked = crc32(repr(form.entries).encode())
    is_agreed = choices["seed"] is not None and choices["checked"] in (None, checked)
    seed = choices["seed"] if is_agreed else secrets.randbits(32)
    made = hide(form.entries, Random(seed), vocabulary, small_boards=True, pause=give_way)
    # A stored list was checked when it was made.
    unknown = [] if form.word_list else _unknown(made, vocabulary)
    if not is_agreed and (made.left_out or form.skipped or unknown):
        if choices["file"]:
            _show_as_text(form)
        remarks = {"hunt": made, "skipped": form.skipped, "unknown": unknown}
        context = {"form": form, "seed": seed, "checked": checked, **remarks}
        return render(request, "wordgame/hunt.html", context)
    with suppress(Refused):  # With no room for another list, the hunt is still played.
        form.keep(player)
    return redirect(
        play.start_afresh(series.hunt_opening(made, vocabulary, choices["showing"]), player)
    )


def _unknown(made: Hunt, vocabulary: Vocabulary) -> list[str]:
    """Likely misspellings. The dictionary has no names, contractions or phrases."""
    if not accepted_words(vocabulary.language):
        return []
    words = [word for word in made.words if word.isalpha()]
    # In a list with no word in lower case, a capital marks no name.
    plain = [word for word in words if word.islower()] or words
    return [word for word in plain if not vocabulary.accepts(word.lower())]


def _show_as_text(form: HuntForm) -> None:
    """A browser doesn't send a file twice, so its words go in the box, where they can be mended."""
    lines = (f"{entry.written}\t{entry.note}".strip() for entry in form.entries.entries)
    form.data = {name: form.data[name] for name in form.data} | {"words": "\n".join(lines)}
