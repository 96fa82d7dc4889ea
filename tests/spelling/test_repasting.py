"""What a parent is told, and a child is taught, when a list is pasted again with changes."""

import pytest

from puzzles.words.dictionary import STANDARD
from puzzles.words.reading.checking import likely_typos
from stats.lists.keeping import keep
from stats.spelling.practice import Practice
from tests.spelling.games import THIS_WEEK, Tab, entries


def paste(client, words):
    data = {"words": words.replace(" ", "\n"), "language": "en", "level": "write"}
    return client.post("/wordgame/spell/", data, follow=True).text


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Could Would Should Enuf", "Could Would Should Enough"),
        ("House School People Sed", "House School People Said"),
        ("house school Becuase people", "house school because people"),
        ("House School Becuase People", "House School because People"),
        ("didn't isn't cant I'm", "didn't isn't can’t I'm"),
    ],
)
def test_a_typo_is_corrected_with_a_capital_or_without_its_apostrophe(
    player, player_client, first, second
):
    keep(player, "First", entries(*first.split()))
    assert "still practised" not in paste(player_client, second)
    assert [each.word_list.words for each in Practice(player).lessons] == [second.split()]


@pytest.mark.parametrize(
    ("second", "named"),
    [("house school friend people watch", "freind, water"), ("house red blue green pink", None)],
)
def test_old_words_that_are_still_practised_are_named(player, player_client, second, named):
    keep(player, "First", entries("house", "school", "freind", "people", "water"))
    page = paste(player_client, second)
    assert len(Practice(player).lessons) == 2
    assert ("still practised" in page) == bool(named)
    assert (f"“First” is still practised too, with: {named}." in page) == bool(named)


@pytest.mark.parametrize("is_finished", [True, False])
def test_a_game_that_keeps_the_typo_is_named(player, player_client, is_finished):
    first = keep(player, "First", entries("house", "freind", "school"))
    tab = Tab.after(player_client, THIS_WEEK)
    tab.finish() if is_finished else tab.write("house")
    page = paste(player_client, "house friend school")
    assert ("keeps this list’s old words" in page) != is_finished
    first.refresh_from_db()
    assert "freind" in first.words


def test_days_and_months_are_no_typos_where_every_word_has_a_capital():
    words = entries("Because", "Friend", "School", "Wednesday", "February", "Wensday")
    assert likely_typos(words, STANDARD) == ["Wensday"]
