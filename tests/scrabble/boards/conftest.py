import pytest
from django.urls import reverse

from scrabble.boards import authoring
from tests.scrabble.boards.drawing import board_of
from tests.support import send_move


@pytest.fixture
def saved(player):
    return authoring.create(player, "Cars", board_of("Aa H CAR"))


@pytest.fixture
def act(player_client, saved):
    def act(action, line="", **values):
        values |= dict(zip(["position", "direction", "word"], line.split(), strict=False))
        url = reverse("scrabble:board-move", args=[saved.pk])
        response = send_move(player_client, url, action=action, **values)
        saved.refresh_from_db()
        return response

    return act
