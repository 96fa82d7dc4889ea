"""The ways into a game: alone, with a spelling list, or from a friend's link."""

import secrets
from random import Random
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from puzzles.refusal import Refused
from puzzles.web.forms import showing_refusal
from puzzles.web.http import form_page, posted
from puzzles.words.lists import read_word_list
from stats.identity.visitors import own_games, visitor
from stats.models import Player
from stats.throttling.limits import NEW_GAMES
from wordgame import play, series
from wordgame.forms import HuntForm, chosen_setup
from wordgame.models import WordGame
from wordgame.rules.dealing import deal
from wordgame.rules.hunt import hide
from wordgame.variants import Variant


@form_page
def start(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        latest = own_games(request, WordGame).unfinished().first()
        if latest and not latest.is_overdue:
            return redirect(latest)
    return new(request)


@form_page
def new(request: HttpRequest) -> HttpResponse:
    setup = chosen_setup(visitor(request).settings)
    if request.method != "POST":
        return render(request, "wordgame/start.html", {"variant": Variant.of(setup)})
    player = _starter(request)
    board = deal(setup, Random(), player.vocabulary)
    return redirect(play.start(series.new_opening(setup, board, player.vocabulary), player))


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

    player = _starter(request)
    agreed_seed = form.cleaned_data["seed"]
    seed = secrets.randbits(32) if agreed_seed is None else agreed_seed
    made = hide(listed.words, Random(seed), vocabulary)
    unknown = [word for word in made.words if not vocabulary.accepts(word)]
    if agreed_seed is None and (made.left_out or listed.skipped or unknown):
        remarks = {"hunt": made, "seed": seed, "skipped": listed.skipped, "unknown": unknown}
        return render(request, "wordgame/hunt.html", {"form": form, **remarks})
    opening = series.new_opening(made.setup(), made.board, vocabulary, made.words)
    return redirect(play.start(opening, player))


@form_page
def challenge(request: HttpRequest, series_id: UUID) -> HttpResponse:
    first = WordGame.objects.by_choice().filter(series=series_id).order_by("started_at").first()
    if first is None:
        raise Http404
    if played := own_games(request, WordGame, series=series_id).first():
        return redirect(played)
    if any(map(visitor(request).vocabulary.blocks, first.hidden)):
        raise Refused(_("That hunt has a word that is not allowed here."))
    if request.method != "POST":
        context = {"variant": Variant.of_game(first), "to_beat": series.standings(first)[0].state}
        return render(request, "wordgame/challenge.html", context)
    player = _starter(request)
    return redirect(play.start(series.opening_of(first, player.vocabulary.blocked), player))


def _starter(request: HttpRequest) -> Player:
    player = visitor(request).as_player()
    NEW_GAMES.spend(player.pk)
    return player
