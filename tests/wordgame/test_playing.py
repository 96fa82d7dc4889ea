import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from stats.models import GameRecord, Player, Settings
from tests.support import client_of, race, said, send_move
from tests.wordgame.games import finished, send, spell, start
from wordgame.models import WordGame
from wordgame.rules import solver


@pytest.fixture
def game(player):
    return start(player)


def tiles_on(response):
    return re.findall(r'data-tile="(\w+)"', response.text)


def poll(game, **query):
    url = f"{game.get_absolute_url()}poll/"
    query.setdefault("version", game.version)
    return client_of(game.player).get(url, query, headers={"HX-Request": "true"})


def test_the_start_page_creates_no_rows(db, client):
    assert client.get("/wordgame/").status_code == 200
    assert not Player.objects.exists()


def test_w6_a_new_game_shows_the_board_a_countdown_and_no_points(db, client):
    page = client.post("/wordgame/", follow=True)
    assert tiles_on(page) == WordGame.objects.get().state.board.faces
    assert '<dd id="score">0</dd>' in page.text
    assert re.search(r'data-runs="down"[^>]*>(3:00|2:5\d)<', page.text)


def test_g2_coming_back_resumes_the_same_game(game, player_client):
    spell(game, "quit")
    page = player_client.get("/wordgame/", follow=True)
    assert tiles_on(page) == game.state.board.faces
    assert 'id="found-quit"' in page.text
    assert game.get_absolute_url() in player_client.get("/").text
    assert player_client.get("/wordgame/new/").status_code == 200


def test_g3_a_game_keeps_the_settings_it_started_with(player, player_client):
    Settings.objects.create(player=player, minutes=1, board_size=5)
    player_client.post("/wordgame/")
    Settings.objects.update(minutes=5, board_size=8, check_dictionary=False)
    game = WordGame.objects.get()
    send(game, "reroll")
    assert game.state.board.columns == 5
    assert game.state.check_dictionary
    assert game.deadline - game.started_at == timedelta(minutes=1)


@pytest.mark.parametrize("url", ["/", "/stats/", "/stats/words/"])
def test_g3_a_game_whose_tab_was_closed_is_recorded_once(game, player_client, time_machine, url):
    spell(game, "quit")
    time_machine.move_to(game.deadline + timedelta(hours=5))
    player_client.get(url)
    player_client.get(game.get_absolute_url())
    record = GameRecord.objects.get()
    assert (record.score, record.seconds, record.finished_at) == (4, 180, game.deadline)


@pytest.mark.parametrize(
    ("values", "why"),
    [
        ({"action": "word", "word": "a"}, "Too short"),
        ({"action": "word"}, "Too short"),
        ({"action": "word", "word": "quit"}, "already played"),
        ({"action": "word", "word": "zebra"}, "not on the board"),
        ({"action": "word", "word": "<b>\0"}, "not on the board"),
        ({"action": "word", "word": "tbcm"}, "not in the dictionary"),
        ({"action": "nudge"}, "no more first letters"),
        ({"action": "dance"}, "a move"),
    ],
)
def test_g4_a_refusal_changes_nothing_and_says_why(game, values, why):
    spell(game, "quit")
    before = WordGame.objects.values().get()
    assert why in said(send(game, **values))
    assert WordGame.objects.values().get() == before


def test_w9_a_reroll_brings_a_new_board_and_leaves_the_clock(game):
    first, deadline = game.state.board, game.deadline
    answer = send(game, "reroll")
    assert tiles_on(answer) == game.state.board.faces != first.faces
    assert (game.state.score, game.deadline) == (-5, deadline)


def test_w10_ending_shows_the_final_score_and_leads_to_the_menu(game, player_client):
    spell(game, "quit")
    page = player_client.get(send(game, "end")["HX-Redirect"])
    assert re.search(r'Final score</h1>\s*<p class="result-score">4<', page.text)
    assert "Main menu" in page.text
    assert not tiles_on(page)


@pytest.mark.parametrize(("late", "score"), [(1.9, 4), (2, 4), (2.1, 0)])
def test_w10_a_word_in_transit_counts_for_two_seconds(game, time_machine, late, score):
    time_machine.move_to(game.deadline + timedelta(seconds=late), tick=False)
    spell(game, "quit")
    assert game.state.score == score
    assert game.is_over == (score == 0)


def test_w10_the_poll_ends_the_game_once_no_word_can_arrive(game, time_machine):
    time_machine.move_to(game.deadline + timedelta(seconds=1), tick=False)
    assert "HX-Redirect" not in poll(game)
    assert "was over" in said(send(game, "reroll"))
    time_machine.shift(2)
    assert poll(game)["HX-Redirect"] == game.get_absolute_url()
    assert GameRecord.objects.get().score == 0


def test_a_word_after_the_end_is_refused_on_the_result_page(player, player_client):
    game = finished(player)
    url = f"{game.get_absolute_url()}move/"
    page = player_client.post(url, {"action": "word", "word": "quit"}, follow=True)
    assert "was over before" in page.text
    assert WordGame.objects.get().found == []


def test_polls_are_empty_but_now_and_then_correct_the_clock(game, time_machine):
    statuses = []
    for second in range(1, 31, 3):
        time_machine.move_to(game.started_at + timedelta(seconds=second), tick=False)
        statuses.append(poll(game).status_code)
    assert statuses == [204, 204, 204, 204, 200] * 2
    assert 'data-ms="152000"' in poll(game).text


def test_a_practice_game_has_no_clock(player, player_client, time_machine):
    game = start(player, practice=True)
    time_machine.move_to(game.started_at + timedelta(days=2))
    spell(game, "quit")
    assert game.state.score == 4
    assert 'id="clock"' not in player_client.get(game.get_absolute_url()).text
    assert poll(game).status_code == 204


def test_a_page_in_step_gets_only_what_changed(game):
    spell(game, "cat")
    answer = spell(game, "quit")
    assert re.findall(r'id="([\w-]+)"', answer.text) == ["score", "count", "found-quit"]
    assert said(answer) == "quit +4"


def test_a_stale_tab_gets_the_whole_game(game):
    spell(game, "cat")
    for answer in (send(game, "word", word="cat", version=0), poll(game, version=0)):
        assert 'id="found-cat"' in answer.text
        assert tiles_on(answer) == game.state.board.faces


def test_a_repeated_move_applies_once(game):
    send(game, "reroll", move="tab.1")
    send(game, "reroll", move="tab.1")
    assert game.state.rerolls == 1


def test_another_visitors_game_is_not_found(game, client):
    url = game.get_absolute_url()
    for stranger in (client, client_of(Player.objects.create())):
        answers = [stranger.get(url + part) for part in ("", "poll/", "standings/")]
        answers += [send_move(stranger, f"{url}move/", action=name) for name in ("end", "reroll")]
        assert {answer.status_code for answer in answers} == {404}
    assert WordGame.objects.get().version == 0


def test_a_word_costs_one_read_one_write_and_no_solving(game, player_client, monkeypatch):
    monkeypatch.delattr(solver.Lexicon, "words_on")
    url = f"{game.get_absolute_url()}move/"
    with CaptureQueriesContext(connection) as queries:
        send_move(player_client, url, action="word", word="quit", version=0)
    verbs = [query["sql"].split()[0] for query in queries if "SAVEPOINT" not in query["sql"]]
    assert verbs == ["SELECT", "UPDATE"]


def moves_at_once(game, *moves):
    url = f"{game.get_absolute_url()}move/"
    player = game.player
    race(*(lambda move=move: send_move(client_of(player), url, **move) for move in moves))
    game.refresh_from_db()


def test_two_tabs_racing_count_a_word_once(transactional_db, game):
    moves_at_once(game, *[{"action": "word", "word": "quit"}] * 4)
    assert (game.found, game.version) == ([["quit", 0]], 1)


def test_racing_rerolls_each_bring_their_own_board(transactional_db, game):
    moves_at_once(game, *[{"action": "reroll"}] * 3)
    assert len(set(game.boards)) == 4


def test_g3_the_end_racing_the_last_word_records_one_game(transactional_db, game):
    spell(game, "cat")
    moves_at_once(game, {"action": "end"}, {"action": "word", "word": "quit"}, {"action": "end"})
    assert GameRecord.objects.get().score == game.state.score
    counted = dict(game.player.words.values_list("word", "times"))
    assert counted == dict.fromkeys(game.state.found, 1)


def test_the_result_counts_the_words_of_each_board(player, player_client):
    game = start(player)
    spell(game, "quit")
    send(game, "reroll")
    send(game, "end")
    page = player_client.get(game.get_absolute_url()).text
    assert re.findall(r"Board (\d): (\d) of \d+", page) == [("1", "1"), ("2", "0")]
    assert re.search(r'data-meaning="[^"]+">quite<', page)
