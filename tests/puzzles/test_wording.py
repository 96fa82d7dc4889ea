"""The site's sentences, read from a catalogue, which holds them all."""

import re
from pathlib import Path

import pytest

CATALOGUE = Path(__file__).parents[2] / "locale/fr/LC_MESSAGES/django.po"

# Programs written for 1.0.0 match these as they are.
STRAIGHT = {
    "Can't read %(file)s: %(cause)s.",
    "That name can't be used here. Please choose another.",
    "The builder can't do that.",
    "“%(board)s” isn't a board. Write rows of letters, like TEAS/BRNE.",
    "“%(pair)s” isn't a weight. Write a letter and a number from 1 to 5, like E=5.",
}


@pytest.fixture(scope="module")
def sentences():
    polib = pytest.importorskip("polib")  # A trial on another Python may lack it.
    return polib.pofile(CATALOGUE.read_text(encoding="utf-8"))


def test_apostrophes_are_curly(sentences):
    assert {each.msgid for each in sentences if "'" in each.msgid + each.msgid_plural} == STRAIGHT


def test_no_sentence_says_the_1(sentences):
    singulars = [each.msgid for each in sentences if each.msgid_plural]
    assert singulars
    assert [each for each in singulars if re.search(r"\b(the|your) %\(count\)", each, re.I)] == []


@pytest.mark.parametrize("catalogue", sorted(CATALOGUE.parents[2].glob("*/*/django.po")))
def test_no_sentence_ends_in_a_name(catalogue):
    """One such as "Oliver S." would double the full stop."""
    entries = pytest.importorskip("polib").pofile(catalogue.read_text(encoding="utf-8"))
    texts = [
        text
        for each in entries
        for text in (each.msgid, each.msgid_plural, each.msgstr, *each.msgstr_plural.values())
        if "short of" not in each.msgid  # That name is a rank's.
    ]
    ending = re.compile(r"%\((names?|class|group|list|board|title)\)s(</\w+>)?\.")
    assert list(filter(ending.search, texts)) == []
