"""What a hunt takes for nearly one of its words."""

import pytest

from puzzles.refusal import Refused
from puzzles.words.dictionary import STANDARD
from wordgame.rules.board import Board
from wordgame.rules.game import Game, is_near_miss, play_word
from wordgame.rules.review import review


@pytest.mark.parametrize(("typed", "is_near"), [("Ei", True), ("SÜSS", True), ("Kuh", False)])
def test_a_noun_without_its_article_and_ss_for_eszett_are_near(typed, is_near):
    game = Game((Board.parse("DASE/KUHI"),), hidden=("das Ei", "süß"))
    assert is_near_miss(game, typed) == is_near


def test_a_hidden_noun_without_its_article_is_no_extra_word():
    german = STANDARD.in_language("de")
    game = Game((Board.parse("DIEK/ASHU"),), vocabulary=german, hidden=("die Kuh", "das"))
    with pytest.raises(Refused, match="with its article"):
        play_word(game, "Kuh")
    game = play_word(game, "die Kuh")
    with pytest.raises(Refused, match="already played"):
        play_word(game, "kuh")
    assert "Kuh" not in review(game, 0).possible


def test_the_english_verb_die_is_no_article():
    game = Game((Board.parse("DIEO/ASTU"),), hidden=("die out",))
    assert "out" in play_word(game, "out").found
