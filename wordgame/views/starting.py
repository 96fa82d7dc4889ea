"""The ways into a game of one's own, and the way to be rid of one."""

from dataclasses import replace
from random import Random
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from puzzles.refusal import Gone
from puzzles.web.http import form_page
from puzzles.words.languages import ENGLISH
from stats.identity.visitors import own_games, visitor
from stats.models import Player, Settings
from stats.throttling.limits import NEW_GAMES
from wordgame import play, series
from wordgame.forms import StartForm, chosen_setup
from wordgame.models import WordGame
from wordgame.rules.dealing import deal
from wordgame.rules.setup import FRIENDLY
from wordgame.variants import Variant

# Any other way is by the player's own settings.
WAYS = {"friendly": FRIENDLY, "no-clock": replace(FRIENDLY, practice=True), "challenge": FRIENDLY}


@form_page
def start(request: HttpRequest) -> HttpResponse:
    """Only a game whose clock is running takes the place of the start page."""
    if request.method != "POST":
        ticking = own_games(request, WordGame, deadline__isnull=False, paused_at=None)
        latest = ticking.unfinished().first()
        if latest and not latest.is_overdue:
            return redirect(latest)
    return new(request)


@form_page
def new(request: HttpRequest) -> HttpResponse:
    own = chosen_setup(visitor(request).settings)
    if request.method != "POST":
        latest = own_games(request, WordGame).unfinished().first()
        form = StartForm(initial={"language": own.language})
        variant = Variant.of(own.in_language(ENGLISH))  # The language is shown by itself.
        context = {"variant": variant, "latest": latest, "form": form}
        return render(request, "wordgame/start.html", context)
    player, way = starter(request), request.POST.get("way", "")
    if (language := request.POST.get("language", own.language)) != own.language:
        own = chosen_setup(_remember_language(player, own.in_language(language).language))
    setup = WAYS.get(way, own).in_language(own.language)
    opening = series.new_opening(setup, deal(setup, Random(), player.vocabulary), player.vocabulary)
    return redirect(play.start_afresh(opening, player, unopened=way == "challenge"))


def _remember_language(player: Player, language: str) -> Settings:
    return Settings.objects.update_or_create({"word_language": language}, player=player)[0]


@require_POST
def discard(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = own_games(request, WordGame, pk=game_id).by_choice().first()
    if game is None:
        raise Gone(_("That game is not there any more."))
    play.discard(game)
    return redirect("stats:menu")


def starter(request: HttpRequest) -> Player:
    """The visitor as a player, with this game counted against their limit."""
    player = visitor(request).as_player()
    NEW_GAMES.spend(player.pk)
    return player
