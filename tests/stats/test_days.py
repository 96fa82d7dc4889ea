"""The menu's day, streaks and the calendar."""

import re
from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from stats.days import seconds_left_in
from stats.diary import streak_of
from stats.identity.merging import merge
from stats.models import Player
from sudoku import play
from sudoku.models import DailyPuzzle
from sudoku.rules.levels import Level
from tests.sudoku.games import saved_game
from wordgame.models import DailyBoard


@pytest.fixture
def clock(settings):
    """Sets the time, given in UTC, of a site in Berlin."""
    settings.TIME_ZONE = "Europe/Berlin"
    with time_machine.travel(datetime(2026, 6, 1, 10, tzinfo=UTC).timestamp(), tick=False) as time:
        yield lambda text: time.move_to(datetime.fromisoformat(f"{text}Z").timestamp())


def begin(player, day=None):
    game = saved_game(player)
    game.day = day or timezone.localdate()
    game.save()
    return game


def solve(game):
    game.position["solved"], game.finished_at = True, timezone.now()
    game.save()


def solve_at(clock, player, *moments):
    for moment in moments:
        clock(moment)
        solve(begin(player))


def words_of(response):
    return " ".join(re.sub("<[^>]+>", " ", response.text).split())


def test_a_streak_turns_at_the_sites_midnight(clock, player):
    solve_at(clock, player, "2026-06-01T21:59", "2026-06-01T22:01")
    assert streak_of(player).length == 2


def test_a_puzzle_begun_before_midnight_and_finished_after_counts_for_its_day(clock, player):
    clock("2026-06-01T21:58")
    game = begin(player)
    clock("2026-06-01T22:10")
    assert streak_of(player).length == 0
    solve(game)
    assert (streak_of(player).length, streak_of(player).has_today) == (1, False)


@pytest.mark.parametrize(
    ("moments", "hours"),
    [
        # 23:59 on Saturday, both ends of Sunday, and 00:01 on Monday.
        (["2026-03-28T22:59", "2026-03-28T23:00", "2026-03-29T21:59", "2026-03-29T22:01"], 23),
        (["2026-10-24T21:59", "2026-10-24T22:00", "2026-10-25T22:59", "2026-10-25T23:01"], 25),
    ],
)
def test_a_streak_counts_dates_through_a_change_of_summer_time(clock, player, moments, hours):
    lengths = []
    for moment in moments:
        solve_at(clock, player, moment)
        lengths.append(streak_of(player).length)
    assert lengths == [1, 2, 2, 3]
    clock(moments[1])
    assert seconds_left_in(timezone.localdate()) == hours * 3600


def test_a_missed_day_ends_a_streak_and_playing_it_later_does_not_mend_it(
    clock, player, player_client
):
    solve_at(clock, player, "2026-06-01T10:00", "2026-06-02T10:00")
    clock("2026-06-03T21:59")
    assert "2 days in a row Keep it going" in words_of(player_client.get("/"))
    clock("2026-06-03T22:00")
    assert "start a streak" in words_of(player_client.get("/"))
    solve(begin(player, date(2026, 6, 3)))
    solve(begin(player))
    assert (streak_of(player).length, streak_of(player).longest) == (1, 2)
    month = words_of(player_client.get("/calendar/"))
    assert "2 June Done on the day 3 June Done later 4 June Done on the day 5 6" in month


def test_a_sudoku_that_was_given_up_or_is_no_days_adds_nothing(clock, player, player_client):
    begin(player)
    play.discard(player.sudoku_games.all())
    solve(saved_game(player))
    assert streak_of(player).length == 0
    assert "Not solved" in words_of(player_client.get("/"))


def test_merged_players_have_one_streak_and_keep_what_was_done(clock, player, player_client):
    other = Player.objects.create()
    solve_at(clock, player, "2026-06-01T10:00")
    clock("2026-06-02T09:00")
    begin(player)
    solve_at(clock, other, "2026-06-02T10:00")
    merge(other, into=player)
    assert re.search("2 days in a row .* Done 0:00", words_of(player_client.get("/")))
    assert "Solved in 0:00" in words_of(player_client.get("/sudoku/today/"))
    assert play.start_daily(player, Level.EASY, timezone.localdate()).is_over


def test_the_menu_shows_the_date_and_how_each_puzzle_stands(clock, player, player_client):
    menu = words_of(player_client.get("/"))
    assert "Monday 1 June" in menu
    assert "Easy Medium Hard Expert" in menu
    assert not DailyPuzzle.objects.exists()
    assert not DailyBoard.objects.exists()
    solve(play.start_daily(player, Level.EASY, date(2026, 6, 1)))
    play.start_daily(player, Level.HARD, date(2026, 6, 1))
    assert "Easy Done 0:00 Medium Hard Carry on Expert" in words_of(player_client.get("/"))
    clock("2026-06-02T10:00")
    assert "Easy Medium Hard Expert" in words_of(player_client.get("/"))
    assert "Easy Done" in words_of(player_client.get("/calendar/?day=2026-06-01"))


def test_the_menus_queries_do_not_grow_with_the_streak(clock, player, player_client):
    def queries():
        player_client.get("/")
        with CaptureQueriesContext(connection) as made:
            player_client.get("/")
        return len(made)

    at_first = queries()
    solve_at(clock, player, *(f"{date(2026, 6, 1) + timedelta(n)}T10:00" for n in range(40)))
    assert streak_of(player).length == 40
    assert queries() == at_first <= 16


@pytest.mark.parametrize("day", ["2026-06-02", "2024-12-31", "2026-02-30", "soon", "\0"])
def test_the_calendar_has_no_day_to_come_and_none_before_the_first(clock, client, day):
    assert client.get("/calendar/", {"day": day}).status_code == 404


def test_the_calendar_leads_only_to_days_that_have_puzzles(clock, client):
    clock("2025-01-03T10:00")
    days = re.findall(r'href="\?day=([^"]+)', client.get("/calendar/").text)
    assert days == ["2025-01-01", "2025-01-02", "2025-01-03"]
