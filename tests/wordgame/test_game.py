from dataclasses import replace
from functools import reduce

import pytest

from puzzles.refusal import Refused
from puzzles.words.dictionary import Vocabulary, blocked_words, common_words
from tests.wordgame.boards import BOARD, OTHER
from wordgame.rules.board import Board
from wordgame.rules.game import MAX_REROLLS, Game, nudge, play_word, reroll
from wordgame.rules.review import review

GAME = Game((BOARD,))
UNCHECKED = replace(GAME, check_dictionary=False)
HUNT = replace(GAME, hidden=("band", "molp"))


def play(game, *words):
    return reduce(play_word, words, game)


def test_w2_the_dictionary_is_checked_by_default():
    with pytest.raises(Refused, match="not in the dictionary"):
        play(GAME, "tbcm")


def test_w2_without_the_check_any_traceable_string_counts():
    assert play(UNCHECKED, "tbcm").score == 4


@pytest.mark.parametrize("checked", [True, False])
def test_w2_blocked_words_never_count_and_are_not_repeated(checked):
    word = min(w for w in blocked_words() if len(w) == 5 and w.isalpha() and "q" not in w)
    with pytest.raises(Refused) as refusal:
        play(Game((Board(word, 5),), check_dictionary=checked), word)
    assert word not in str(refusal.value)


def test_w2_without_the_check_a_rude_word_does_not_count_inside_a_made_up_one():
    with pytest.raises(Refused, match="not allowed"):
        play(Game((Board("xbitchx", 7),), check_dictionary=False), "xbitchx")


def test_a_group_can_allow_and_block_words():
    game = replace(GAME, vocabulary=Vocabulary(frozenset({"molp"}), frozenset({"cat"})))
    assert play(game, "molp").score == 4
    with pytest.raises(Refused):
        play(game, "cat")


def test_w6_a_game_starts_at_no_points():
    assert GAME.score == 0


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "Too short"),
        ("a", "Too short"),
        ("qu", "Too short"),
        ("cab", "already played"),
        (" CAB ", "already played"),
        ("mat", None),
        ("map", "not on the board"),
        ("dad", "not on the board"),
        ("sb", "not on the board"),
        ("qit", "not on the board"),
        ("c at", "not on the board"),
        ("cät", "not on the board"),
        ("a" * 500, "not on the board"),
    ],
)
def test_w7_a_word_is_two_or_more_touching_tiles_each_used_once(typed, why):
    game = play(UNCHECKED, "cab")
    if why is None:
        assert typed in play(game, typed).found
    else:
        with pytest.raises(Refused, match=why):
            play(game, typed)


def test_w7_case_and_surrounding_spaces_are_ignored():
    assert list(play(GAME, "  BaNd\t").found) == ["band"]


def test_w8_quit_uses_three_tiles_and_scores_four():
    assert play(GAME, "quit").score == 4


def test_w8_a_word_counts_once_even_after_a_reroll():
    with pytest.raises(Refused, match="already played"):
        play(reroll(play(GAME, "cat"), OTHER), "cat")


def test_w9_a_reroll_costs_five_and_the_score_may_go_negative():
    game = reroll(play(GAME, "cat"), OTHER)
    assert (game.board, game.rerolls, game.score) == (OTHER, 1, -2)
    with pytest.raises(Refused, match="not on the board"):
        play(game, "quit")


def test_rerolls_are_bounded():
    with pytest.raises(Refused, match="no re-rolls left"):
        reroll(Game((BOARD,) * (MAX_REROLLS + 1)), OTHER)


def test_w12_the_best_word_is_the_first_played_on_a_tie():
    assert play(GAME, "cat", "quit", "band").best_word == "quit"


def test_a_hidden_word_counts_though_the_dictionary_lacks_it():
    assert not play(HUNT, "molp", "cat").hunt_complete
    assert play(HUNT, "molp", "band").hunt_complete


def test_nudges_go_through_the_words_still_hidden():
    game = nudge(play(HUNT, "band"))
    assert game.nudged == ("molp",)
    with pytest.raises(Refused, match="no more"):
        nudge(play(game, "molp"))


def test_a_hunt_cannot_be_rerolled():
    with pytest.raises(Refused, match="only one board"):
        reroll(HUNT, OTHER)


def test_every_word_of_a_review_would_have_been_accepted():
    first = play(GAME, "cat")
    game = play(reroll(first, OTHER), "dog")
    for index, before in enumerate([GAME, reroll(first, OTHER)]):
        looked_back = review(game, index)
        assert looked_back.found_of_possible == 1
        assert set(looked_back.missed) <= looked_back.possible & common_words() - {"cat", "dog"}
        assert all(word in play(before, word).found for word in looked_back.possible)


def test_the_longest_missed_words_come_first():
    lengths = [len(word) for word in review(GAME, 0).missed]
    assert lengths == sorted(lengths, reverse=True)


def test_unchecked_strings_are_not_counted_among_the_possible():
    assert review(play(UNCHECKED, "tbcm", "cat"), 0).found_of_possible == 1
