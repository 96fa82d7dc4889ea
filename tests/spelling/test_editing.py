"""Editing a list: which is this week's afterwards, and what Save says."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from scrabble.models import ScrabbleGame
from stats.lists.keeping import keep, save
from stats.lists.sources import name_of_day
from stats.spelling.practice import Practice
from tests.spelling.boxes import BOARD, EDITOR, GAMES, NEW, OLD, Box, lists_of
from tests.spelling.games import START, THIS_WEEK, Tab, entries
from tests.stats.tables import Preview
from wordgame.spelling.models import SpellingGame


def test_another_list_with_the_same_typo_is_named(player, player_client, week):
    keep(player, "Tablet", entries(*OLD))
    data = {"name": week.name, "words": "\n".join(NEW)}
    page = player_client.post(f"/lists/{week.key}/edit/", data, follow=True)
    assert "“Tablet” also has: freind." in page.text


@pytest.mark.parametrize(("words", "name"), [(NEW, "Week 5"), (["one", "two", "six"], "Week 4")])
def test_an_old_list_becomes_this_weeks_only_with_new_words(
    player, player_client, week, words, name
):
    keep(player, "Week 5", entries("red", "blue"))
    cells = [cell for word in words for cell in (word, "")]
    Box(player_client, f"/lists/{week.key}/edit/", [], cell=cells)
    assert lists_of(player)["Week 4"] == words
    assert Practice(player).lessons[0].word_list.name == name


def test_a_typo_that_stays_in_a_sentence_is_named(player, player_client):
    week = keep(player, "Week 4", entries("freind: My freind is kind."))
    box = Box(player_client, f"/lists/{week.key}/edit/", [], cell=["friend", "My freind is kind."])
    assert "of “friend” still has “freind”" in box.text


def test_a_list_that_becomes_this_weeks_says_so(player_client, week):
    box = Box(player_client, EDITOR, ["Week 5", "red", "blue"]).post()
    assert "“This week’s words” now plays “Week 5”." in box.text


def test_german_words_that_start_afresh_are_named(player, player_client):
    week = keep(player, "Woche", entries("Spielen", "Der Hund", "Katze", language="de"))
    cells = ["spielen", "", "der Hund", "", "Katze", ""]
    box = Box(player_client, f"/lists/{week.key}/edit/", [], cell=cells, language="de")
    assert "so these count as not tried: spielen." in box.text


def test_a_typo_that_an_edit_brings_is_named_but_not_an_old_one(player_client, week):
    box = Box(player_client, f"/lists/{week.key}/edit/", [], cell=["freind", "", "mosion", ""])
    assert "“mosion” isn’t in the dictionary" in box.text
    assert "“freind” isn’t" not in box.text


def correct(client, word_list):
    data = {"name": "Corrected", "words": "\n".join(NEW)}
    return client.post(f"/lists/{word_list.key}/edit/", data, follow=True).text


@pytest.mark.parametrize("is_discarded", [False, True])
def test_a_table_that_keeps_the_typo_is_named_though_its_board_has_gone(
    player, player_client, week, is_discarded
):
    player_client.post(BOARD, {"list": week.key})
    board = player.boards.get()
    player_client.post("/scrabble/", {"board": board.pk, "who1": "easy"})
    table = ScrabbleGame.objects.get()
    board.delete()
    if is_discarded:
        player_client.post(reverse("scrabble:discard", args=[table.pk]))
    assert ("Scrabble Junior on “Week 4” keeps" in correct(player_client, week)) != is_discarded


@pytest.mark.parametrize("page", ["/", START])
def test_a_game_with_the_typo_is_marked_where_it_is_offered(player_client, week, page):
    Tab.after(player_client, THIS_WEEK).write("house")
    assert "Week 4 · 1 of" in player_client.get(page).text
    correct(player_client, week)
    assert "Week 4 · old words · 1 of" in player_client.get(page).text


def test_a_game_is_marked_once_half_of_its_list_has_moved_to_another(player, player_client):
    words = ["one", "two", "six", "ten", "red", "blue", "pink", "grey"]
    both = keep(player, "Both", entries(*words))
    Tab.after(player_client, THIS_WEEK).write("one")
    keep(player, "Colours", entries(*words[4:]))
    assert "old words" not in player_client.get("/").text
    save(both, both.name, entries(*words[:4]))
    assert "old words" in player_client.get("/").text


def test_a_game_that_lacks_an_added_word_is_marked_but_not_one_of_missed_words(player_client, week):
    tab = Tab.after(player_client, THIS_WEEK)
    tab.write("hows")
    tab.finish()
    finished = SpellingGame.objects.get()
    player_client.post(
        reverse("spelling:again", args=[finished.pk]), {"level": "write", "missed": ""}
    )
    Tab.after(player_client, THIS_WEEK)
    assert "old words" not in player_client.get("/").text
    save(week, week.name, entries(*OLD, "half"))
    labels = re.findall(r"Week 4 · (old words · )?0 of (\d)", player_client.get("/").text)
    assert sorted(labels) == [("", "1"), ("old words · ", str(len(OLD)))]


def test_a_hunt_is_named_for_its_list_and_marked_once_that_is_corrected(player_client, week):
    player_client.post("/wordgame/hunt/", {"list": week.key, "showing": "words"})
    keep(week.owner, "Revision", entries(*OLD, "half", "whole", "hole", "hour"))
    assert "Week 4 · 0 of" in player_client.get("/").text
    save(week, week.name, entries(*OLD, "half"))
    assert "Week 4 · old words · 0 of" in player_client.get("/").text
    correct(player_client, week)
    assert "Corrected · old words · 0 of" in player_client.get("/").text


def test_a_lists_page_says_which_words_are_known(player_client, week):
    page = reverse("stats:list", args=[week.key])
    assert "So far in Spell it" not in player_client.get(page).text
    tab = Tab.after(player_client, THIS_WEEK)
    tab.write(OLD[0])
    tab.write("x")
    tab.finish()
    shown = player_client.get(page)
    assert shown.context["by_need"] == {"once": [OLD[0], *OLD[2:]], "tricky": [OLD[1]]}
    assert re.search(f"Missed, and not yet secure</dt><dd[^>]*>{OLD[1]}<", shown.text)


def test_a_deleted_list_is_not_played_again_as_the_word_that_another_shares(player_client, week):
    Tab.after(player_client, THIS_WEEK).finish()
    keep(week.owner, "Week 5", entries(OLD[0], "cat", "dog"))
    week.delete()
    assert "Play again" not in player_client.get(SpellingGame.objects.get().get_absolute_url()).text


def test_play_again_takes_a_word_that_was_added_since(player_client, week):
    Tab.after(player_client, THIS_WEEK).finish()
    again = reverse("spelling:again", args=[SpellingGame.objects.get().pk])
    save(week, week.name, entries(*OLD, "half"))
    player_client.post(again, {"level": "write"})
    assert SpellingGame.objects.unfinished().get().state.words == week.entries
    assert "old words" not in player_client.get("/").text


@pytest.mark.parametrize("is_deleted", [False, True])
def test_this_weeks_words_start_afresh_only_if_an_earlier_word_is_corrected(
    player, player_client, week, is_deleted
):
    word = "house" if is_deleted else "freind"
    yesterday = timezone.localdate() - timedelta(1)
    player.tries.create(language="en", word=word, typed="x", is_right=False, day=yesterday)
    keep(player, "Week 5", entries("red", "blue"))

    def words():
        game_url = player_client.post(THIS_WEEK).url
        [game] = [g for g in SpellingGame.objects.all() if g.get_absolute_url() == game_url]
        return [entry.written for entry in game.state.words.entries]

    assert words() == words() == ["red", "blue", word]
    week.delete() if is_deleted else correct(player_client, week)
    assert words() == words() == ["red", "blue", *[word] * is_deleted]
    assert ("old words" in player_client.get("/").text) != is_deleted


@pytest.mark.parametrize("path", GAMES)
def test_choosing_an_older_list_for_a_game_says_that_it_is_this_weeks(
    player, player_client, week, path
):
    keep(player, "Week 5", entries("red", "blue"))
    for is_news in (True, False):
        data = {"list": week.key, "showing": "words", "level": "write"}
        page = player_client.post(path, data, follow=True)
        assert ("now plays “Week 4”" in page.text) == is_news


A, B, C = "badge, edge, bridge", "race, ice, cell", "knock, know, knee"


@pytest.mark.parametrize(
    "letters",
    [
        [f"This week: {A}\nNext week: {B}", f"This week: {B}\nNext week: {C}"],
        [f"Week 3: {A}\nWeek 4: {B}", f"Week 4: {B}\nWeek 5: {C}"],
        [f"Last week's words: {A}\nThis week's words: {B}"],
        [f"This week: {A}", f"Last week: {A}\nNew: {B}"],
    ],
)
def test_a_letter_with_two_weeks_moves_this_weeks_words_on(player, player_client, letters):
    for letter in letters:
        table = Preview(player_client.post(EDITOR, {"words": letter, "preview": "always"}))
        page = player_client.post(EDITOR, table.fields, follow=True)
    learnt = Practice(player).lessons[0].word_list
    assert learnt.words == B.split(", ")
    assert f"now plays “{learnt.name}”" in page.text


def test_a_list_is_not_named_next_week_but_for_that_day(player, player_client):
    letter = f"This week's words are {A}.\nNext week: {B}\nNext week's topic words: {C}"
    table = Preview(player_client.post(EDITOR, {"words": letter, "preview": "always"}))
    player_client.post(EDITOR, table.fields)
    days = [timezone.localdate() + timedelta(ahead) for ahead in (0, 7)]
    assert set(lists_of(player)) == {*map(name_of_day, days), "Next week's topic words"}
