"""Making a hunt from a list."""

import secrets
from random import Random
from zlib import crc32

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from puzzles.web.forms import showing_refusal
from puzzles.web.http import form_page, posted
from puzzles.words.lists import read_word_list
from stats.identity.visitors import visitor
from wordgame import play, series
from wordgame.forms import HuntForm
from wordgame.rules.hunt import hide
from wordgame.views.starting import starter


@form_page
def hunt(request: HttpRequest) -> HttpResponse:
    form = HuntForm(posted(request))
    if form.is_valid():
        with showing_refusal(form, "words"):
            return _make_hunt(request, form)
    return render(request, "wordgame/hunt.html", {"form": form})


def _make_hunt(request: HttpRequest, form: HuntForm) -> HttpResponse:
    """Start the hunt, but first show the player any words that are left out or look wrong."""
    vocabulary = visitor(request).vocabulary
    listed = read_word_list(form.cleaned_data["words"], vocabulary)
    if not listed.words:
        form.add_error("words", [_("There are no words to hide."), *map(str, listed.skipped)])
        return render(request, "wordgame/hunt.html", {"form": form})

    player = starter(request)
    seed, checked = form.cleaned_data["seed"], crc32(repr(listed).encode())
    is_agreed = seed is not None and form.cleaned_data["checked"] in (None, checked)
    seed = seed if is_agreed else secrets.randbits(32)
    made = hide(listed.words, Random(seed), vocabulary, small_boards=True)
    unknown = [word for word in made.words if not vocabulary.accepts(word)]
    if not is_agreed and (made.left_out or listed.skipped or unknown):
        remarks = {"hunt": made, "skipped": listed.skipped, "unknown": unknown}
        context = {"form": form, "seed": seed, "checked": checked, **remarks}
        return render(request, "wordgame/hunt.html", context)
    opening = series.hunt_opening(made, vocabulary, form.cleaned_data["showing"])
    return redirect(play.start_afresh(opening, player))
