import pytest

from scrabble.boards import edits
from tests.scrabble.boards.drawing import board_of


@pytest.fixture
def saved(player):
    return edits.create(player, "Cars", board_of("Aa H CAR"))
