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
from stats.identity.visitors import own_games, visitor
from stats.models import Player
from stats.throttling.limits import NEW_GAMES
from wordgame import play, series
from wordgame.forms import chosen_setup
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
        context = {"variant": Variant.of(own), "latest": latest}
        return render(request, "wordgame/start.html", context)
    player, way = starter(request), request.POST.get("way", "")
    setup = WAYS.get(way, own)
    opening = series.new_opening(setup, deal(setup, Random(), player.vocabulary), player.vocabulary)
    return redirect(play.start_afresh(opening, player, unopened=way == "challenge"))


@require_POST
def discard(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = own_games(request, WordGame, pk=game_id).by_choice().first()
    if game is None:
        raise Gone(_("That game is not there any more."))
    play.discard(game)
    return redirect("stats:menu")


def starter(request: HttpRequest) -> Player:
    """The visitor as a player, who spends one of the day's new games."""
    player = visitor(request).as_player()
    NEW_GAMES.spend(player.pk)
    return player
