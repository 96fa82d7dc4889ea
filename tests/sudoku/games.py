"""Stored games for tests."""

from dataclasses import replace
from datetime import timedelta
from itertools import count
from random import Random

from django.utils import timezone

from stats.models import Settings
from sudoku import play
from sudoku.models import SudokuGame, WorksheetSet
from sudoku.rules import game as rules
from sudoku.rules.dealing import deal
from sudoku.rules.grid import from_line
from sudoku.rules.levels import Level
from sudoku.rules.solver import only_solution
from tests.sudoku.grids import LINE, PUZZLE
from tests.support import client_of, send_move


def saved_game(player, givens=PUZZLE, level=Level.EASY, **fields):
    game = play.new_game(player, Settings.of(player), level, givens, **fields)
    game.save()
    return game


def fill_in(game, leaving=()):
    """Write the right digit in every blank but these."""
    for cell in set(game.state.unsolved) - set(leaving):
        play.enter(game, cell, game.state.solution[cell])
    game.save()


def game_at_a_chain(player):
    """An Expert game, played until its next step has four links or more."""
    state = next(filter(None, map(_until_a_chain, count())))
    game = saved_game(player, state.board.givens, Level.EXPERT)
    game.store(replace(state, hints=0))
    game.save()
    return game


def _until_a_chain(seed):
    givens = deal(Level.EXPERT, Random(seed))
    state = rules.new_game(givens, only_solution(givens))
    while (advice := rules.next_advice(state)) and len(advice.lesson.chain) < 4:
        state = rules.follow(rules.explain(state))
    return advice and state


def saved_worksheets():
    fields = {"level": "easy", "lines": [LINE], "per_page": 1, "answers": True, "pictures": False}
    return WorksheetSet.objects.create(**fields)


class Sitting:
    """A player at a game, over HTTP."""

    def __init__(self, game):
        self.pk, self.url, self.client = game.pk, game.get_absolute_url(), client_of(game.player)

    @property
    def stored(self):
        return SudokuGame.objects.get(pk=self.pk)

    def page(self):
        return self.client.get(self.url)

    def move(self, action, made=None, **values):
        if made:
            values["at"] = round(made.timestamp() * 1000)
        return send_move(self.client, f"{self.url}move/", action=action, **values)


def sit(player, line=LINE, **fields):
    return Sitting(saved_game(player, from_line(line), running_since=timezone.now(), **fields))


def minutes(count):
    return timedelta(minutes=count)
