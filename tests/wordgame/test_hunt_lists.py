"""A hunt keeps a list as it was written, and helps a young child through it."""

import re
from html import unescape
from importlib import import_module
from random import Random

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from hypothesis import given
from hypothesis import strategies as st

from puzzles.words.entries import letters_of
from stats.models import GameRecord, Player
from tests.support import client_of, said
from tests.wordgame.boards import traceable
from tests.wordgame.games import finished, page_of, send, spell, start, start_hunt
from wordgame.models import WordGame
from wordgame.rules.board import Board, spelling
from wordgame.rules.hunt import hide
from wordgame.rules.tracing import find_path

URL = "/wordgame/hunt/"
TEN = "friend said water people come little could every great again".split()  # noqa: SIM905
LISTS = {
    "en": ["don't", "February", "polar bear", "well-known", "Iraq", "queen", "it's", "its"],
    "es": ["peña", "pena", "pingüino", "¿qué?", "pan"],
    "de": ["schön", "schon", "Straße", "dick", "Übung"],
    "el": ["σκύλος", "Ελλάδα", "νερό"],
    "ru": ["ёжик", "Москва", "подъезд"],
    "tr": ["ılık", "İzmir"],  # noqa: RUF001
}


def clues_in(html):
    [clues] = re.findall(r'id="clues".*?<ul.*?>(.*?)</ul>', html, re.DOTALL)
    clues = re.sub("<small.*?letters</span>", "", clues)
    return [unescape(re.sub("<.*?>", "", each)).strip() for each in clues.split("</li>")[:-1]]


@pytest.mark.parametrize("language", LISTS)
@pytest.mark.parametrize("typed_as", [str, letters_of], ids=["written", "tiles"])
def test_any_alphabet_is_found_with_its_marks_or_without(player, language, typed_as):
    words = LISTS[language]
    game = start_hunt(player, *words, language=language)
    for word in words:
        faces = re.findall('data-tile="(.*?)"', page_of(game))
        assert letters_of("".join(faces)) == spelling(game.state.board.tiles, game.state.board.qu)
        assert "Move-Refused" not in spell(game, typed_as(word))
    assert game.is_over
    assert sorted(player.words.values_list("word", flat=True)) == sorted(words)
    assert all(f"<li>{word}</li>" in unescape(page_of(game)) for word in words)


def test_q_is_a_tile_of_its_own_only_where_a_word_needs_that():
    assert "Qu" in hide(["queen"], Random(1)).board.faces
    board = hide(["queen", "Iraq"], Random(1)).board
    assert "Qu" not in board.faces
    assert traceable(board, "iraq")
    assert traceable(board, "queen")


@given(st.lists(st.text("aequñßςΣжİ' -", max_size=26), max_size=12, unique=True), st.integers())
def test_small_boards_account_for_every_entry_and_survive_storage(words, seed):
    hunt = hide(["cat", *words], Random(seed), small_boards=True)
    assert sorted(hunt.words + hunt.left_out) == sorted(["cat", *words])
    assert all(find_path(hunt.boards[hunt.places[word]], letters_of(word)) for word in hunt.words)
    assert [Board.read(str(board), board.qu) for board in hunt.boards] == list(hunt.boards)
    assert len({board.columns for board in hunt.boards}) == 1


def test_a_long_list_goes_board_by_board(player):
    game = start_hunt(player, *TEN)
    assert [board.columns for board in game.state.boards] == [5, 5]
    assert clues_in(page_of(game)) == TEN[:5]
    assert "later board" in said(spell(game, "great"))
    answer = spell(game, *TEN[:5])
    assert "next board" in said(answer)
    assert clues_in(answer.text) == TEN[5:]
    assert re.findall('data-tile="(.*?)"', answer.text) == game.state.boards[1].faces
    spell(game, *TEN[5:])
    assert (game.is_over, game.state.score, game.state.rerolls) == (True, 10, 0)


@pytest.mark.parametrize(
    ("showing", "clues"),
    [
        ("words", ["don't", "cat"]),
        ("notes", ["___'_  I _____ know.", "___"]),
        ("blanks", ["___'_", "___"]),
    ],
)
def test_the_clues_are_words_notes_or_blanks(player, showing, clues):
    game = start_hunt(player, ("don't", "I don't know."), "cat", showing=showing)
    assert clues_in(page_of(game)) == clues
    assert ('class="picture"' in page_of(game)) == (showing != "blanks")


def test_nudges_go_on_tile_by_tile(player):
    game = start_hunt(player, "Qui't", "dog", showing="blanks")
    answers = [send(game, "nudge") for _ in range(4)]
    assert [clues_in(each.text)[0] for each in answers[:3]] == ["Qu_'_", "Qui'_", "Qui't"]
    assert [each.text.count("tile nudged") for each in answers[:3]] == [1, 2, 3]
    assert "whole word" in said(answers[3])
    assert "tile nudged" not in spell(game, "quit").text
    assert "ringed D" in said(send(game, "nudge"))


@pytest.mark.parametrize(
    ("typed", "answer"),
    [("freind", "Nearly"), ("ano", "Nearly"), ("end", "close to one of yours"), ("zzz", "not on")],
)
def test_a_near_miss_is_told_so(player, typed, answer):
    assert answer in said(spell(start_hunt(player, "friend", "año"), typed))


def test_english_words_and_meanings_stay_out_of_a_spanish_hunt(player):
    game = start_hunt(player, "pan", ("gato", "cat"), "sol", language="es")
    assert "Move-Refused" in spell(game, "nap")
    send(game, "end")
    meanings = re.findall(r'data-meaning="(.*?)">(\w+)<', page_of(game))
    none = "There is no definition for this one."
    assert meanings[:3] == [(none, "pan"), ("cat", "gato"), (none, "sol")]
    assert {meaning for meaning, _word in meanings[3:]} == {none}


@pytest.mark.parametrize(("language", "has_meanings"), [("en", True), ("de", False)])
def test_meanings_are_promised_only_where_there_are_some(player, language, has_meanings):
    game = start_hunt(player, "Hand", language=language)
    send(game, "end")
    assert ("what it means" in page_of(game)) == has_meanings


def test_an_entry_that_is_left_out_is_named_until_the_end(player):
    game = start_hunt(player, "I", "cat")
    assert "not in this hunt: I<" in page_of(game)
    spell(game, "cat")
    assert "not in this hunt: I<" in page_of(game)


def test_a_corrected_list_is_the_one_played_and_is_checked_again(player_client):
    shown = player_client.post(URL, {"words": "freind\nschool"}).context
    agreed = {"seed": shown["seed"], "checked": shown["checked"]}
    again = player_client.post(URL, {"words": "frend\nschool", **agreed})
    assert "check their spelling: <strong>frend<" in again.text
    player_client.post(URL, {"words": "friend\nFebruary", **agreed})
    assert WordGame.objects.get().hidden == ["friend", "February"]


def test_a_files_words_are_not_lost_to_a_warning(player_client):
    file = SimpleUploadedFile("week.txt", b"freind - A pal of mine.\nschool - We learn there.")
    shown = player_client.post(URL, {"file": file}).context
    again = {name: shown[name] for name in ("seed", "checked")}
    player_client.post(URL, {"words": shown["form"]["words"].value(), **again})
    assert WordGame.objects.get().hunt["notes"]["freind"] == "A pal of mine."


def test_a_guests_list_is_kept_for_tomorrow(player, player_client):
    player_client.post(URL, {"words": "friend - A pal of mine.\nschool - We learn there."})
    send(WordGame.objects.get(), "end")
    kept = player.word_lists.get()
    assert f"{URL}?list={kept.key}" in player_client.get(f"/lists/{kept.key}/").text
    page = player_client.post(URL, {"list": kept.key, "showing": "notes"}, follow=True).text
    assert "A pal of mine." in page
    assert player.word_lists.count() == 1


def test_a_hunt_has_one_score_everywhere(player, player_client):
    game = start(player, hidden=["band", "quite", "molp"], practice=True)
    send(game, "nudge")
    spell(game, "planted", "band", "quite")
    send(game, "end")
    record = GameRecord.objects.get()
    assert (record.score, record.ranked) == (2, False)
    assert '"result-score">2<' in page_of(game)
    for url in (game.get_absolute_url(), "/stats/wordgame/", record.get_absolute_url()):
        assert "2 of 3" in player_client.get(url).text
    assert ",2,0,2,4×4," in player_client.get("/stats/wordgame.csv").text


def test_a_stored_hunts_record_gets_that_score(player):
    finished(player, "quite")
    hunt = finished(player, "planted", "band", hidden=["band", "molp"])
    now = list(GameRecord.objects.order_by("pk").values())
    old = {"rerolls": 0, "words": 2, "best_word": "planted"}
    GameRecord.objects.filter(game_id=hunt.pk).update(score=11, details=old)
    import_module("wordgame.migrations.0004_one_score_for_a_hunt").rescore(
        apps, connection.schema_editor()
    )
    assert list(GameRecord.objects.order_by("pk").values()) == now


def test_a_challenge_has_the_same_hunt_and_shows_its_nudges(player):
    game, friend = start_hunt(player, *TEN, showing="blanks"), Player.objects.create()
    send(game, "nudge")
    spell(game, "friend")
    send(game, "end")
    client_of(friend).post(f"/wordgame/challenge/{game.series}/")
    theirs = friend.word_games.get()
    assert (theirs.boards, theirs.hunt) == (game.boards, game.hunt)
    spell(theirs, "said")
    send(theirs, "end")
    table = re.search('id="standings".*?</table>', page_of(theirs), re.DOTALL)[0]
    rows = " ".join(re.sub("<.*?>", " ", table).split())
    assert rows.endswith("Found Nudges You 1 of 10 0 Challenger 1 of 10 1")
    assert "You lead, with fewer nudges." in client_of(friend).get("/").text
