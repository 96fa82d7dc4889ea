import pytest
from django.test import RequestFactory
from django.utils import translation

from puzzles.words.names import MAX_NAME_LENGTH
from puzzles.words.shipped import shipped_lists
from stats.lists.choosing import ListChoiceForm

PAGE = "/lists/ready-made/"


def test_a_ready_made_list_is_kept_once_with_its_sentences(player_client, player):
    assert PAGE in player_client.get("/lists/").text
    assert player_client.get(PAGE).text.count("Use this list") >= 30
    first, again = (player_client.post(PAGE, {"list": "magic-e"}).url for _ in range(2))
    assert first == again
    assert "We baked a birthday cake." in player_client.get(first).text
    assert player.word_lists.get().name == "Magic e"


def test_an_unknown_one_is_refused(player_client, player):
    assert player_client.post(PAGE, {"list": "nope"}).status_code == 400
    assert not player.word_lists.exists()


def test_a_game_that_starts_from_one_keeps_a_copy(player):
    form = ListChoiceForm.of(RequestFactory().post("/", {"list": "ough"}))
    assert form.is_valid()
    kept = form.keep(player)
    assert (kept.owner, kept.name, kept.size) == (player, "The letters ough", 10)


def test_their_names_are_in_the_readers_language(player_client, player):
    german = {"Accept-Language": "de"}
    for page in (PAGE, "/wordgame/spell/"):
        assert "Stumme Buchstaben" in player_client.get(page, headers=german).text
    player_client.post(PAGE, {"list": "silent-letters"}, headers=german)
    assert player.word_lists.get().name == "Stumme Buchstaben"


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_every_name_fits_a_stored_list(language):
    with translation.override(language):
        assert max(len(each.shown_name) for each in shipped_lists().values()) <= MAX_NAME_LENGTH
