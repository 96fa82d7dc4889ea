from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.refusal import Refused
from puzzles.words.dictionary import STANDARD
from puzzles.words.entries import letters_of
from tests.wordgame.boards import traceable
from wordgame.rules.dealing import is_clean
from wordgame.rules.hunt import hide
from wordgame.rules.tracing import find_path


def read(samples, name):
    return (samples / "lists" / name).read_text(encoding="utf-8").split()


def test_any_ten_words_for_age_seven_fit(samples):
    listed, rng = read(samples, "age-7.txt"), Random(1)
    longest = sorted(listed, key=len)[-10:]
    for words in [longest] + [rng.sample(listed, 10) for _ in range(40)]:
        hunt = hide(words, rng)
        assert (hunt.words, hunt.left_out) == (tuple(words), ())
        assert hunt.board.rows == hunt.board.columns <= 8
        assert all(traceable(hunt.board, word) for word in words)
        assert is_clean(hunt.board, STANDARD)


@given(st.lists(st.text("aequxé-", max_size=30), max_size=40, unique=True), st.integers())
def test_any_list_gives_a_hunt_that_accounts_for_every_word(words, seed):
    hunt = hide(["cat", *words], Random(seed))
    assert sorted(hunt.words + hunt.left_out) == sorted(["cat", *words])
    assert all(find_path(hunt.board, letters_of(word)) for word in hunt.words)


def test_a_short_list_gets_a_small_board():
    assert hide(["cat", "queen", "dog"], Random(1)).board.columns == 4


def test_words_that_do_not_fit_are_named(samples):
    listed = read(samples, "age-10.txt") + read(samples, "age-7.txt")
    hunt = hide(listed, Random(1))
    assert hunt.left_out
    assert sorted(hunt.words + hunt.left_out) == sorted(listed)
    assert all(traceable(hunt.board, word) for word in hunt.words)


def test_words_that_tiles_cannot_spell_are_named():
    assert hide(["I", "a", "qu", "cat"], Random(1)).left_out == ("I", "a", "qu")


@pytest.mark.parametrize("words", [[], ["a", "qu"]])
def test_a_list_with_nothing_to_hide_is_refused(words):
    with pytest.raises(Refused, match="None of those words"):
        hide(words, Random(1))
