import re
from dataclasses import replace
from itertools import islice, product

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from puzzles.refusal import Refused
from puzzles.words.dictionary import blocked_words
from scrabble.boards import authoring, own_words
from scrabble.boards.models import OwnList, SavedBoard
from stats.lists import keeping
from stats.models import Player
from tests.scrabble.boards.drawing import assert_legal
from tests.support import client_of, said, send_move

FROM_LIST = "/scrabble/boards/from-list/"
OWN_LISTS = "/scrabble/boards/words/"


def invented(count):
    return ["zq" + "".join(end) for end in islice(product("bcdfghjlmnpr", repeat=5), count)]


def act(client, saved, action):
    response = send_move(client, reverse("scrabble:board-move", args=[saved.pk]), action=action)
    saved.refresh_from_db()
    return response


def test_a_pasted_list_becomes_a_board_and_what_was_skipped_is_reported(client, db, samples):
    words = (samples / "lists/pasted.txt").read_text(encoding="utf-8-sig")
    response = client.post(FROM_LIST, {"words": words, "name": "Spelling " * 10}, follow=True)
    saved = SavedBoard.objects.get()
    assert (len(saved.board.words), len(saved.name)) == (6, 40)
    assert_legal(saved.board)
    assert "Week 6 spellings" in response.text
    assert "Every word of your list is on the board" in response.text


def test_words_left_out_are_named_and_a_bigger_board_takes_them(player_client):
    asked = {"words": "cat, hat, elephant", "rows": 4, "columns": 4}
    page = player_client.post(FROM_LIST, asked, follow=True).text
    assert "<strong>ELEPHANT</strong>" in page
    assert "Use a bigger board" in page
    saved = SavedBoard.objects.get()
    assert said(act(player_client, saved, "another")) == "A new board, with 2 of 3 words."
    assert (saved.board.rows, saved.board.columns) == (4, 4)
    act(player_client, saved, "bigger")
    assert saved.left_out == []
    assert min(saved.board.rows, saved.board.columns) >= 4


def test_a_word_of_the_list_can_be_moved_though_the_dictionary_lacks_it(player_client):
    player_client.post(FROM_LIST, {"words": "zorbl", "rows": 6, "columns": 6})
    saved = SavedBoard.objects.get()
    position, direction, _text = saved.board.words[0].to_json()
    authoring.remove(saved, position, direction)
    assert authoring.add(saved, "Aa", "H", "zorbl") == "Added ZORBL."


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"words": "1 2 3"}, "no words"),
        ({"words": "elephant", "rows": 3, "columns": 3}, "too long for the board"),
        ({"words": "\n".join(invented(201))}, "limit is 200"),
    ],
)
def test_a_refused_list_is_shown_again_with_the_cause(player_client, asked, cause):
    page = player_client.post(FROM_LIST, asked).text
    assert cause in page
    assert asked["words"] in page
    assert not SavedBoard.objects.exists()


def test_one_visitor_cannot_build_without_end(player_client, monkeypatch):
    monkeypatch.setattr(authoring, "HEAVY_WORK", replace(authoring.HEAVY_WORK, times=1))
    player_client.post(FROM_LIST, {"words": "cat"})
    assert "a lot of building" in player_client.post(FROM_LIST, {"words": "cat"}).text
    assert "a lot of building" in said(act(player_client, SavedBoard.objects.get(), "another"))


def test_j11_a_file_of_110_000_words_becomes_the_authors_own(player_client, saved):
    words = invented(110_000)
    file = SimpleUploadedFile("WORDS.TXT", "\r\n".join(words).upper().encode("cp1252"))
    assert "Added 110000 words" in player_client.post(OWN_LISTS, {"file": file}, follow=True).text
    assert authoring.add(saved, "Ca", "H", words[-1]).startswith("Added")
    with pytest.raises(Refused, match="not in the dictionary"):
        authoring.add(saved, "Ea", "H", words[-1][:-1])


def test_own_words_are_suggested_first_and_are_nobody_elses(player_client, player, saved):
    player_client.post(OWN_LISTS, {"words": "zorbl"})
    url = reverse("scrabble:board-suggestions", args=[saved.pk])
    suggested = player_client.get(url, {"position": "Ca", "direction": "H"}).text
    assert re.search(r'data-fill="(\w+)"', suggested)[1] == "ZORBL"
    assert not own_words.vocabulary_of(Player.objects.create()).accepts("zorbl")


def test_only_its_owner_deletes_a_list_and_then_its_words_stop_counting(player_client, player):
    url = reverse("scrabble:own-list-delete", args=[own_words.add_list(player, "A", ["zorbl"]).pk])
    assert client_of(Player.objects.create()).post(url).status_code == 404
    assert own_words.vocabulary_of(player).accepts("zorbl")
    player_client.post(url)
    assert not own_words.vocabulary_of(player).accepts("zorbl")


@pytest.mark.parametrize("url", [FROM_LIST, OWN_LISTS])
def test_a_blocked_word_in_a_list_is_neither_kept_nor_shown(player_client, url):
    rude = max(sorted(blocked_words()), key=len)
    page = player_client.post(url, {"words": f"cat\n{rude}"}, follow=True).text
    assert "not allowed here" in page
    assert rude not in page.lower()


def test_an_author_keeps_only_so_many_lists(player_client, player, monkeypatch):
    monkeypatch.setattr(keeping, "MAX_LISTS", 3)
    for _ in range(keeping.MAX_LISTS):
        own_words.add_list(player, "Names", ["zorbl"])
    assert "Delete one first" in player_client.post(OWN_LISTS, {"words": "cat"}).text
    assert OwnList.objects.count() == keeping.MAX_LISTS


def test_new_guests_cannot_fill_the_disk_with_long_lists(db, monkeypatch):
    monkeypatch.setattr(keeping, "LONG_LIST_WORDS", 1)
    for _ in range(keeping.LONG_LISTS.times):
        own_words.add_list(Player.objects.create(), "Long", ["cat", "dog"])
    with pytest.raises(Refused, match="Many long lists"):
        own_words.add_list(Player.objects.create(), "Long", ["cat", "dog"])
    assert own_words.add_list(Player.objects.create(), "Short", ["cat"]).size == 1
