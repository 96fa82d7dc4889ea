"""Stored games on known boards."""

from random import Random

from django.urls import reverse

from puzzles.words.dictionary import STANDARD
from puzzles.words.entries import Entries, ListEntry
from tests.support import client_of, send_move
from tests.wordgame.boards import BOARD
from wordgame import play, series
from wordgame.rules.hunt import hide
from wordgame.rules.setup import Setup


def start(player, board=BOARD, hidden=(), **choices):
    setup = Setup(size=board.columns, **choices)
    return play.start(series.new_opening(setup, board, STANDARD, hidden), player)


def start_hunt(player, *words, showing="words", language="en", minutes=0):
    """Each word is a written form, or that and its note."""
    entries = [ListEntry(*word) if isinstance(word, tuple) else ListEntry(word) for word in words]
    vocabulary = STANDARD.in_language(language)
    hunt = hide(Entries(tuple(entries), language), Random(1), vocabulary, small_boards=True)
    return play.start(series.hunt_opening(hunt, vocabulary, showing, minutes), player)


def page_of(game):
    return client_of(game.player).get(game.get_absolute_url(), follow=True).text


def at(moment):
    """A move's `at`."""
    return round(moment.timestamp() * 1000)


def send(game, action, **values):
    """Make a move as the game's player, and bring `game` up to date."""
    url = reverse("wordgame:move", args=[game.pk])
    values.setdefault("version", game.version)
    response = send_move(client_of(game.player), url, action=action, **values)
    game.refresh_from_db()
    return response


def spell(game, *words):
    return [send(game, "word", word=word) for word in words][-1]


def finished(player, *words, **choices):
    game = start(player, **choices)
    for word in words:
        spell(game, word)
    send(game, "end")
    return game
