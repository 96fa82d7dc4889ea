from collections import Counter
from random import Random
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.refusal import Refused
from puzzles.words.dictionary import STANDARD, Vocabulary, blocked_words
from wordgame.rules.board import Board
from wordgame.rules.dealing import deal, is_clean
from wordgame.rules.setup import ENGLISH_WEIGHTS, Setup
from wordgame.rules.solver import solve

any_setup = st.builds(Setup, size=st.integers(4, 8), weights=st.tuples(*[st.integers(1, 5)] * 26))


def weights(**heavy):
    return tuple(heavy.get(letter, 1) for letter in ascii_lowercase)


def test_w1_defaults():
    setup = Setup()
    assert (setup.minutes, setup.size, setup.weights) == (3, 4, (1,) * 26)
    assert not setup.rich
    assert not setup.practice


@pytest.mark.parametrize(
    "choice",
    [
        {"minutes": 0},
        {"minutes": 6},
        {"size": 3},
        {"size": 9},
        {"weights": weights(e=0)},
        {"weights": weights(e=6)},
        {"weights": (1, 1)},
    ],
)
def test_w1_settings_out_of_range_are_refused(choice):
    with pytest.raises(Refused, match="from"):
        Setup(**choice)


def test_english_weights_favour_common_letters():
    english = Setup(weights=ENGLISH_WEIGHTS)
    assert english.weight("e") > english.weight("o") > english.weight("z")


@given(any_setup, st.integers())
def test_w3_a_fifth_of_the_tiles_are_vowels(setup, seed):
    board = deal(setup, Random(seed))
    assert (board.rows, board.columns) == (setup.size, setup.size)
    vowels = sum(tile in "aeiou" for tile in board.tiles)
    assert vowels == {4: 4, 5: 5, 6: 8, 7: 10, 8: 13}[setup.size]


def test_w3_vowels_land_everywhere_alike():
    rng = Random(1)
    boards = [deal(Setup(), rng) for _ in range(2000)]
    for cell in range(16):
        assert sum(b.tiles[cell] in "aeiou" for b in boards) == pytest.approx(500, rel=0.15)


def test_w4_weight_five_is_five_times_as_likely():
    rng, setup = Random(1), Setup(weights=weights(e=5, t=5))
    seen = Counter("".join(deal(setup, rng).tiles for _ in range(4000)))
    assert seen["e"] / (sum(seen[v] for v in "aiou") / 4) == pytest.approx(5, rel=0.06)
    assert seen["t"] / (sum(seen[c] for c in "bdlmq") / 5) == pytest.approx(5, rel=0.06)


@given(any_setup, st.integers())
def test_w5_q_is_always_the_tile_qu(setup, seed):
    assert all(
        face == "Qu" or (face != "Q" and len(face) == 1) for face in deal(setup, Random(seed)).faces
    )


def test_rich_boards_hold_more_words():
    def total(setup):
        return sum(len(solve(deal(setup, Random(seed)), STANDARD)) for seed in range(20))

    assert total(Setup(rich=True)) > 1.8 * total(Setup())


@pytest.mark.parametrize("text", ["XKALE/XXXXX", "ELAKX/XXXXX", "KX/AX/LX/EX", "XE/XL/XA/XK"])
def test_a_blocked_word_in_a_line_is_noticed(text):
    assert is_clean(Board.parse(text), STANDARD)
    assert not is_clean(Board.parse(text), Vocabulary(blocked=frozenset({"kale"})))


def test_dealt_boards_spell_no_blocked_word():
    rng, setup = Random(1), Setup(size=8, weights=ENGLISH_WEIGHTS)
    lines = " ".join(line for _ in range(100) for line in deal(setup, rng).lines())
    assert not [word for word in blocked_words() if len(word) >= 4 and word in lines]
