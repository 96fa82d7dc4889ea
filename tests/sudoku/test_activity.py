from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from puzzles.words.dictionary import STANDARD
from stats.contracts.activities import Entrant
from stats.contracts.kinds import KINDS
from stats.models import GameRecord, Player
from sudoku import play
from sudoku.activities import SameSudoku
from sudoku.models import SudokuGame
from sudoku.records import is_personal_best
from tests.sudoku.games import fill_in
from tests.support import client_of

ACTIVITY = SameSudoku()


@pytest.fixture
def games(db):
    """Two pupils' games. The second pupil has double time."""
    puzzle = ACTIVITY.make_puzzle({"level": "easy"}, [], STANDARD, Random(1))
    entrants = [Entrant(Player.objects.create(), factor) for factor in (1, 2)]
    ids = ACTIVITY.start(puzzle.data, entrants, "/round/")
    return [SudokuGame.objects.get(pk=ids[entrant.player.pk]) for entrant in entrants]


def test_everyone_gets_the_same_puzzle_apart_from_their_own_games(games):
    assert games[0].givens == games[1].givens
    client = client_of(games[0].player)
    assert client.get("/sudoku/").status_code == 200
    assert 'data-poll-ms="3000"' in client.get(ACTIVITY.game_url(games[0].pk)).text


def test_progress_counts_filled_cells_and_only_a_right_one_ends_being_stuck(
    games, django_assert_num_queries
):
    before = timezone.now()
    for game, is_right in zip(games, (True, False), strict=True):
        cell = game.state.unsolved[0]
        answer = game.state.solution[cell]
        play.enter(game, cell, answer if is_right else answer % 9 + 1)
        game.save()
    with django_assert_num_queries(1):
        progress = ACTIVITY.progress([game.pk for game in games])
    right, wrong = (progress[game.player_id] for game in games)
    assert right.summary == wrong.summary == "1 of 48 squares filled"
    assert wrong.idle_since <= before <= right.idle_since


def test_extra_time_stretches_the_bonus(games):
    for game in games:
        game.time_banked = timedelta(seconds=590)
        fill_in(game)
        play.submit(game)
        game.save()
    progress = ACTIVITY.progress([game.pk for game in games])
    assert [progress[game.player_id].score for game in games] == [504, 1000]


def test_g3_ending_a_round_records_each_game_once_and_shows_no_solution(games):
    ids = [game.pk for game in games]
    ACTIVITY.end(ids)
    ACTIVITY.end(ids)
    described = [KINDS["sudoku"].describe(record) for record in GameRecord.objects.all()]
    assert described == ["Easy, not finished"] * 2
    assert all(each.finished for each in ACTIVITY.progress(ids).values())
    page = client_of(games[0].player).get(games[0].get_absolute_url()).text
    assert (page.count("<text"), 'href="/round/"' in page) == (33, True)


def test_a_board_that_is_all_right_when_the_round_ends_counts_as_solved(games):
    right, nearly = games
    fill_in(right)
    fill_in(nearly, leaving=nearly.state.unsolved[:1])
    ids = [game.pk for game in games]
    ACTIVITY.end(ids)
    progress = ACTIVITY.progress(ids)
    assert [progress[game.player_id].score for game in games] == [1000, 0]
    assert SudokuGame.objects.get(pk=nearly.pk).state.wrong == 0


def test_a_game_that_ended_unsolved_says_so(games):
    play.finish(games[0])
    games[0].save()
    [progress] = ACTIVITY.progress([games[0].pk]).values()
    assert progress.summary == "Not solved: 0 of 48 squares filled"


def test_a_right_board_that_was_never_submitted_is_timed_to_its_last_move(games, time_machine):
    game = games[0]
    time_machine.move_to(game.running_since + timedelta(minutes=4), tick=False)
    fill_in(game)
    game.save()
    time_machine.shift(timedelta(hours=1))
    ACTIVITY.end([game.pk])
    assert ACTIVITY.progress([game.pk])[game.player_id].summary == "Solved in 4:00"
    record = GameRecord.objects.get()
    assert (record.seconds, record.score) == (240, 1000)


def test_a_collected_board_can_be_a_personal_best(games):
    game = games[0]
    earlier = {"kind": "sudoku", "variant": "easy", "score": 1, "seconds": 900}
    game.player.records.create(game_id=games[1].pk, finished_at=game.started_at, **earlier)
    fill_in(game)
    game.save()
    ACTIVITY.end([game.pk])
    assert is_personal_best(SudokuGame.objects.get(pk=game.pk))
