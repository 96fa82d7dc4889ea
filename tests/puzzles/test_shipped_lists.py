import pytest

from puzzles.words.dictionary import STANDARD
from puzzles.words.entries import BLANK, blanked_note
from puzzles.words.names import MAX_NAME_LENGTH
from puzzles.words.rudeness import rude_words
from puzzles.words.shipped import shipped_lists

LISTS = list(shipped_lists().values())


def test_there_are_lists_for_every_age_from_5_to_11():
    assert len(LISTS) >= 30
    ages = [age for each in LISTS for age in range(each.youngest, each.oldest + 1)]
    assert set(ages) == set(range(5, 12))


@pytest.mark.parametrize("shipped", LISTS, ids=lambda each: each.key)
def test_each_word_is_spelt_right_and_has_a_sentence_that_uses_it_once(shipped):
    assert len(shipped.name) <= MAX_NAME_LENGTH
    assert len(set(shipped.entries)) == 10
    for entry in shipped.entries.entries:
        is_plain = entry.written == entry.letters
        assert STANDARD.accepts(entry.letters) or not is_plain
        assert blanked_note(entry).replace(BLANK, entry.written, 1) == entry.note
        assert BLANK in blanked_note(entry)
        assert not rude_words(entry.note, STANDARD)
