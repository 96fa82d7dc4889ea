from random import Random

import pytest

from puzzles.refusal import Refused
from scrabble.rules.dealing import deal, hand_size
from tests.scrabble.games import ANIMALS, board_from


@pytest.mark.parametrize("players", [2, 3, 4])
def test_j2_there_is_one_tile_for_each_letter_cell(players):
    board = board_from(ANIMALS)
    game = deal(board, players, Random(1))
    assert [len(seat.hand) for seat in game.seats] == [7] * players
    tiles = game.pool + "".join(seat.hand for seat in game.seats)
    assert sorted(tiles) == sorted(letter for letter in ANIMALS if letter.isalpha())


@pytest.mark.parametrize("players", [0, 1, 5])
def test_j2_a_game_has_two_to_four_players(players):
    with pytest.raises(Refused, match="two, three or four"):
        deal(board_from(ANIMALS), players, Random(1))


def test_j2_a_board_with_fewer_tiles_than_players_is_refused():
    board = board_from("C A T")
    assert [len(seat.hand) for seat in deal(board, 3, Random(1)).seats] == [1, 1, 1]
    with pytest.raises(Refused, match="too few tiles for 4 players"):
        deal(board, 4, Random(1))


@pytest.mark.parametrize(
    ("rows", "columns", "tiles", "players", "hand"),
    [
        (6, 8, 22, 3, 7),
        (6, 8, 22, 4, 4),
        (6, 6, 17, 3, 2),
        (15, 15, 13, 2, 6),
        (20, 20, 16, 3, 5),
        (6, 8, 14, 2, 7),
        (1, 3, 3, 3, 1),
    ],
)
def test_j3_hand_size(rows, columns, tiles, players, hand):
    assert hand_size(rows * columns, tiles, players) == hand


def test_any_seat_can_start():
    assert deal(board_from(ANIMALS), 3, Random(1), first=2).turn == 2
