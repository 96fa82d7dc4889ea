"""What a hunt takes for nearly one of its words."""

import pytest

from wordgame.rules.board import Board
from wordgame.rules.game import Game, is_near_miss


@pytest.mark.parametrize(("typed", "is_near"), [("Ei", True), ("SÜSS", True), ("Kuh", False)])
def test_a_noun_without_its_article_and_ss_for_eszett_are_near(typed, is_near):
    game = Game((Board.parse("DASE/KUHI"),), hidden=("das Ei", "süß"))
    assert is_near_miss(game, typed) == is_near
