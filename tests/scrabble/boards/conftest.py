import pytest

from scrabble.boards import authoring
from tests.scrabble.boards.drawing import board_of


@pytest.fixture
def saved(player):
    return authoring.create(player, "Cars", board_of("Aa H CAR"))
