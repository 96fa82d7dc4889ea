from random import Random

import pytest

from puzzles.refusal import Refused
from scrabble.rules import turns
from scrabble.rules.board import Cell
from scrabble.rules.game import Action
from tests.scrabble.games import game_from


def play(game, *moves):
    """Place tiles, each written as its letter and position: "C Aa"."""
    for move in moves:
        letter, position = move.split()
        game = turns.place(game, letter, Cell.parse(position), Random(0))
    return game


def playable(game):
    return [cell.label for cell in game.playable]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("T Ac", "earlier letters"),
        ("T Ab", "needs the letter A, not T"),
        ("S Ad", "no S in your hand"),
        ("C Aa", "already covered"),
        ("A Ae", "no letter at Ae"),
        ("A Tt", "no letter at Tt"),
    ],
)
def test_j4_a_tile_covers_only_the_same_letter_first_in_its_word(move, reason):
    game = game_from("c A T S .", "AT", "S")
    assert playable(game) == ["Ab"]
    with pytest.raises(Refused, match=reason):
        play(game, move)


def test_j4_at_a_crossing_being_first_in_either_word_is_enough():
    game = game_from(
        """
        C A T
        . N .
        . T .""",
        "AT",
        "CNT",
    )
    assert Cell.parse("Ab") in play(game, "A Ab").covered


def test_j4_letters_covered_by_a_crossing_word_are_skipped():
    game = game_from(
        """
        c a T
        . N .
        . T .""",
        "T",
        "NT",
    )
    assert playable(game) == ["Ac"]


def test_j5_a_player_who_can_play_must():
    game = game_from("C A T S", "CA", "T", pool="S")
    for state in (game, play(game, "C Aa")):
        with pytest.raises(Refused, match="tile that fits"):
            turns.exchange(state, "A", Random(0))


def test_j5_a_turn_has_at_most_two_tiles():
    game = play(game_from("C A T S", "CAT", "", pool="S"), "C Aa")
    assert game.turn == 0
    game = play(game_from("P L A N E T", "PLA", "N", pool="ETZ"), "P Aa", "L Ab")
    assert (game.turn, game.played) == (1, 0)


def test_j5_a_first_tile_that_leaves_no_second_move_is_allowed():
    game = game_from(
        """
        C A T
        . . .
        C O W""",
        "CA",
        "CO",
        pool="TW",
    )
    assert playable(play(game, "C Aa")) == ["Ab"]
    assert play(game, "C Ca").to_exchange == 1


def test_j5_a_tile_drawn_this_turn_cannot_be_played():
    game = play(game_from("A H H H", "A", "H", pool="HH"), "A Aa")
    assert game.hand == "H"
    with pytest.raises(Refused, match="can’t play a tile now"):
        play(game, "H Ab")


def test_j5_nothing_is_drawn_between_the_two_tiles():
    game = play(game_from("C A T S", "CA", "T", pool="S"), "C Aa")
    assert (game.hand, game.pool) == ("A", "S")


@pytest.mark.parametrize(("other", "pool", "drawn"), [("A", "NET", 2), ("ANE", "T", 1)])
def test_j6_the_player_draws_as_many_as_were_played_as_far_as_the_pool_goes(other, pool, drawn):
    game = play(game_from("P L A N E T", "PL", other, pool=pool), "P Aa", "L Ab")
    assert (len(game.seats[0].hand), len(game.pool)) == (drawn, len(pool) - drawn)


@pytest.mark.parametrize(
    ("hand", "other", "pool", "count"),
    [("ET", "P", "LAN", 2), ("ET", "PLA", "N", 1), ("T", "PL", "ANE", 1)],
)
def test_j7_with_nothing_played_two_are_exchanged_if_pool_and_hand_allow(hand, other, pool, count):
    game = turns.carry_on(game_from("P L A N E T", hand, other, pool=pool), Random(0))
    assert (game.turn, game.to_exchange) == (0, count)


def test_j7_with_one_played_one_is_exchanged_after_the_draw():
    game = play(game_from("P L A N E T", "PT", "L", pool="ANE"), "P Aa")
    assert (game.turn, game.to_exchange, len(game.hand)) == (0, 1, 2)


@pytest.mark.parametrize("seed", range(5))
def test_j7_new_tiles_are_drawn_before_the_chosen_ones_go_back(seed):
    game = game_from("P L A N E T", "NET", "P", pool="LA", to_exchange=2)
    game = turns.exchange(game, "TN", Random(seed))
    assert (game.seats[0].hand, game.pool, game.turn) == ("AEL", "NT", 1)


@pytest.mark.parametrize(
    ("tiles", "reason"), [("N", "Choose 2 tiles"), ("NN", "own hand"), ("PL", "own hand")]
)
def test_j7_only_the_right_number_of_own_tiles_is_exchanged(tiles, reason):
    game = game_from("P L A N E T", "NET", "P", pool="LA", to_exchange=2)
    with pytest.raises(Refused, match=reason):
        turns.exchange(game, tiles, Random(0))


def test_j7_with_an_empty_pool_the_turn_just_ends():
    game = turns.carry_on(game_from("C A T", "T", "CA"), Random(0))
    assert (game.turn, game.to_exchange, game.log[-1].action) == (1, 0, Action.PASSED)


def test_j8_one_tile_can_finish_two_words():
    game = game_from(
        """
        . . h
        . . a
        c a T""",
        "T",
        "",
    )
    game = play(game, "T Cc")
    assert game.scores == (2, 0)
    assert game.log[-1].words == ("CAT", "HAT")


def test_j8_the_finishing_tile_need_not_be_the_last_letter():
    game = game_from(
        """
        c A t
        . . O
        . . P""",
        "A",
        "OP",
    )
    assert play(game, "A Ab").seats[0].words == ("CAT",)


def test_j9_the_game_ends_with_the_last_tile_and_ties_are_shared():
    game = play(game_from("g O . u P", "O", "P"), "O Ab")
    assert not game.is_over
    game = play(game, "P Ae")
    assert game.is_over
    assert game.winners == [0, 1]
    with pytest.raises(Refused, match="over"):
        play(game, "P Ae")


def test_j9_a_round_without_a_move_does_not_end_the_game():
    game = game_from("C A T", "A", "T", pool="C", to_exchange=1)
    game = turns.exchange(turns.exchange(game, "A", Random(0)), "T", Random(0))
    assert not game.is_over
    assert playable(game) == ["Aa"]


def test_j9_a_leavers_tiles_go_back_and_an_empty_hand_draws_them():
    game = turns.leave(game_from("C A T", "CAT", "", ""), 0, Random(0))
    assert (game.seats[0].hand, game.turn, len(game.hand), len(game.pool)) == ("", 1, 2, 1)


def test_leaving_out_of_turn_does_not_disturb_the_turn():
    game = turns.leave(play(game_from("C A T", "CA", "T"), "C Aa"), 1, Random(0))
    assert (game.turn, game.played, game.pool) == (0, 1, "T")
    with pytest.raises(Refused, match="already left"):
        turns.leave(game, 1, Random(0))


def test_a_player_who_left_does_not_win():
    game = play(game_from("g O . u P", "O", "P"), "O Ab")
    assert play(turns.leave(game, 0, Random(0)), "P Ae").winners == [1]


def test_a_player_skipped_in_mid_turn_still_draws():
    game = turns.skip(play(game_from("C A T S", "CA", "T", pool="S"), "C Aa"), Random(0))
    assert game.seats[0].hand == "AS"


def test_a_player_skipped_twice_running_gives_their_tiles_back():
    game = turns.skip(game_from("C A T", "C", "AT"), Random(0))
    assert (game.turn, game.hand) == (0, "C")  # The other player could only pass.
    game = turns.skip(game, Random(0))
    assert (game.turn, game.seats[0].hand, game.pool) == (1, "", "C")
