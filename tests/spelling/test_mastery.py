from datetime import date, timedelta

import pytest

from puzzles.words.entries import APOSTROPHES, HYPHENS
from stats.identity.merging import merge
from stats.lists.keeping import keep
from stats.models import Player, SpellingTry
from stats.spelling.mastery import State, Word, mastery_of, tries_at
from stats.spelling.practice import Practice
from tests.spelling.games import THIS_WEEK, Tab, entries

MONDAY = date(2026, 3, 2)
FRIEND = Word("en", "friend")


def tried(player, script, word=FRIEND):
    """Days are parted by "/". A try is "miss", "pair", or the help with which it was right."""
    for days, tries in enumerate(script.split("/")):
        for each in tries.split():
            player.tries.create(
                language=word.language,
                word=word.written,
                typed="freind" if each == "miss" else word.written,
                is_right=each != "miss",
                help="none" if each in {"miss", "pair"} else each,
                in_pair=each == "pair",
                day=MONDAY + timedelta(days),
            )


def mastery(player, word=FRIEND):
    return mastery_of(player.tries.all())[player.pk][word]


@pytest.mark.parametrize(
    ("script", "state"),
    [
        ("", State.NOT_TRIED),
        ("miss", State.NEEDS_PRACTICE),
        ("miss correction", State.NEEDS_PRACTICE),
        ("miss correction again", State.WITH_HELP),
        ("copy / tiles / tiles", State.WITH_HELP),
        ("pair / pair", State.WITH_HELP),
        ("none", State.RIGHT_ONCE),
        ("none none", State.RIGHT_ONCE),
        ("none / pair", State.RIGHT_ONCE),
        ("none / miss correction again / none", State.RIGHT_ONCE),
        ("none / none", State.SECURE),
        ("look / / look", State.SECURE),
        ("none / none / copy", State.SECURE),
        ("none / none / miss correction", State.NEEDS_PRACTICE),
        ("none / none miss / none / none", State.SECURE),
    ],
)
def test_a_words_state_follows_from_its_tries(player, script, state):
    tried(player, script)
    assert mastery(player).state == state


def test_a_word_is_learnt_on_its_second_day_and_is_then_no_longer_tricky(player):
    tried(player, "miss / none")
    assert mastery(player).is_tricky
    tried(player, "/ / none / none")
    assert mastery(player).secured_on == MONDAY + timedelta(2)
    assert not mastery(player).is_tricky


def test_the_same_letters_in_another_language_are_another_word(player):
    tried(player, "none / none", Word("fr", "pain"))
    assert mastery(player, Word("en", "pain")).state == State.NOT_TRIED


def test_merged_tries_count_in_the_order_of_their_days(player):
    twin = Player.objects.create()
    tried(player, "/ none / none")
    tried(twin, "miss")
    merge(twin, into=player)
    assert mastery(player).state == State.SECURE
    assert player.tries.count() == 3


def test_tries_are_deleted_with_their_player(player):
    tried(player, "miss none")
    player.delete()
    assert not SpellingTry.objects.exists()


@pytest.mark.parametrize("words", [("can't", "can’t"), ("can’t", "can't")])
def test_a_word_is_the_same_with_either_apostrophe(player, player_client, words):
    first, second = words
    Tab.start(player_client, f"{first}, cat", level="write").finish()
    player.tries.update(day=MONDAY)
    keep(player, "Week 2", entries(second, "dog"))
    assert Tab.after(player_client, THIS_WEEK).finish() == [second, "dog", "cat"]
    assert Practice(player).secure_this_week == 1
    assert tries_at([player.pk], "en", [second]).count() == 2


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "words",
    [
        *(("can't", f"can{mark}t") for mark in APOSTROPHES[2:]),
        *(("twenty-one", f"twenty{mark}one") for mark in HYPHENS[1:]),
        ("rock'n'roll", "rock\u2018n\u2019roll"),
        ("island", "Island"),
    ],
)
def test_a_word_is_the_same_with_any_marks_or_capitals(player, player_client, words, order):
    first, second = words[::order]
    keep(player, "Week 1", entries(first, "cat"))
    Tab.after(player_client, THIS_WEEK).finish()
    player.tries.update(day=MONDAY)
    keep(player, "Week 2", entries(second, "dog"))
    assert Tab.after(player_client, THIS_WEEK).finish() == [second, "dog", "cat"]
    assert Practice(player).secure_this_week == 1
    assert tries_at([player.pk], "en", [second]).count() == 2


def test_in_german_a_capital_makes_another_word(player):
    tried(player, "none / none", Word("de", "essen"))
    assert mastery(player, Word("de", "essen")).state == State.SECURE
    assert mastery(player, Word("de", "Essen")).state == State.NOT_TRIED
    assert not tries_at([player.pk], "de", ["Essen"]).exists()
