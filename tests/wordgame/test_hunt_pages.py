import re

import pytest

from stats.models import GameRecord
from tests.support import said
from tests.wordgame.games import send, spell, start
from wordgame.models import WordGame

URL = "/wordgame/hunt/"


def test_a_clean_list_starts_at_once_and_blanks_give_no_word_away(player_client):
    values = {"words": "because, friend\r\nschool", "showing": "blanks"}
    page = player_client.post(URL, values, follow=True).text
    game = WordGame.objects.get()
    assert (game.hidden, game.deadline) == (["because", "friend", "school"], None)
    assert "0 of 3" in page
    assert not re.search("because|friend|school", page)


def test_what_is_left_out_is_named_before_play(player_client, samples):
    listed = (samples / "lists" / "age-10.txt").read_text(encoding="utf-8")
    more = (samples / "lists" / "age-7.txt").read_text(encoding="utf-8")
    text = f"Week 6 spellings:\nfreind\n{listed}\n{more}"
    page = player_client.post(URL, {"words": text})
    hunt = page.context["hunt"]
    assert hunt.left_out
    assert ", ".join(hunt.left_out) in page.text
    assert "Week 6 spellings" in page.text
    assert not WordGame.objects.exists()

    player_client.post(URL, {"words": text, "seed": page.context["seed"]})
    assert WordGame.objects.get().state.hidden == hunt.words


def test_a_likely_misspelling_is_pointed_out(player_client):
    page = player_client.post(URL, {"words": "freind school"})
    assert "check their spelling: <strong>freind<" in page.text


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "required"),
        ("123 456", "no words to hide"),
        ("qu", "None of those words"),
        ("cat " * 2000, "at most 5000"),
    ],
)
def test_a_useless_list_is_refused_and_kept(player_client, text, why):
    page = player_client.post(URL, {"words": text}).text
    assert why in page
    assert text in page
    assert not WordGame.objects.exists()


def test_a_nudge_shows_the_first_letter_and_its_tile(player):
    answer = send(start(player, hidden=["band", "quite"]), "nudge")
    assert "4 letters, from the ringed B" in said(answer)
    assert 'data-start="4">b<' in answer.text
    assert "band" not in answer.text


def test_the_last_hidden_word_ends_the_hunt_off_the_score_list(player):
    game = start(player, hidden=["band", "quite"])
    assert "1 of 2" in spell(game, "cat", "band").text
    assert "HX-Redirect" in spell(game, "quite")
    assert not GameRecord.objects.get().ranked
