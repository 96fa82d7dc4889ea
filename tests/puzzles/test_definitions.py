import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.words.definitions import define
from puzzles.words.dictionary import accepted_words, blocked_words, common_words
from scripts.dictionary.definitions import curated_choices


@pytest.fixture(scope="module")
def definitions():
    return {word: define(word) for word in accepted_words()}


def test_at_least_95_percent_of_suggested_words_are_defined(definitions):
    defined = sum(bool(definitions[word]) for word in common_words())
    assert defined / len(common_words()) >= 0.95


def test_no_definition_holds_a_blocked_word_or_a_sexual_sense(definitions):
    words = set(re.findall("[a-z]+", " ".join(definitions.values()).lower()))
    assert not words & blocked_words()
    assert not [word for word in words if re.search("sexual|^erotic|^lewd|^derogatory", word)]


def test_no_definition_is_demeaning_or_gory(definitions):
    cruel = re.compile("subnormal intelligence|uncivilized people|insane person|strangle with")
    assert not [word for word, text in definitions.items() if cruel.search(text)]


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("tiger", "wild cat"),
        ("almond", "edible"),
        ("toaster", "kitchen"),
        ("donkey", "long ears"),
        ("bunny", "rabbit"),
        ("at", "place or time"),
        ("was", "from be:"),
        ("has", "from have:"),
        ("mice", "from mouse:"),
        ("hoped", "from hope:"),
        ("hopped", "from hop:"),
        ("happiest", "from happy:"),
        ("building", "roof"),
        ("seed", "new plant"),
        ("crush", "squash"),
        ("droves", "crowds"),
        ("does", "from do:"),
        ("barked", "sound of a dog"),
        ("bears", "animal"),
        ("borne", "carry"),
    ],
)
def test_the_sense_is_the_one_a_child_means(word, clue):
    assert clue in define(word)


def test_the_seeds_hold_every_curated_meaning():
    first_meanings = {choice.base: choice.text for choice in sorted(curated_choices())}
    assert {word: define(word) for word in first_meanings} == first_meanings


def test_case_is_ignored():
    assert define("Cat") == define("cat") != ""


@given(st.sampled_from(["", "a", "zzzz", "shit", "cat\t", "caté"]) | st.text())
def test_only_dictionary_words_are_defined(text):
    assert not define(text) or text.lower() in accepted_words()
