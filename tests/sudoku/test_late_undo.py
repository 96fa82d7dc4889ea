"""An Undo takes back nothing from another device that its own page had not shown."""

import pytest
from django.utils import timezone

from sudoku.models import SudokuGame
from tests.sudoku.games import minutes, sit
from tests.sudoku.grids import FIRST
from tests.support import said

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def test_an_undo_made_offline_takes_back_nothing_from_another_device(player, clock):
    game, made = sit(player, FIRST), timezone.now()
    clock.shift(minutes(1))
    game.move("digit", cell=0, digit=7, move="tablet.1")
    assert "just changed" in said(game.move("undo", made, move="phone.1"))
    assert game.stored.state.board.digits[0] == 7
    game.move("undo", move="phone.2")
    assert game.stored.state.board.digits[0] == 0


@pytest.mark.parametrize("action", ["pause", "back", "away", "explain"])
def test_an_undo_made_offline_counts_if_another_device_left_the_board_alone(player, clock, action):
    game, made = sit(player, FIRST), timezone.now()
    clock.shift(minutes(1))
    game.move(action, move="tablet.1")
    game.move("digit", made, cell=0, digit=8, move="phone.1")
    assert not said(game.move("undo", made, move="phone.2"))
    assert game.stored.state.board.digits[0] == 0


def test_another_devices_edit_is_spared_though_it_paused_afterwards(player, clock):
    game, made = sit(player, FIRST), timezone.now()
    clock.shift(minutes(1))
    game.move("digit", cell=0, digit=7, move="tablet.1")
    game.move("pause", move="tablet.2")
    assert "just changed" in said(game.move("undo", made, move="phone.1"))
    assert game.stored.state.board.digits[0] == 7


def test_an_undo_queued_behind_other_moves_spares_another_devices_too(player, clock):
    game, made = sit(player, FIRST), timezone.now()
    clock.shift(minutes(1))
    game.move("digit", cell=0, digit=7, move="tablet.1")
    game.move("digit", made, cell=0, digit=8, move="phone.1")
    for number in (2, 3):
        game.move("undo", made, move=f"phone.{number}")
    assert game.stored.state.board.digits[0] == 8


def test_an_undo_takes_back_a_move_left_unsent_before_a_reload(player, clock):
    game, made = sit(player, FIRST), timezone.now()
    SudokuGame.objects.update(receipts=[["release1", 4]])
    clock.shift(minutes(2))
    game.move("digit", made, cell=0, digit=7, move="before.1")
    game.move("undo", made + minutes(1), move="after.1")
    assert game.stored.state.board.digits[0] == 0


def test_the_latest_edit_is_spared_however_many_older_ones_arrive_after_it(player, clock):
    game, made = sit(player, FIRST), timezone.now()
    clock.shift(minutes(1))
    game.move("digit", cell=0, digit=7, move="tablet.1")
    for page in ("laptop", "desktop", "phone"):
        game.move("note", made, cell=1, digit=1, move=f"{page}.1")
    assert "just changed" in said(game.move("undo", made, move="phone.2"))


@pytest.mark.parametrize("action", ["undo", "redo"])
def test_a_page_left_open_is_shown_another_devices_edit_before_changing_it(player, clock, action):
    game = sit(player, FIRST)
    game.move("digit", cell=0, digit=7, move="laptop.1")
    seen = game.stored.version
    game.move("digit", cell=0, digit=8, move="phone.1")
    if action == "redo":
        game.move("undo", move="phone.2")
    clock.shift(minutes(1))
    board = game.stored.state.board
    assert "just changed" in said(game.move(action, move="laptop.2", version=seen))
    assert game.stored.state.board == board
    seen = game.stored.version
    game.move("away", move="phone.3")
    assert not said(game.move(action, move="laptop.3", version=seen))
    assert game.stored.state.board != board


def test_an_edit_that_arrives_late_is_shown_before_it_is_taken_back(player, clock):
    game, made = sit(player, FIRST), timezone.now()
    clock.shift(minutes(1))
    for page in ("laptop", "reloaded"):
        game.move("note", cell=1, digit=1, move=f"{page}.1")
    seen = game.stored.version
    game.move("digit", made, cell=0, digit=7, move="phone.1")
    assert "just changed" in said(game.move("undo", move="reloaded.2", version=seen))
    assert game.stored.state.board.digits[0] == 7
