from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.refusal import Refused
from puzzles.words.dictionary import STANDARD, Vocabulary, common_words
from tests.wordgame.boards import BOARD, spells, traceable
from wordgame.rules import tracing
from wordgame.rules.board import Board
from wordgame.rules.dealing import deal
from wordgame.rules.setup import Setup
from wordgame.rules.solver import Lexicon, solve
from wordgame.rules.tracing import find_path

words = st.text("abqu", min_size=1, max_size=7)


@st.composite
def boards(draw):
    rows, columns = draw(st.integers(1, 4)), draw(st.integers(1, 4))
    return Board(draw(st.text("abqu", min_size=rows * columns, max_size=rows * columns)), columns)


@given(boards(), words)
@settings(max_examples=400)
def test_w7_a_path_is_found_whenever_one_exists(board, word):
    path = find_path(board, word)
    assert spells(board, path, word) if traceable(board, word) else path is None


@given(boards(), st.sets(words, max_size=30))
def test_the_solver_agrees_with_a_plain_search(board, listed):
    expected = {w for w in listed if w not in ("a", "b", "u", "qu") and traceable(board, w)}
    assert Lexicon(listed).words_on(board) == expected


def test_the_solver_finds_every_common_word_on_a_board():
    expected = {word for word in common_words() if len(word) > 1 and find_path(BOARD, word)}
    assert {"quit", "quite", "band"} <= expected <= solve(BOARD, STANDARD)


def test_a_groups_own_words_are_found_and_its_blocked_ones_are_not():
    found = solve(BOARD, Vocabulary(allowed=frozenset({"molp", "zzz"}), blocked=frozenset({"cat"})))
    assert found ^ solve(BOARD, STANDARD) == {"molp", "cat"}


@pytest.mark.parametrize(
    ("rows", "word"),
    [
        (["AAAAAAAA"] * 8, "a" * 30 + "b"),
        (["AAAAAAAA"] * 6 + ["AAAAAACC", "AAAAAACB"], "a" * 30 + "b"),
        (["AAAAAAAA"] * 5 + ["AAAAACCC", "AAAAACAA", "AAAAACAB"], "a" * 30 + "b"),
        (["AAAAAAAA"] * 7 + ["BAAAAAAC"], "a" * 30 + "bc"),
        (["AAAAAAAA"] * 7 + ["AAAAAAAB"], "a" * 30 + "bb"),
        (["AAAAAAAA"] * 6 + ["AAAAAACC", "AAAAAAAB"], "a" * 30 + "ba"),
    ],
)
def test_a_hopeless_word_is_refused_in_few_steps(rows, word, monkeypatch):
    monkeypatch.setattr(tracing, "MAX_STEPS", 300)
    board = Board.parse("/".join(rows))
    assert find_path(board, word) is None
    assert Lexicon([word, "aa"]).words_on(board) == {"aa"}


def test_a_path_through_every_tile_is_found():
    board = Board.parse("/".join(["AAAAAAAA"] * 8))
    assert spells(board, find_path(board, "a" * 64), "a" * 64)


def test_long_wandering_strings_on_dealt_boards_are_found():
    rng = Random(1)
    for _ in range(100):
        board = deal(Setup(size=8), rng)
        path = [rng.randrange(64)]
        while onward := [cell for cell in board.neighbours[path[-1]] if cell not in path]:
            path.append(rng.choice(onward))
        word = "".join(board.faces[cell] for cell in path).lower()
        assert spells(board, find_path(board, word), word)


def test_the_search_gives_up_with_a_message(monkeypatch):
    monkeypatch.setattr(tracing, "MAX_STEPS", 1)
    with pytest.raises(Refused, match="tangled"):
        find_path(BOARD, "quite")


@given(st.text("aQ/ é1\n") | st.text())
def test_any_text_gives_a_board_or_a_refusal(text):
    try:
        outcome = str(Board.parse(text))
    except Refused:
        outcome = None
    assert outcome in (None, text.strip().upper())
