"""What the page says is true, whatever was done before and however late a move arrives."""

from datetime import date, timedelta

import pytest
from django.db import connection
from django.utils import timezone

from stats.models import GameRecord, Player
from sudoku import daily, play
from sudoku.models import DailyPuzzle, SudokuGame, WorksheetSet
from sudoku.rules import lessons, steps
from sudoku.rules.grid import from_line
from sudoku.rules.levels import Level
from tests.sudoku.games import Sitting, fill_in, saved_game
from tests.sudoku.grids import LINE, PUZZLE
from tests.sudoku.screen import fact, stages
from tests.support import client_of, said

pytestmark = pytest.mark.django_db

FIRST = "000000540900000000005013070400300020200000700000290051009000000008002000370045680"
SECOND = "200600800009000400000007060000030009010000700708061002075496000000870006060000000"


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(timezone.now().replace(microsecond=0), tick=False)
    return time_machine


def at(row, column):
    return (row - 1) * 9 + column - 1


def sit(player, line=LINE, **fields):
    return Sitting(saved_game(player, from_line(line), running_since=timezone.now(), **fields))


def first_explanation(line, entries):
    """What a player who has done nothing else is told about this board."""
    other = sit(Player.objects.create(), line)
    for cell, digit in entries.items():
        other.move("digit", cell=cell, digit=digit)
    return stages(other.move("explain"))


def minutes(count):
    return timedelta(minutes=count)


def test_g5_an_explanation_does_not_lean_on_a_digit_that_was_undone(player):
    game = sit(player, FIRST)
    game.move("digit", cell=at(2, 3), digit=4)
    before = stages(game.move("explain"))
    game.move("undo")
    assert before != stages(game.move("explain")) == first_explanation(FIRST, {})


def test_g5_an_open_explanation_does_not_carry_on_after_an_edit(player):
    game = sit(player, FIRST)
    game.move("explain")
    assert not fact(game.move("digit", cell=at(2, 2), digit=4), "lesson")
    board = game.stored.state.board
    assert "board has changed" in said(game.move("follow"))
    assert (game.stored.state.board, stages(game.page())) == (board, [])


def test_g5_a_stale_step_does_not_come_back_after_numbers_of_ones_own(player):
    game = sit(player)
    game.move("explain")
    state = game.stored.state
    own = {c: state.solution[c] for c in state.unsolved[-20:] if c != state.lesson.places.cell}
    for cell, digit in own.items():
        game.move("digit", cell=cell, digit=digit)
    assert stages(game.move("explain")) == first_explanation(LINE, own)


def test_g5_a_step_that_was_undone_is_explained_again_for_free(player):
    game = sit(player, SECOND)
    written = [(4, 4, 7), (4, 7, 6), (4, 8, 1), (4, 6, 8), (5, 3, 6), (1, 3, 7), (2, 1, 6)]
    for row, column, digit in written:
        game.move("digit", cell=at(row, column), digit=digit)
    step = stages(game.move("explain"))
    game.move("follow")
    assert stages(game.move("explain")) != step
    game.move("undo")
    assert stages(game.move("explain")) == step
    assert game.stored.state.hints == 2


def test_g5_one_pencilled_guess_rules_nothing_out(player):
    game = sit(player, SECOND)
    while (state := game.stored.state).lesson is None or state.lesson.places:
        game.move("follow")
        step = stages(game.move("explain"))
    for cell in {cell for cell, _digit in state.lesson.removes}:
        game.move("note", cell=cell, digit=state.solution[cell])
    assert stages(game.move("explain")) == step


def test_do_it_for_me_in_an_old_tab_never_does_another_step(player):
    game = sit(player)
    game.move("explain")
    [old_key] = game.stored.state.paid
    game.move("follow", lesson=old_key)
    game.move("explain")
    assert "has changed" in said(game.move("follow", lesson=old_key))
    assert game.stored.filled[0] == 1


def test_a_stale_lesson_of_the_first_release_is_not_shown_and_a_true_one_stays_free(player):
    game = sit(player)
    step = stages(game.move("explain"))
    position = game.stored.position
    old = {k: v for k, v in position.items() if k not in ("paid", "centres", "colours")}
    SudokuGame.objects.update(position=old | {"ruled_out": [[0, 4]]})
    assert stages(game.page()) == stages(game.move("explain")) == step
    assert game.stored.state.hints == 1
    SudokuGame.objects.update(position=old | {"lesson": old["lesson"] | {"pattern": [[0, 4]]}})
    assert stages(game.page()) == []


def test_a_step_is_searched_for_outside_the_write_lock(player, transactional_db, monkeypatch):
    locked, find = [], steps.find
    monkeypatch.setattr(
        steps, "find", lambda *args: locked.append(connection.in_atomic_block) or find(*args)
    )
    game = sit(player)
    for action in ("explain", "follow"):
        lessons._next_step.cache_clear()  # As in a worker that has not met this game.
        game.move(action)
    assert (set(locked), game.stored.filled[0]) == ({False}, 1)


def test_another_tabs_edit_during_a_search_costs_no_hint_and_no_second_search(player, monkeypatch):
    game, look_ahead = sit(player), play.look_ahead

    def look_and_be_overtaken(row):
        searched = look_ahead(row)
        game.move("digit", cell=0, digit=row.solution[0])
        monkeypatch.setattr(lessons, "_next_step", lambda *_: pytest.fail("It searched again."))
        return searched

    monkeypatch.setattr(play, "look_ahead", look_and_be_overtaken)
    assert "just changed" in said(game.move("explain"))
    assert game.stored.state.hints == 0


@pytest.mark.parametrize("action", ["hint", "submit"])
def test_taps_that_waited_together_cost_once(player, action):
    game = sit(player)
    messages = [said(game.move(action, after=0)) for _ in range(3)]
    assert ["count twice" in message for message in messages] == [False, True, True]
    game.move(action, after=1)
    assert game.stored.state.hints + game.stored.state.wrong == 2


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


def test_every_unfinished_game_is_listed_and_none_hides_the_start_page(player, player_client):
    games = [saved_game(player, imported=True) for _ in range(8)]
    menu = player_client.get("/").text
    assert all(f"{game.get_absolute_url()}discard/" in menu for game in games)
    assert f"Imported, Easy, 0 of {PUZZLE.count(0)} squares filled" in menu
    assert 'value="easy"' in player_client.get("/sudoku/").text


def test_a_discarded_game_leaves_no_record(player, player_client):
    url = f"{saved_game(player).get_absolute_url()}discard/"
    assert client_of(Player.objects.create()).post(url).status_code == 404
    assert player_client.post(url).url == "/"
    assert (SudokuGame.objects.count(), GameRecord.objects.count()) == (0, 0)
    assert "already been finished or discarded" in player_client.post(url).text


def test_discarding_gives_no_second_go_at_a_day_nor_a_way_out_of_a_round(player, player_client):
    today = play.start_daily(player, Level.EASY, timezone.localdate())
    homework = saved_game(player, return_url="/class/")
    for game in (today, homework):
        player_client.post(f"{game.get_absolute_url()}discard/")
    assert play.start_daily(player, Level.EASY, today.day).is_over
    assert not SudokuGame.objects.get(pk=homework.pk).is_over


def test_the_menu_warns_that_discarding_uses_up_a_days_one_go(player, player_client):
    saved_game(player)
    play.start_daily(player, Level.EASY, timezone.localdate())
    menu = player_client.get("/").text
    assert (menu.count("You get one try at it"), menu.count("Discard this game?")) == (1, 1)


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


def test_a_set_of_worksheets_has_a_link_and_its_code_on_every_sheet(client, player_client):
    choices = {"level": "easy", "per_page": 2, "pages": 2, "answers": "on", "open": 1}
    link = client.post("/sudoku/worksheets/", choices).url
    code = WorksheetSet.objects.get().code
    sheets = client.get(link).text.split('class="sheet"')[1:]
    assert [code in sheet for sheet in sheets] == [True] * 3
    assert player_client.get(link).text.split('class="sheet"')[1:3] == sheets[:2]
    assert client.get("/sudoku/worksheets/", {"code": f" {code.lower()}"}).url == link
    assert "No worksheets have" in client.get("/sudoku/worksheets/", {"code": "x"}).text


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
