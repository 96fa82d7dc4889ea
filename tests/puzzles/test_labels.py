"""A label with no capital, before the words that it heads."""

import pytest

from puzzles.documents.drafts import UNUSED
from puzzles.words.reading import checking, read_list
from tests.puzzles.test_plans import lists_in


@pytest.mark.parametrize(
    "labels",
    [
        ("ie", "ck"),
        ("mit ie", "mit ck"),
        ("ä/äu", "ss/ß"),
        ("mitsprechen", "merken"),
        ("leicht", "schwer"),
        ("für die Füchse", "für die Igel"),
        ("doppelte Mitlaute", "andere"),
        ("silent k", "magic e"),
        ("red", "blue"),
    ],
)
def test_the_words_after_it_are_the_list(labels):
    found = lists_in("{}: die Biene, viel\n{}: die Decke, dick".format(*labels))
    assert found == dict(zip(labels, ["die Biene viel", "die Decke dick"], strict=True))


def test_a_pattern_above_groups_names_their_lists():
    found = lists_in("Wörter mit ie\nRobins: viel, lieb\nWrens: tief, vier")
    assert list(found) == ["Wörter mit ie: Robins", "Wörter mit ie: Wrens"]


def test_two_lines_are_too_few_to_be_a_weeks_words():
    found = lists_in("Week 2\nsea: crab, wave\nfarm: hen, cow")
    assert found == {"Week 2: sea": "crab wave", "Week 2: farm": "hen cow"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("hard: difficult, solid\nsoft: gentle, squashy", "hard soft"),
        ("gehen: geht, gegangen\nmerken: merkt, merkte", "gehen merken"),
        ("all: every, whole\nbig: large, huge", "all big"),
    ],
)
def test_a_word_keeps_its_meanings_or_forms(text, words):
    assert lists_in(text) == {"": words}


@pytest.mark.parametrize("label", ["All children", "Alle Kinder", "everyone", "für alle"])
def test_words_for_everyone_go_on_each_groups_list(label):
    found = lists_in(f"Robins: cat, dog\nWrens: ship, shop\n{label}: hen, fox")
    assert found == {"Robins": "cat dog hen fox", "Wrens": "ship shop hen fox"}


def test_a_column_of_meanings_that_is_made_one_of_words_is_parted():
    draft = read_list("big: large, huge, vast\nsmall: little, tiny, wee").draft
    draft.roles = [UNUSED, checking.WORD]
    assert (
        " ".join(checking.collected(draft, draft.used, "en")) == "large huge vast little tiny wee"
    )


def test_three_pronouns_before_a_verb_are_one():
    assert lists_in("er/sie/es fährt\nich fahre") == {"": "er fährt ich fahre"}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("a-e\ncake\nmake\ni-e\nbike", {"a-e": "cake make", "i-e": "bike"}),
        ("a-e: cake, make\no-e: home", {"a-e": "cake make", "o-e": "home"}),
        ("ow\ncow\nnow\noi\ncoin\nsoil", {"ow": "cow now", "oi": "coin soil"}),
        ("at\ncat\nhat\nit\nsit\nbit", {"": "at cat hat it sit bit"}),
    ],
)
def test_a_sound_above_its_words_is_their_title(text, found):
    assert lists_in(text) == found


def test_a_word_that_is_sounded_out_is_joined():
    assert lists_in("c-a-t\nsh-ee-p\none-to-one\nre-do") == {"": "cat sheep one-to-one re-do"}
