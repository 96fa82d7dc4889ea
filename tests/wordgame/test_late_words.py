"""Rule W10: a word belongs to the moment when it was entered."""

from datetime import timedelta

import pytest

from stats.contracts.kinds import activities
from stats.models import GameRecord
from tests.support import said
from tests.wordgame.games import at, page_of, send, spell, start
from wordgame.models import WordGame

SECOND, MINUTE = timedelta(seconds=1), timedelta(minutes=1)


@pytest.fixture
def game(player, time_machine):
    """A minute past zero, with one word played."""
    game = start(player, minutes=1)
    spell(game, "cat")
    time_machine.move_to(game.deadline + MINUTE, tick=False)
    return game


def deliver(game, word, before_zero=20 * SECOND):
    return send(game, "word", word=word, at=at(game.deadline - before_zero))


@pytest.mark.parametrize("seen_first", [None, "/", "/stats/", "game"])
def test_w10_delayed_words_count_in_the_one_record(game, player_client, seen_first):
    if seen_first:
        player_client.get(game.get_absolute_url() if seen_first == "game" else seen_first)
    deliver(game, "quite")
    deliver(game, "band")
    send(game, "result")
    record = GameRecord.objects.get()
    assert (record.score, record.seconds, record.finished_at) == (12, 60, game.deadline)
    assert record.details == {"rerolls": 0, "words": 3, "best_word": "quite"}
    counted = dict(game.player.words.values_list("word", "times"))
    assert counted == {"cat": 1, "quite": 1, "band": 1}


def test_w10_the_result_shows_no_answers_while_a_word_could_count(game, player_client):
    page = page_of(game)
    assert "Final score" in page
    assert "planted" not in page
    assert player_client.get(f"{game.get_absolute_url()}standings/").status_code == 404
    assert send(game, "result")["HX-Redirect"] == game.get_absolute_url()
    assert "planted" in page_of(game)


def test_asking_for_the_result_early_ends_nothing(player):
    game = start(player)
    send(game, "result")
    spell(game, "cat")
    assert (game.is_over, game.state.score) == (False, 3)


def see_the_answers(game, time_machine):
    send(game, "result")


def wait_too_long(game, time_machine):
    time_machine.move_to(game.deadline + 10 * MINUTE + SECOND)


def end_the_round(game, time_machine):
    page_of(game)
    activities()["wordgame"].end([game.pk])


def pass_the_due_time(game, time_machine):
    WordGame.objects.update(closes_at=game.deadline + SECOND, return_url="/")


@pytest.mark.parametrize("why", [see_the_answers, wait_too_long, end_the_round, pass_the_due_time])
def test_w10_the_result_names_words_that_came_too_late(game, time_machine, why):
    why(game, time_machine)
    for word in ("quite", "tbcm", "band", "quite"):
        assert "Move-Refused" in deliver(game, word)
    assert "so they didn’t count: quite, band<" in page_of(game)
    assert GameRecord.objects.get().score == game.state.score == 3


def test_a_word_that_the_menu_delivers_too_late_is_named_there(game, player_client, time_machine):
    wait_too_long(game, time_machine)
    move = {"action": "word", "word": "Quite", "move": "tab.1", "at": at(game.started_at)}
    assert player_client.post(f"{game.get_absolute_url()}move/", move).status_code == 204
    assert "“quite” came after the game was over." in player_client.get("/").text


def test_w10_ten_minutes_is_still_in_time(game, time_machine):
    time_machine.move_to(game.deadline + 10 * MINUTE, tick=False)
    deliver(game, "quite")
    assert game.state.score == 8


def test_w10_a_word_entered_after_zero_does_not_count(game):
    deliver(game, "quite", before_zero=-5 * SECOND)
    assert (game.state.score, game.too_late) == (3, ["quite"])


def test_a_reroll_that_was_never_seen_is_not_charged(game):
    send(game, "reroll", at=at(game.deadline - MINUTE / 2))
    deliver(game, "quite")
    assert game.state.score == 8


@pytest.mark.parametrize("is_recorded", [False, True])
def test_a_hunt_completed_offline_ends_when_it_was_completed(player, time_machine, is_recorded):
    game = start(player, hidden=["band"], minutes=1)
    time_machine.move_to(game.deadline + MINUTE)
    if is_recorded:
        page_of(game)
    deliver(game, "band")
    record = GameRecord.objects.get()
    assert (record.score, record.seconds, game.takes_words) == (1, 40, False)


def test_a_reroll_or_a_nudge_is_about_what_its_page_showed(player):
    game, hunt = start(player), start(player, hidden=["band"])
    for _ in range(3):
        rerolled, nudged = send(game, "reroll", seen=1), send(hunt, "nudge", seen=0)
    assert "already been re-rolled" in said(rerolled)
    assert "just had a nudge" in said(nudged)
    assert (game.state.rerolls, hunt.nudged) == (1, ["band"])


def test_a_late_nudge_speaks_of_no_ring_once_the_nudged_word_is_found(player):
    hunt = start(player, hidden=["band", "cat"])
    send(hunt, "nudge", seen=0)
    spell(hunt, "band")
    late = send(hunt, "nudge", seen=0)
    assert said(late) == "The board has just changed. Have another look."
    assert hunt.nudged == ["band"]
