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
from puzzles.web.http import form_page, warn
from wordgame import play, series
from wordgame.forms import HuntForm
from wordgame.rules.hunt import hide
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
    checked = crc32(repr([form.entries.language, *map(str, form.entries.entries)]).encode())
    is_agreed = choices["seed"] is not None and choices["checked"] in (None, checked)
    seed = choices["seed"] if is_agreed else secrets.randbits(32)
    made = hide(form.entries, Random(seed), vocabulary, small_boards=True, pause=give_way)
    # A program is told of these too, and agrees by sending the seed back.
    has_faults = made.left_out or (not form.was_checked and (form.skipped or form.unknown))
    if form.has_more_to_ask or (has_faults and not is_agreed):
        form.keep_file_as_text()
        context = {"form": form, "hunt": made, "seed": seed, "checked": checked}
        return render(request, "wordgame/hunt.html", context)
    with suppress(Refused):  # With no room for another list, the hunt is still played.
        form.keep(player)
    game = play.start_afresh(series.hunt_opening(made, vocabulary, choices["showing"]), player)
    warn(request, form.untold)
    return redirect(game)
