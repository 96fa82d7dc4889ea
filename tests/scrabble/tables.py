"""Tables for tests that go through the site."""

from django.urls import reverse

from scrabble import play
from scrabble.models import Occupant, ScrabbleGame
from stats.models import Player
from tests.scrabble.games import game_from
from tests.support import client_of, send_move


def seat_for(who):
    """A player, a computer level, or None for a seat that is still free."""
    return Occupant(player=who) if isinstance(who, Player) else Occupant(computer=who or "")


def table_with(sitters, picture, *hands, return_url="", **state):
    """A stored game in the position that `game_from` draws."""
    position = game_from(picture, *hands, **state)
    game = play.start(position.board, "Test", list(map(seat_for, sitters)), return_url=return_url)
    play.move_on(game, position)
    game.save()
    return game


def fresh(game):
    return ScrabbleGame.objects.get(pk=game.pk)


def act(player, game, action, **values):
    url = reverse("scrabble:move", args=[game.pk])
    return send_move(client_of(player), url, action=action, **values)


def poll(player, game, version=None, route="scrabble:poll"):
    """Ask for news, as a page that shows this version (or else the latest) does."""
    version = fresh(game).version if version is None else version
    url = reverse(route, args=[game.pk])
    return client_of(player).get(url, {"version": version}, headers={"HX-Request": "true"})


def page_of(player, game):
    return client_of(player).get(game.get_absolute_url())
