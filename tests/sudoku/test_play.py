import json
import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from stats.models import GameRecord, Player, Settings
from sudoku import play
from sudoku.models import SudokuGame
from sudoku.rules import game as rules
from sudoku.rules import saving
from sudoku.rules.dealing import bank
from sudoku.rules.solver import only_solution
from tests.sudoku.games import fill_in, saved_game
from tests.sudoku.grids import ANSWER, PUZZLE, SOLUTION
from tests.sudoku.screen import digits, fact, labels, parts
from tests.support import client_of, race, said, send_move

pytestmark = pytest.mark.django_db


@pytest.fixture
def clock(time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    return time_machine


@pytest.fixture
def game(player, clock):
    return saved_game(player, running_since=timezone.now())


@pytest.fixture
def move(player_client, game):
    url = reverse("sudoku:move", args=[game.pk])
    return lambda action, **values: send_move(player_client, url, action=action, **values)


def stored(game):
    return SudokuGame.objects.get(pk=game.pk)


@pytest.mark.parametrize(("level", "givens"), [("easy", 33), ("medium", 25), ("hard", 17)])
def test_s1_the_player_picks_a_level(client, level, givens):
    page = client.post("/sudoku/new/", {"level": level}, follow=True)
    assert len(re.findall(r'data-value="\d"', page.text)) == givens
    assert page.text.count("data-cell=") == 81


def test_an_unknown_level_starts_nothing(client):
    assert client.post("/sudoku/new/", {"level": "evil"}).status_code == 400
    assert not Player.objects.exists()


def test_g2_coming_back_resumes_the_game_with_its_notes_and_history(player_client, game, move):
    move("digit", cell=0, digit=4)
    move("note", cell=2, digit=3)
    assert game.get_absolute_url() in player_client.get("/sudoku/").text
    page = player_client.get(game.get_absolute_url())
    assert (labels(page)[0], labels(page)[2], fact(page, "undo")) == ("4", "notes 3", "2")
    assert labels(move("undo"))[2] == "empty"


def test_g2_a_game_with_any_lesson_is_stored_whole():
    game = rules.new_game(bank()[0], only_solution(bank()[0]))
    while game.unsolved:
        game = rules.explain(game)
        data = json.loads(json.dumps(saving.to_json(game)))
        assert saving.from_json(bank()[0], game.solution, data) == game
        game = rules.follow(game)


def test_g3_a_game_keeps_the_settings_that_it_started_with(player):
    settings = Settings.objects.create(player=player, fill_notes=True, mark_clashes=True)
    game = saved_game(player)
    settings.mark_clashes, settings.hide_clock = False, True
    settings.save()
    game = stored(game)
    assert (game.mark_clashes, game.hide_clock) == (True, False)
    assert game.state.board.notes[0]


def test_g3_racing_submissions_record_one_game(transactional_db):
    player = Player.objects.create()
    fill_in(game := saved_game(player))
    url = reverse("sudoku:move", args=[game.pk])
    answers = race(*[lambda: send_move(client_of(player), url, action="submit")] * 3)
    assert {answer["HX-Redirect"] for answer in answers} == {game.get_absolute_url()}
    assert GameRecord.objects.count() == 1


@pytest.mark.parametrize(
    ("action", "values", "why"),
    [
        ("digit", {"cell": 1, "digit": 5}, "part of the puzzle"),
        ("digit", {"cell": 0, "digit": 12}, "1 to 9"),
        ("digit", {"cell": "x"}, "Pick a square"),
        ("note", {"cell": 0, "digit": 0}, "1 to 9"),
        ("undo", {}, "nothing to undo"),
        ("follow", {}, "already done"),
        ("option", {"name": "imported", "on": 1}, "no such option"),
        ("solve", {}, "isn’t a move"),
    ],
)
def test_g4_a_refused_move_says_why_and_changes_nothing(move, action, values, why):
    before = SudokuGame.objects.values().get()
    assert why in said(move(action, **values))
    assert SudokuGame.objects.values().get() == before


def test_another_visitors_game_is_out_of_reach(game, client):
    for visitor in (client, client_of(Player.objects.create())):
        url = game.get_absolute_url()
        assert visitor.get(url).status_code == visitor.get(f"{url}poll/").status_code == 404
        assert send_move(visitor, f"{url}move/", action="hint").status_code == 404
    assert stored(game).version == 0


def test_a_repeated_move_applies_once(game, move):
    move("hint", move="tab.1")
    move("hint", move="tab.1")
    assert stored(game).state.hints == 1


def test_a_digit_takes_a_select_and_an_update_and_answers_with_what_changed(
    move, django_assert_num_queries
):
    with django_assert_num_queries(4):  # The other two open and close the transaction.
        answer = move("digit", cell=0, digit=4, version=0)
    assert list(parts(answer)) == ["c0", "key4", "facts"]


def test_a_stale_tab_gets_the_whole_game(game, move, player_client):
    move("hint")
    assert 'id="hints">1<' in move("digit", cell=2, digit=4, version=0).text
    url = reverse("sudoku:poll", args=[game.pk])
    assert player_client.get(url, {"version": 2}).status_code == 204
    news = player_client.get(url, {"version": 1}, headers={"HX-Request": "true"})
    assert digits(news)[:3] == (2, 3, 4)


def test_the_solution_never_reaches_the_browser_before_the_end(game, move, player_client):
    answers = [move(action) for action in ("explain", "hint", "fill", "submit")]
    for answer in [*answers, player_client.get(game.get_absolute_url())]:
        assert ANSWER[:9] not in re.sub(r"\D", "", answer.text)
        assert sum(map(bool, digits(answer))) <= sum(map(bool, PUZZLE)) + 1


def test_s4_the_timer_counts_up_and_the_score_stays_blank(game, player_client, clock):
    clock.shift(timedelta(seconds=65))
    page = player_client.get(game.get_absolute_url()).text
    assert 'data-ms="65000" data-runs="up"' in page
    assert '<b id="score"></b>' in page


def test_s5_a_hint_says_what_it_filled_and_is_counted(move):
    answer = move("hint")
    assert said(answer) == "2 goes in row 1, column 1."
    assert 'id="hints">1<' in answer.text


def test_s7_an_incomplete_board_that_arrives_anyway_is_a_wrong_submission(game, move):
    fill_in(game, leaving=[0, 2])
    answer = move("submit")
    assert "2 marked squares" in said(answer)
    assert [cell for cell, label in labels(answer).items() if "try again" in label] == [0, 2]
    assert (stored(game).state.wrong, stored(game).is_over) == (1, False)


def test_s8_a_correct_submission_shows_time_level_and_the_parts_of_the_score(
    game, move, player_client, clock
):
    for action in ("hint", "hint", "submit"):
        move(action)
    fill_in(stored(game))
    clock.shift(timedelta(seconds=420))
    move("submit")
    clock.shift(timedelta(hours=1))
    page = player_client.get(game.get_absolute_url()).text
    for part in (">7:00<", ">Easy<", ">178<", ">1000<", "+ 135", "− 600", "× 0.5", "÷ 1.5"):
        assert part in page
    record = GameRecord.objects.get()
    assert (record.score, record.seconds, record.variant, record.ranked) == (178, 420, "easy", True)


def test_pause_stops_the_clock_withholds_the_board_and_refuses_moves(game, move, clock):
    clock.shift(timedelta(seconds=10))
    assert digits(move("pause")) == (0,) * 81
    clock.shift(timedelta(hours=1))
    assert "paused" in said(move("digit", cell=0, digit=1))
    assert digits(move("resume")) == PUZZLE
    clock.shift(timedelta(seconds=5))
    move("resume")
    assert stored(game).seconds == 15


def test_a_clock_left_alone_stops_and_the_next_move_starts_it(game, move, player_client, clock):
    clock.shift(timedelta(minutes=2))
    move("note", cell=0, digit=1)
    clock.shift(timedelta(hours=20))
    page = player_client.get(game.get_absolute_url())
    assert 'data-ms="1020000" data-runs="up"' in page.text
    assert fact(page, "stops-at") == str(17 * 60_000)
    assert digits(page) == PUZZLE
    assert fact(move("digit", cell=0, digit=2), "stops-at") == str(32 * 60_000)
    clock.shift(timedelta(minutes=1))
    move("end")
    assert GameRecord.objects.get().seconds == 18 * 60


@pytest.mark.parametrize("time_factor", [1, 2])
def test_s9_no_time_bonus_is_left_when_the_clock_stops(player, clock, time_factor):
    game = saved_game(player, time_factor=time_factor)
    clock.shift(timedelta(hours=20))
    fill_in(game)
    play.submit(game)
    assert game.score.total == 500


def test_a_personal_best_is_a_higher_score_or_the_same_one_sooner(player, player_client, clock):
    def is_cheered(minutes, **fields):
        game = saved_game(player, running_since=timezone.now(), **fields)
        clock.shift(timedelta(minutes=minutes))
        fill_in(game)
        play.submit(game)
        game.save()
        return "personal best" in player_client.get(game.get_absolute_url()).text

    assert [is_cheered(minutes) for minutes in (7, 8, 4, 4, 3)] == [False, False, True, False, True]
    assert not is_cheered(1, imported=True)


def test_tidying_can_be_turned_on_during_a_game(move):
    move("note", cell=2, digit=2)
    move("option", name="clear_notes", on=1)
    assert labels(move("digit", cell=0, digit=2))[2] == "empty"


def test_a_wrong_entry_is_explained_first_and_survives_a_reload(game, move, player_client):
    move("digit", cell=0, digit=3)
    move("explain")
    assert "it clashes with another 3" in player_client.get(game.get_absolute_url()).text


def test_giving_up_ends_the_game_unranked_and_shows_the_solution(game, move, player_client):
    assert game.get_absolute_url() in player_client.get("/").text
    move("end")
    move("digit", cell=0, digit=SOLUTION[0])
    assert stored(game).state.board.digits == PUZZLE
    assert list(GameRecord.objects.values_list("score", "ranked")) == [(0, False)]
    assert "The solution" in player_client.get(game.get_absolute_url()).text
    assert game.get_absolute_url() not in player_client.get("/").text
