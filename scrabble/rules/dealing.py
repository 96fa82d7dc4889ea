"""Setting up a game (J2, J3)."""

from random import Random

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from scrabble.rules.board import Board
from scrabble.rules.game import Game, Seat
from scrabble.rules.tiles import draw, pile
from scrabble.rules.turns import carry_on

MIN_PLAYERS = 2
MAX_PLAYERS = 4
FULL_HAND = 7


def hand_size(squares: int, tiles: int, players: int) -> int:
    if tiles >= FULL_HAND * players:
        return FULL_HAND
    # 0.0195 × squares + 2.7, in whole numbers so that a half always rounds up.
    size = (195 * squares + 27_000 + 5_000) // 10_000
    return max(1, min(size - tiles % 2, tiles // players))


def check_players(board: Board, players: int) -> None:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise Refused(_("Scrabble Junior needs two, three or four players."))
    if len(board.letters) < players:
        raise Refused(
            _("This board has too few tiles for %(players)d players. Pick a bigger board.")
            % {"players": players}
        )


def deal(board: Board, players: int, rng: Random, first: int = 0) -> Game:
    check_players(board, players)
    pool = pile("".join(board.letters.values()))
    size = hand_size(board.rows * board.columns, len(pool), players)
    seats = []
    for _seat in range(players):
        hand, pool = draw(pool, size, rng)
        seats.append(Seat(hand))
    return carry_on(Game(board, tuple(seats), pool, size, turn=first), rng)
