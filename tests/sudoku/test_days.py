"""A day's puzzle stays the same, whenever it is asked for."""

from datetime import date, timedelta

import pytest
from django.utils import timezone

from sudoku import daily
from sudoku.models import DailyPuzzle, SudokuGame
from sudoku.rules.levels import Level
from tests.sudoku.games import saved_game
from tests.sudoku.grids import PUZZLE

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def test_a_daily_page_left_open_past_midnight_still_means_its_own_day(player_client, clock):
    action = f"/sudoku/day/{timezone.localdate()}/"
    assert f'action="{action}"' in player_client.get("/sudoku/today/").text
    played = player_client.post(action, {"level": "easy"}).url
    clock.shift(timedelta(days=1))
    assert player_client.post(action, {"level": "easy"}).url == played
    assert SudokuGame.objects.count() == 1


def test_a_days_puzzle_outlives_a_change_to_dealing(monkeypatch):
    first = daily.puzzle_of(date(2025, 3, 1), Level.EASY)
    monkeypatch.setattr(daily, "deal", lambda *args: PUZZLE)
    assert daily.puzzle_of(date(2025, 3, 1), Level.EASY) == first != PUZZLE


def test_a_day_that_was_played_before_days_were_stored_keeps_its_puzzle(player):
    saved_game(player, day=date(2025, 3, 1))
    assert daily.puzzle_of(date(2025, 3, 1), Level.EASY) == PUZZLE


@pytest.mark.parametrize("day", ["2025-02-30", "1999-01-01", "9999-12-31"])
def test_a_day_with_no_puzzle_says_so(client, day):
    answer = client.post(f"/sudoku/day/{day}/", {"level": "easy"})
    assert (answer.status_code, "There is no" in answer.text) == (404, True)
    assert not DailyPuzzle.objects.exists()
