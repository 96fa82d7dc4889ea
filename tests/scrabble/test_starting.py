"""Making a table, and filling it."""

from dataclasses import replace

import pytest
from django.urls import reverse

from scrabble.boards import library
from scrabble.models import ScrabbleGame
from stats.models import Player, Settings, WordPolicy
from stats.throttling import attempts
from tests.scrabble.tables import act, fresh, page_of, poll, table_with
from tests.support import client_of, race, said

pytestmark = pytest.mark.django_db


def open_table(player, **fields):
    client_of(player).post("/scrabble/", {"board": "pets", **fields})
    return ScrabbleGame.objects.get()


def join(player, game, name=""):
    return client_of(player).post(reverse("scrabble:join", args=[game.pk]), {"name": name})


def names(game):
    return [None if each.is_vacant else each.name for each in fresh(game).seating]


def test_loading_pages_creates_no_rows(client):
    assert 'value="ocean" checked' in client.get("/scrabble/?board=ocean").text
    assert client.get("/scrabble/join/").status_code == 200
    assert not Player.objects.exists()


def test_j2_seats_are_any_mix_and_each_has_a_name(player):
    game = open_table(player, name0=" Zoë ", who1="here", who2="clever", who3="invited")
    assert names(game) == ["Zoë", "Player 2", "Bolt", None]
    assert game.state.board == library.find("pets", None).board


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({}, "two, three or four players"),
        ({"who1": "easy", "board": "atlantis"}, "not there any more"),
        ({"who1": "easy", "board": ""}, "Choose a board"),
        ({"who1": "ghost"}, "valid choice"),
        ({"who1": "easy", "name0": "x" * 21}, "too long"),
        ({"who1": "here", "name1": "Shit"}, "be used here"),
    ],
)
def test_g4_a_refused_table_says_why_and_stores_nothing(client, fields, reason):
    assert reason in client.post("/scrabble/", {"board": "pets", **fields}).text
    assert not Player.objects.exists()


def test_names_stay_text(player):
    page = page_of(player, open_table(player, name0="<b>Al</b>", who1="here"))
    assert "&lt;b&gt;Al" in page.text
    assert "<b>Al" not in page.text


def test_g3_a_game_keeps_the_settings_it_started_with(player):
    Settings.objects.create(player=player, outline_playable_cells=True)
    game = open_table(player, who1="easy")
    Settings.objects.update(outline_playable_cells=False)
    assert "data-helper" in page_of(player, game).text


def test_the_chosen_board_is_named_before_any_script_runs(client):
    assert 'id="chosen-board">Colours<' in client.get("/scrabble/").text
    assert 'id="chosen-board">Pets<' in client.get("/scrabble/?board=pets").text


def test_g2_an_unfinished_table_is_offered_again(player, player_client):
    game = open_table(player, who1="easy")
    for url in ("/", "/scrabble/"):
        assert game.get_absolute_url() in player_client.get(url).text


def test_tables_that_a_player_left_do_not_crowd_out_their_own(ann, ben):
    own, *others = [table_with([ann, ben], "C A T S", "CA", "TS") for _ in range(6)]
    for game in others:
        act(ann, game, "leave")
    menu = client_of(ann).get("/").text
    assert [game for game in (own, *others) if game.get_absolute_url() in menu] == [own]


def test_a_friend_joins_by_code_and_the_game_begins(ann, client):
    game = open_table(ann, who1="invited")
    assert game.code in page_of(ann, game).text
    assert "everyone has joined" in said(act(ann, game, "place", tile="C Aa"))
    typed = f" {game.code[:3]}-{game.code[3:]}".lower()
    invitation = client.post("/scrabble/join/", {"code": typed}).url
    assert client.post(invitation, {"name": "Ben"}).url == game.get_absolute_url()
    assert names(game) == ["Ann", "Ben"]
    assert poll(ann, game, 0, "scrabble:poll-lobby")["HX-Redirect"] == game.get_absolute_url()
    assert client.get(invitation).url == game.get_absolute_url()


def test_wrong_codes_are_named_and_limited(client, monkeypatch):
    monkeypatch.setattr(attempts, "TABLE_CODES", replace(attempts.TABLE_CODES, times=1))
    assert "No table has that code" in client.post("/scrabble/join/", {"code": "XXXXXX"}).text
    assert "Too many wrong codes" in client.post("/scrabble/join/", {"code": "XXXXXX"}).text


def test_one_child_guessing_codes_does_not_lock_the_others_out(ann, ben, cat):
    guesser = client_of(cat)
    game = open_table(ann, who1="invited")
    for _ in range(attempts.TABLE_CODES.times + 1):
        answer = guesser.post("/scrabble/join/", {"code": "XXXXXX"})
    assert "a lot of tries" in answer.text
    assert client_of(ben).post("/scrabble/join/", {"code": game.code}).status_code == 302


def test_a_pupil_cannot_join_a_table_with_a_word_that_their_class_blocks(ann, ben):
    game = open_table(ann, who1="invited")
    ben.word_policy = WordPolicy.objects.create(blocked=[game.state.board.words[0].text.lower()])
    ben.save()
    assert "not allowed here" in join(ben, game).text
    assert names(game) == ["Ann", None]


def test_joining_twice_takes_one_seat(ann, ben):
    game = open_table(ann, who1="invited", who2="invited")
    join(ben, game)
    join(ben, game)
    assert names(game) == ["Ann", "Ben", None]


@pytest.mark.django_db(transaction=True)
def test_two_friends_racing_for_the_last_seat_seat_one(ann, ben, cat):
    game = open_table(ann, who1="invited")
    answers = race(lambda: join(ben, game), lambda: join(cat, game))
    assert sorted("table is full" in answer.text for answer in answers) == [False, True]


def test_the_host_can_begin_without_a_friend_who_never_came(ann, ben):
    game = open_table(ann, who1="invited", who2="invited", who3="invited")
    join(ben, game)
    act(ann, game, "remove", seat=2)
    assert names(game) == ["Ann", "Ben", None]
    act(ann, game, "computer", seat=2)
    assert names(game) == ["Ann", "Ben", "Bolt"]
    assert len(fresh(game).state.seats) == 3
    assert "Your turn" in page_of(ann, game).text


def test_a_table_keeps_two_seats(ann):
    game = open_table(ann, who1="invited")
    assert "two, three or four" in said(act(ann, game, "remove", seat=1))


@pytest.mark.parametrize("removed", [True, False])
def test_a_seat_given_up_in_the_lobby_is_free_again(ann, ben, removed):
    game = open_table(ann, who1="invited", who2="invited")
    join(ben, game)
    act(ann, game, "remove", seat=1) if removed else act(ben, game, "leave")
    assert names(game) == ["Ann", None, None]
    assert poll(ben, game, 0, "scrabble:poll-lobby")["HX-Redirect"] == "/scrabble/"


def test_a_lobbys_move_is_answered_with_its_seats_until_the_game_begins(ann):
    game = open_table(ann, who1="invited", who2="invited", who3="invited")
    for action, free in [("remove", 2), ("computer", 1)]:
        answer = act(ann, game, action, seat=free + 1, in_lobby="true")
        assert answer.content.decode().count("Free seat") == free
    last = act(ann, game, "computer", seat=1, in_lobby="true")
    assert last["HX-Redirect"] == game.get_absolute_url()
    assert last["Row-Version"] == str(fresh(game).version)


def test_only_the_host_closes_a_table_and_only_before_it_begins(ann, ben, cat):
    game = open_table(ann, who1="invited", who2="invited")
    url = reverse("scrabble:close", args=[game.pk])
    join(ben, game)
    assert "Only the host" in client_of(ben).post(url).text
    client_of(ann).post(url)
    assert not ScrabbleGame.objects.exists()

    game = open_table(ann, who1="easy")
    assert "has begun" in client_of(ann).post(reverse("scrabble:close", args=[game.pk])).text
