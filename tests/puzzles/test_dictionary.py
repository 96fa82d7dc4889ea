import re

import pytest

from puzzles.words.dictionary import (
    STANDARD,
    Vocabulary,
    accepted_words,
    blocked_words,
    common_words,
)
from scripts.dictionary.sources import curated_entries
from scripts.dictionary.word_lists import expand


def test_the_lists_are_plain_words_of_the_expected_size():
    assert 78_000 < len(accepted_words()) < 81_000
    assert 38_000 < len(common_words()) < 41_000
    assert all(re.fullmatch("[a-z]{2,}", word) for word in accepted_words() | blocked_words())


def test_no_blocked_word_is_in_the_dictionary():
    assert not accepted_words() & blocked_words()


@pytest.mark.parametrize("word", ["app", "emoji", "selfie", "color", "colour", "mom", "mum", "ox"])
def test_everyday_words_are_suggested(word):
    assert STANDARD.suggests(word)


@pytest.mark.parametrize("word", ["fridge", "dodgeball", "conkers", "triceratops", "unzipped"])
def test_childrens_words_are_suggested(word):
    assert STANDARD.suggests(word)


@pytest.mark.parametrize("word", ["ms", "ts", "cs", "hes", "ssh", "awol", "b", "woulds"])
def test_junk_is_not_accepted(word):
    assert not STANDARD.accepts(word)


@pytest.mark.parametrize(
    "word",
    ["shit", "shitted", "shittiest", "bitches", "raping", "pimped", "wops", "orgies", "sexy"],
)
def test_rude_words_are_blocked_in_every_inflection(word):
    assert STANDARD.blocks(word)


@pytest.mark.parametrize("word", ["sonsofbitches", "effed", "midgets", "seduced", "lewdly"])
def test_rare_forms_of_rude_words_are_blocked(word):
    assert STANDARD.blocks(word)


@pytest.mark.parametrize(
    "word",
    ["escort", "welfare", "assess", "cockpit", "spices", "titter", "therapist", "mishit", "japes"],
)
def test_innocent_words_are_not_blocked(word):
    assert STANDARD.accepts(word)


@pytest.mark.parametrize("word", ["gay", "idiot", "breast", "suicide", "noose", "zebu"])
def test_awkward_and_rare_words_are_accepted_but_not_suggested(word):
    assert STANDARD.accepts(word)
    assert not STANDARD.suggests(word)


def test_a_group_can_add_and_block_words_but_not_unblock_them():
    vocabulary = Vocabulary(allowed=frozenset({"gruffalo", "shit"}), blocked=frozenset({"cat"}))
    assert vocabulary.accepts("gruffalo")
    assert not vocabulary.accepts("cat")
    assert not vocabulary.accepts("shit")


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("cat", "cat"),
        ("fox+s", "fox foxes"),
        ("hop+ed", "hop hops hopped hopping"),
        ("hope+ed", "hope hopes hoped hoping"),
        ("try+ed", "try tries tried trying"),
        ("cat*", "cats catch"),
    ],
)
def test_curated_entries_expand(entry, words):
    assert expand(entry, {"cats", "catch", "scat"}) == set(words.split())


def test_the_seeds_were_rebuilt_after_the_curated_files_changed():
    def listed(name):
        return {word for entry in curated_entries(name) for word in expand(entry, accepted_words())}

    assert listed("blocked.txt") - listed("spared.txt") <= blocked_words()
    assert listed("added.txt") <= common_words()
    assert not listed("junk.txt") & accepted_words()
    assert not listed("unsuggested.txt") & common_words()
