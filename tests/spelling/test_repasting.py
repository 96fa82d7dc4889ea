"""What a parent is told, and a child is taught, when a list is pasted again with changes."""

import pytest

from puzzles.words.dictionary import STANDARD
from puzzles.words.reading.checking import likely_typos
from stats.lists.keeping import keep, save
from stats.spelling.practice import Practice
from tests.spelling.games import THIS_WEEK, TRICKY, Tab, entries
from tests.stats.tables import Preview


def paste(client, words, path="/wordgame/spell/"):
    data = {"words": words.replace(" ", "\n"), "language": "en", "level": "write"}
    page = client.post(path, data, follow=True)
    if seen := Preview(page).fields.get("seen"):
        client.post(path, data | {"seen": seen})
    return page.text


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Could Would Should Enuf", "Could Would Should Enough"),
        ("House School People Sed", "House School People Said"),
        ("house school Becuase people", "house school because people"),
        ("House School Becuase People", "House School because People"),
        ("cant dont wont didnt it's", "can't don't won't didn't it's"),
        ("didn't isn't cant I'm", "didn't isn't can’t I'm"),
    ],
)
def test_a_typo_is_corrected_with_a_capital_or_without_its_apostrophe(
    player, player_client, first, second
):
    keep(player, "First", entries(*first.split()))
    assert "can come up again" not in paste(player_client, second)
    assert [each.word_list.words for each in Practice(player).lessons] == [second.split()]


@pytest.mark.parametrize(
    ("second", "named"),
    [
        ("house school friend people watch", "water"),
        ("house red blue green pink", None),
    ],
)
def test_old_words_that_are_still_practised_are_named(player, player_client, second, named):
    keep(player, "First", entries("house", "school", "freind", "people", "water"))
    page = paste(player_client, second)
    assert len(Practice(player).lessons) == 2
    assert ("only saved when you start" in page) == bool(named)
    assert ("can come up again" in page) == bool(named)
    assert (f"“First” is like this one, but has: {named}." in page) == bool(named)


def test_a_typo_stays_corrected_when_real_words_change_later(player, player_client):
    keep(player, "First", entries("house", "freind", "school", "water"))
    Tab.after(player_client, THIS_WEEK).finish(miss=["freind", "water"])
    again = keep(player, "Again", entries("house", "friend", "school", "water"))
    save(again, "Again", entries("house", "friend", "school", "watch"))
    assert Tab.after(player_client, TRICKY).finish() == ["water"]
    assert "freind" in player.word_lists.get(name="First").words


def test_a_game_of_the_corrected_words_is_not_called_old(player, player_client):
    for word in ("freind", "friend"):
        keep(player, "Week 3", entries("house", word, "school"))
    Tab.after(player_client, THIS_WEEK).write("house")
    assert "old words" not in paste(player_client, "house friend school", "/wordgame/hunt/")


def test_an_edit_names_the_copy_that_it_brings_back(player, player_client):
    keep(player, "First", entries("house", "freind", "school", "water"))
    again = keep(player, "Again", entries("house", "friend", "school", "water"))
    data = {"name": "Again", "words": "house\nfriend\nschool\nwatch"}
    page = player_client.post(f"/lists/{again.key}/edit/", data, follow=True)
    assert "“First” is like this one, but has: water." in page.text


def test_every_list_that_has_an_old_word_is_named(player, player_client):
    for name, word in [("First", "becuase"), ("Again", "because")]:
        keep(player, name, entries(word, "school", "people", "form"))
    page = paste(player_client, "because school people from")
    assert all(f"“{name}” is like this one, but has: form." in page for name in ("First", "Again"))


@pytest.mark.parametrize("others", [[], ["becuase"], ["becasue"]])
def test_the_first_text_pasted_yet_again_leads_to_its_correction(player, player_client, others):
    keep(player, "Again", entries("because", "school", "people"))
    for word in others:
        keep(player, "Wrong", entries(word, "school", "people"))
    page = paste(player_client, "becuase school people")
    assert "“Again” has these words corrected." in page
    assert not any(text in page for text in ("but has", "only saved when"))


@pytest.mark.parametrize("path", ["/wordgame/spell/", "/lists/new/"])
def test_the_first_try_at_a_name_is_not_called_its_correction(player, player_client, path):
    keep(player, "First", entries("Chrismas", "snow", "star"))
    assert "words corrected" not in paste(player_client, "Christmas snow star", path)
    assert Practice(player).this_week == entries("Christmas", "snow", "star")


def test_other_capitals_do_not_make_a_game_old(player, player_client):
    keep(player, "First", entries("Monday", "Friday", "week"))
    Tab.after(player_client, THIS_WEEK).write("Monday")
    assert "old words" not in paste(player_client, "monday friday week")


def test_choosing_the_first_copy_leads_to_its_correction(player, player_client):
    first = keep(player, "First", entries("becuase", "school", "people"))
    keep(player, "Again", entries("because", "school", "people"))
    page = player_client.post("/wordgame/spell/", {"list": first.key, "level": "write"})
    assert "“Again” has these words corrected." in page.text
    assert Practice(player).lessons[0].word_list.name == "Again"


def test_the_corrected_copy_wins_over_its_first_text_in_the_box(player, player_client):
    again = keep(player, "Again", entries("because", "school", "people"))
    keep(player, "Harder", entries("because", "school", "people", "rhythm"))
    tab = Tab.start(player_client, "becuase\nschool\npeople", list=again.key, language="en")
    assert tab.finish() == again.words


def test_next_weeks_list_is_not_told_of_typos_that_were_corrected(player, player_client):
    for name, word in [("First", "becuase"), ("Again", "because")]:
        keep(player, name, entries(word, "school", "people", "said"))
    page = paste(player_client, "school people said water")
    assert "“Again” is like this one, but has: because." in page
    assert "becuase" not in page


def test_were_is_no_typo_of_were_with_an_apostrophe(player, player_client):
    keep(player, "First", entries("were", "where", "wear"))
    assert "“First” is like this one, but has: were." in paste(player_client, "we're where wear")


@pytest.mark.parametrize("path", ["/wordgame/spell/", "/wordgame/hunt/", "/lists/new/"])
@pytest.mark.parametrize("second", ["house friend school pen", "house friend school pin"])
@pytest.mark.parametrize("is_finished", [True, False])
def test_a_game_that_keeps_the_old_words_is_named(player, player_client, is_finished, second, path):
    first = keep(player, "First", entries("house", "freind", "school", "pen"))
    tab = Tab.after(player_client, THIS_WEEK)
    tab.finish() if is_finished else tab.write("house")
    page = paste(player_client, second, path)
    assert ("keeps this list’s old words" in page) != is_finished
    first.refresh_from_db()
    assert "freind" in first.words


def test_days_and_months_are_no_typos_where_every_word_has_a_capital():
    words = entries("Because", "Friend", "School", "Wednesday", "February", "Wensday")
    assert likely_typos(words, STANDARD) == ["Wensday"]


def test_german_nouns_are_checked_with_or_without_their_article():
    written = "der Hund", "das Fahrad", "Schliten", "der Adventskranz", "spilen", "laufen"
    words = entries(*written, language="de")
    assert likely_typos(words, STANDARD) == ["das Fahrad", "Schliten", "spilen"]
