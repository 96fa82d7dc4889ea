"""The clock goes by when each move was made, however late it arrives."""

from datetime import timedelta

import pytest
from django.utils import timezone

from stats.models import GameRecord
from tests.sudoku.games import fill_in, minutes, sit
from tests.sudoku.screen import digits, fact
from tests.support import said

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def test_a_pause_that_arrives_late_stops_the_clock_when_it_was_pressed(player, clock):
    game, pressed = sit(player), timezone.now() + minutes(1)
    clock.shift(minutes(10))
    game.move("pause", made=pressed)
    game.move("resume", made=pressed + minutes(1))
    assert game.stored.seconds == 60


def test_moves_made_offline_count_though_another_device_has_paused_since(player, clock):
    game, made = sit(player), timezone.now() + minutes(1)
    clock.shift(minutes(2))
    game.move("pause")
    clock.shift(minutes(10))
    cells = game.stored.state.unsolved[:2]
    for cell in cells:
        answer = game.move("digit", cell=cell, digit=7, made=made)
        assert fact(answer, "paused")
    assert [game.stored.state.board.digits[cell] for cell in cells] == [7, 7]
    assert (game.stored.is_paused, game.stored.seconds) == (True, 2 * 60)


def test_a_game_solved_offline_takes_the_time_that_it_took(player, clock):
    game, pressed = sit(player), timezone.now() + minutes(4)
    fill_in(game.stored)
    clock.shift(minutes(60))
    game.move("submit", made=pressed)
    assert GameRecord.objects.get().seconds == 4 * 60


def test_a_late_move_from_another_tab_counts_no_time_twice(player, clock):
    game, start = sit(player), timezone.now()
    clock.shift(minutes(5))
    game.move("note", cell=0, digit=1)
    game.move("note", cell=0, digit=2, made=start)
    assert game.stored.seconds == 5 * 60


def test_a_clock_set_back_adds_no_time_and_stops_nothing(player, clock):
    game = sit(player)
    for shift in (2, -60, 1):
        clock.shift(minutes(shift))
        game.move("note", cell=0, digit=1)
    assert game.stored.seconds == 3 * 60


@pytest.mark.parametrize("way_back", [{"action": "back"}, {"action": "fill"}])
def test_the_clock_stops_while_the_page_is_away(player, clock, way_back):
    game = sit(player)
    clock.shift(minutes(2))
    assert game.client.post(f"{game.url}away/").status_code == 204
    clock.shift(minutes(600))
    assert (fact(game.page(), "away"), fact(game.page(), "paused")) == (True, None)
    game.move(**way_back)
    clock.shift(minutes(1))
    assert game.stored.seconds == 3 * 60


def test_going_away_and_back_does_not_end_a_pause(player):
    game = sit(player)
    for action in ("pause", "away", "back"):
        game.move(action)
    assert game.stored.is_paused


def test_in_a_class_the_clock_runs_on_while_away_but_not_after_the_round_closes(player, clock):
    game = sit(player, return_url="/class/", closes_at=timezone.now() + minutes(3))
    game.move("away")
    clock.shift(minutes(10))
    assert game.stored.seconds == 3 * 60


def test_time_is_counted_once_when_moves_arrive_after_another_device_has_left(player, clock):
    game, began = sit(player), timezone.now()
    clock.shift(minutes(6))
    game.move("away", move="tablet.1")
    clock.shift(minutes(10))
    cell = game.stored.state.unsolved[0]
    for minute in (1, 5, 8):
        game.move("digit", began + minutes(minute), cell=cell, digit=minute)
    game.move("pause", began + minutes(9))
    assert game.stored.seconds == 9 * 60


@pytest.mark.parametrize("moves_at", [(1, 5, 8), (5, 8)])
def test_playing_on_offline_ends_another_devices_pause(player, clock, moves_at):
    game, began = sit(player), timezone.now()
    clock.shift(minutes(2))
    game.move("pause", move="tablet.1")
    clock.shift(minutes(7))
    cell = game.stored.state.unsolved[0]
    for minute in moves_at:
        assert not said(game.move("digit", began + minutes(minute), cell=cell, digit=minute))
    assert (game.stored.is_paused, game.stored.seconds) == (False, (2 + 4) * 60)


def test_a_move_that_ends_a_pause_brings_the_whole_board_back(player, clock):
    game, began = sit(player), timezone.now()
    clock.shift(minutes(2))
    game.move("pause", move="tablet.1")
    clock.shift(minutes(7))
    first, second = game.stored.state.unsolved[:2]
    hidden = game.move("digit", began + minutes(1), cell=first, digit=1)
    assert not any(digits(hidden))
    in_step = {"version": hidden["Row-Version"]}
    answer = game.move("digit", began + minutes(5), cell=second, digit=2, **in_step)
    assert digits(answer) == game.stored.state.board.digits


def test_an_earlier_pause_that_arrives_late_has_no_time_counted_twice(player, clock):
    game, began = sit(player), timezone.now()
    clock.shift(minutes(5))
    game.move("pause", move="tablet.1")
    clock.shift(minutes(5))
    game.move("pause", began + minutes(1), move="phone.1")
    game.move("fill", began + minutes(2), move="laptop.1")
    assert (game.stored.is_paused, game.stored.seconds) == (True, 5 * 60)


def test_a_move_that_did_not_wait_leaves_a_pause_alone(player, clock):
    game = sit(player)
    game.move("pause")
    clock.shift(minutes(1))
    assert "paused" in said(game.move("fill", timezone.now() - timedelta(seconds=1)))
