"""What a game's own box takes from words and files, and what it says about them."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from puzzles.words.dictionary import STANDARD
from puzzles.words.reading.checking import likely_typos
from stats.lists.keeping import keep
from tests.spelling.boxes import (
    GAMES,
    HUNT,
    NEW,
    OLD,
    Box,
    lists_of,
)
from tests.spelling.games import START, entries


@pytest.mark.parametrize("is_other", [True, False])
def test_saved_words_that_win_over_a_chosen_list_say_so(player, player_client, is_other):
    same, other = keep(player, "Week 4", entries(*NEW)), keep(player, "Week 5", entries("red"))
    box = Box(player_client, START, NEW, list=(other if is_other else same).key)
    assert ("not the chosen list" in box.text) == is_other


@pytest.mark.parametrize("path", [START, HUNT])
def test_a_line_that_may_be_no_word_is_named_before_the_game(player, player_client, path):
    box = Box(player_client, path, [*NEW, "Good luck!"])
    assert "“Good luck!” was read as a word to learn." in box.text
    assert ">house, friend, school, Good luck!<" in box.text
    assert lists_of(player) == {}
    assert "was read as a word" not in box.post().text
    assert player.word_lists.exists()


@pytest.mark.parametrize("path", [START, HUNT])
@pytest.mark.parametrize("typed", [[], ["water"]])
def test_a_second_file_takes_the_place_of_the_first(player, player_client, path, typed):
    def file(words):
        return SimpleUploadedFile("Week 4.txt", "\n".join(words).encode())

    box = Box(player_client, path, [], file=file(OLD))
    box.post(words="\r\n".join([*OLD, *typed]), file=file(NEW))
    assert ("are put together" in box.text) == bool(typed)
    assert lists_of(player) == ({} if typed else {"Week 4": NEW})


@pytest.mark.parametrize(("words", "keeps_title"), [(NEW, True), (["red", "blue"], False)])
def test_a_files_title_goes_with_its_words(player, player_client, words, keeps_title):
    file = SimpleUploadedFile("Week 3.txt", "\n".join(OLD).encode())
    Box(player_client, START, [], file=file).post(words="\n".join(words))
    assert (player.word_lists.get().name == "Week 3") == keeps_title


@pytest.mark.parametrize("path", GAMES)
def test_a_file_beside_typed_words_is_said_to_join_them(player_client, path):
    file = SimpleUploadedFile("Week 5.txt", b"badge\nhedge")
    assert "are put together" in Box(player_client, path, NEW, file=file).text


def test_days_and_months_are_no_typos_where_every_word_has_a_capital():
    words = entries("Because", "Friend", "School", "Wednesday", "February", "Wensday")
    assert likely_typos(words, STANDARD) == ["Wensday"]


def test_german_nouns_are_checked_with_or_without_their_article():
    written = "der Hund", "das Fahrad", "Schliten", "der Adventskranz", "spilen", "laufen"
    words = entries(*written, language="de")
    assert likely_typos(words, STANDARD) == ["das Fahrad", "Schliten", "spilen"]
