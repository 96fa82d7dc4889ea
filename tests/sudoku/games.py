"""Stored games for tests."""

from stats.models import Settings
from sudoku import play
from sudoku.rules.levels import Level
from tests.sudoku.grids import PUZZLE


def saved_game(player, givens=PUZZLE, level=Level.EASY, **fields):
    game = play.new_game(player, Settings.of(player), level, givens, **fields)
    game.save()
    return game


def fill_in(game, leaving=()):
    """Write the right digit in every blank but these."""
    for cell in set(game.state.unsolved) - set(leaving):
        play.enter(game, cell, game.state.solution[cell])
    game.save()
