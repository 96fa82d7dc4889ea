"""The computer player. It sees only what everyone sees, and makes one move at a time."""

from enum import StrEnum
from random import Random

from scrabble.rules.board import Cell
from scrabble.rules.game import TILES_PER_TURN, Game
from scrabble.rules.tiles import holds
from scrabble.rules.turns import cover, exchange, place

# What an unfinished word is worth, in points, to a player who could finish it in one turn.
WITHIN_RIVALS_REACH = -0.8
WITHIN_OWN_REACH = 0.5
WITHIN_REACH_OF_A_DRAW = -0.15
# Squares weighed for each tile. An uploaded board of tiny words can offer hundreds.
MAX_OPTIONS = 8


class Level(StrEnum):
    EASY = "easy"
    CLEVER = "clever"


def move(game: Game, level: Level, rng: Random) -> Game:
    """Place one tile, or make the exchange that is due."""
    if game.to_exchange:
        tiles = rng.sample(game.hand, len(game.hand))
        if level is Level.CLEVER:
            tiles.sort(key=lambda letter: _usefulness(game, letter))
        return exchange(game, "".join(tiles[: game.to_exchange]), rng)
    cells = rng.sample(game.playable, min(len(game.playable), MAX_OPTIONS))
    cell = max(cells, key=lambda cell: _outlook(game, cell)) if level is Level.CLEVER else cells[0]
    return place(game, game.board.letters[cell], cell, rng)


def _outlook(game: Game, cell: Cell) -> float:
    """How well the turn can end after covering this cell."""
    game = cover(game, cell)
    if second_cells := game.playable[:MAX_OPTIONS]:
        return max(_outlook(game, second) for second in second_cells)
    return game.seats[game.turn].points + sum(_worth(game, gap) for gap in _gaps(game))


def _worth(game: Game, gap: str) -> float:
    if not 0 < len(gap) <= TILES_PER_TURN:
        return 0
    if any(holds(seat.hand, gap) for number, seat in enumerate(game.seats) if number != game.turn):
        return WITHIN_RIVALS_REACH
    return WITHIN_OWN_REACH if holds(game.hand, gap) else WITHIN_REACH_OF_A_DRAW


def _usefulness(game: Game, letter: str) -> float:
    """Tiles that end a word are worth keeping, and the more so the nearer it is to its end."""
    return sum(1 / len(gap) for gap in _gaps(game) if gap.endswith(letter))


def _gaps(game: Game) -> list[str]:
    """The letters that each word still lacks."""
    return [
        "".join([letter for cell, letter in word.letters.items() if cell not in game.covered])
        for word in game.board.words
    ]
