"""The board of the day."""

import re
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from puzzles.words.alphabets import dictionary_languages
from puzzles.words.dictionary import STANDARD
from stats.diary import streak_of
from stats.identity.merging import merge
from stats.models import Pairing, Player, Settings, WordPolicy
from tests.support import client_of, race
from tests.wordgame.games import page_of, send, spell
from wordgame import daily
from wordgame.models import DailyBoard, WordGame
from wordgame.rules.board import Board
from wordgame.rules.daily import deal_daily, long_words
from wordgame.rules.dealing import is_clean
from wordgame.rules.placing import Placing
from wordgame.rules.setup import FRIENDLY
from wordgame.rules.solver import solve

TODAY = "/wordgame/today/"


def begin(player=None, url=TODAY):
    page = client_of(player or Player.objects.create()).post(url).url
    return WordGame.objects.get(pk=page.split("/")[2])


def played(length, player=None):
    """Today's board, finished with one word of that length."""
    game = begin(player)
    spell(game, min(word for word in solve(game.state.board, STANDARD) if len(word) == length))
    send(game, "end")
    return game


@pytest.fixture(autouse=True)
def noon():
    with time_machine.travel(datetime(2026, 6, 1, 12, tzinfo=UTC)) as time:
        yield time


@pytest.mark.parametrize("language", dictionary_languages())
def test_a_days_board_has_80_words_and_a_long_everyday_one(language):
    vocabulary = STANDARD.in_language(language)
    for seed in range(2):
        board = deal_daily(FRIENDLY.in_language(language), Random(seed), vocabulary)
        words = solve(board, vocabulary)
        assert len(words) >= 80
        assert any(len(word) >= 8 and vocabulary.suggests(word) for word in words)


def test_it_is_the_same_for_all_whatever_their_settings_and_outlasts_an_upgrade(db, monkeypatch):
    first, other = begin(), Player.objects.create()
    Settings.objects.create(player=other, board_size=6, practice=True, check_dictionary=False)
    monkeypatch.setattr(daily, "deal_daily", None)
    second = begin(other)
    assert (second.boards, second.options) == (first.boards, first.options)


def test_each_language_has_its_own(player, player_client):
    english = played(3, player)
    Settings.objects.create(player=player, word_language="es")
    assert "3 points" not in player_client.get("/").text
    spanish = begin(player)
    assert (spanish.language, spanish.setup.language) == ("es", "es")
    assert spanish.series != english.series


def test_two_first_visitors_at_once_get_one_board(transactional_db):
    race(*[lambda: Client().post(TODAY)] * 2)
    assert DailyBoard.objects.count() == 1
    first, second = WordGame.objects.all()
    assert (first.series, first.boards) == (second.series, second.boards)


def test_it_is_played_once_and_discarding_is_no_second_try(player, player_client):
    game = begin(player)
    assert begin(player) == game
    player_client.post(f"{game.get_absolute_url()}discard/")
    assert begin(player) == game
    assert "Final score" in player_client.get(TODAY, follow=True).text
    assert player.records.get().variant == "4 3 daily"


def test_the_menu_warns_that_discarding_uses_up_the_one_try(player, player_client):
    begin(player)
    player_client.post("/wordgame/new/", {"way": "friendly"})
    menu = player_client.get("/").text
    assert (menu.count("You get one try at it"), menu.count("Discard this game?")) == (1, 1)


def test_a_friendly_game_asked_for_next_is_not_the_days(player, player_client):
    game = begin(player)
    assert player_client.post("/wordgame/new/", {"way": "friendly"}).url != game.get_absolute_url()


def test_a_page_left_open_past_midnight_starts_the_board_that_it_names(player, player_client, noon):
    action = re.search('action="(/wordgame/day/[^"]+)', player_client.get(TODAY).text)[1]
    noon.shift(timedelta(hours=13))
    assert begin(player, action).day == date(2026, 6, 1)
    assert begin(player).day == date(2026, 6, 2)
    assert player_client.post("/wordgame/day/2026-06-03/").status_code == 404


def test_a_game_whose_time_ran_out_unseen_is_done_and_counts(player, player_client, noon):
    begin(player)
    other = played(3)
    noon.shift(timedelta(minutes=20))
    assert "Place 1 of 2 players" in page_of(other)
    assert "0 points" in player_client.get("/").text
    assert streak_of(player).length == 1


def test_a_pairs_game_counts_for_both_streaks(db):
    game = played(3)
    partner, stranger, strangers_partner = (Player.objects.create() for _ in range(3))
    Pairing.objects.create(game_id=game.pk, player=game.player, partner=partner)
    Pairing.objects.create(game_id=game.pk, player=stranger, partner=strangers_partner)
    lengths = [streak_of(each).length for each in (game.player, partner, strangers_partner)]
    assert lengths == [1, 1, 0]


def test_the_result_places_you_among_those_who_finished_and_counts_each_once(db):
    own = played(4)
    assert "the first here" in page_of(own)
    twice = played(3).player
    merge(played(5).player, into=twice)
    played(4), played(5), begin()
    assert "Place 2 of 4 players" in page_of(own)


def test_of_a_merged_players_two_goes_the_days_page_leads_to_the_finished_one(db):
    left, done = begin(), played(3)
    merge(done.player, into=left.player)
    assert client_of(left.player).get(TODAY).url == done.get_absolute_url()


def test_it_is_no_challenge(db):
    own, _other = played(3), played(4)
    client = client_of(own.player)
    assert "challenge" not in (page_of(own) + client.get("/").text).lower()
    assert client.get(f"{own.get_absolute_url()}standings/").status_code == 404
    assert Client().post(f"/wordgame/challenge/{own.series}/").status_code == 404


def test_the_summary_gives_no_word_away(db):
    game = begin()
    long = long_words(game.state.board, STANDARD)[0]
    spell(game, long)
    send(game, "end")
    summary = re.search("<textarea[^>]*>(.*)</textarea>", page_of(game), re.DOTALL)[1]
    assert f"{len(long)} points · 1 word\nI found the long word!" in summary
    assert summary.startswith("Word board of 1 June 2026\n")
    assert long not in summary.lower()


def test_the_long_word_waits_while_a_delayed_word_could_count(db, noon):
    game = begin()
    noon.shift(timedelta(minutes=4))
    assert "long word" not in page_of(game)
    send(game, "result")
    assert "The long word was" in page_of(game)


def test_a_classs_blocked_words_hold_and_its_allowed_words_do_not(db):
    board = Board.read(daily.opening_of(timezone.localdate(), "en")["boards"][0])
    blocked, row = long_words(board, STANDARD), next(board.lines())
    policy = WordPolicy.objects.create(blocked=blocked, allowed=[row])
    game = begin(Player.objects.create(word_policy=policy))
    spell(game, blocked[0], row)
    send(game, "end")
    assert game.found == []
    assert blocked[0] not in page_of(game)
    assert begin().blocked == []


def test_a_class_that_blocks_a_row_of_the_board_shares_a_spare_one(db, monkeypatch):
    everyones = begin()
    policy = WordPolicy.objects.create(blocked=[next(everyones.state.board.lines())])
    first, second = (begin(Player.objects.create(word_policy=policy)) for _ in range(2))
    assert (first.day, first.series, first.boards) == (everyones.day, second.series, second.boards)
    assert first.series != everyones.series
    assert is_clean(first.state.board, policy.vocabulary)
    assert begin().boards == everyones.boards

    monkeypatch.setattr(daily, "MAX_BOARDS", 1)
    refusal = client_of(Player.objects.create(word_policy=policy)).post(TODAY)
    assert "not allowed here" in refusal.text


@pytest.mark.parametrize(
    ("own", "others", "place", "own_band"),
    [(-5, [], 1, 0), (39, [39, 0], 1, 35), (40, [80, -10, 3], 2, 30)],
)
def test_every_score_is_in_one_band(own, others, place, own_band):
    placing = Placing(own, others)
    assert placing.place == place
    assert sum(band.players for band in placing.bands) == placing.players
    assert [band.lowest for band in placing.bands if band.is_own] == [own_band]
