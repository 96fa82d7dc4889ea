from datetime import timedelta

import pytest
from django.utils import timezone

from stats.models import GameRecord
from tests.support import said
from tests.wordgame.games import at, page_of, send, spell, start
from wordgame.models import WordGame

MINUTE, HOUR = timedelta(minutes=1), timedelta(hours=1)


@pytest.fixture
def game(player, time_machine):
    time_machine.move_to(timezone.now().replace(microsecond=0), tick=False)
    return start(player)


def test_a_pause_hides_the_board_and_stops_the_clock(game, player_client, time_machine):
    time_machine.shift(MINUTE)
    assert "data-tile" not in send(game, "pause").text
    time_machine.shift(24 * HOUR)
    assert "Paused" in player_client.get("/").text
    assert "data-tile" not in page_of(game)
    assert "paused" in said(spell(game, "cat"))

    assert "data-tile" in send(game, "resume").text
    assert game.ms_left == 120_000
    time_machine.shift(HOUR)
    player_client.get("/")
    assert GameRecord.objects.get().seconds == 180


def test_a_pause_made_offline_counts_from_when_it_was_made(game, time_machine):
    time_machine.shift(5 * MINUTE)
    send(game, "word", word="tbcm", at=at(game.started_at + MINUTE / 2))
    send(game, "word", word="cat", at=at(game.started_at + MINUTE / 2))
    send(game, "pause", at=at(game.started_at + MINUTE))
    assert (game.is_over, game.ms_left, game.state.score) == (False, 120_000, 3)


def test_a_word_made_offline_counts_though_another_device_has_paused_since(game, time_machine):
    time_machine.shift(MINUTE)
    send(game, "pause")
    time_machine.shift(HOUR)
    answer = send(game, "word", word="cat", at=at(game.started_at + MINUTE / 2))
    assert "data-tile" not in answer.text
    assert "paused" in said(send(game, "word", word="band", at=at(game.started_at + 2 * MINUTE)))
    assert (game.ms_left, list(game.state.found)) == (120_000, ["cat"])


def test_a_pause_never_gives_more_than_the_whole_time(game):
    send(game, "pause", at=0)
    assert game.ms_left <= 180_000
    assert not game.is_unopened


def test_ending_a_paused_game_counts_only_the_time_played(game, time_machine):
    time_machine.shift(MINUTE)
    send(game, "pause")
    time_machine.shift(HOUR)
    send(game, "end")
    assert GameRecord.objects.get().seconds == 60


def test_a_classs_game_cannot_be_paused(game):
    WordGame.objects.update(return_url="/")
    assert 'value="pause"' not in page_of(game)
    assert "can’t be paused" in said(send(game, "pause"))


@pytest.mark.parametrize("notice", [page_of, lambda game: spell(game, "quit")])
def test_setting_the_clock_back_adds_no_time(game, time_machine, notice):
    time_machine.shift(MINUTE)
    spell(game, "cat")
    time_machine.shift(-HOUR)
    notice(game)
    game.refresh_from_db()
    assert (game.ms_left, game.seconds_taken) == (120_000, 60)
