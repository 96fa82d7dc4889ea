from random import Random

import pytest

from puzzles.refusal import Refused
from puzzles.words.dictionary import blocked_words, common_words
from scrabble.rules import generating
from scrabble.rules.generating import build_board
from tests.scrabble.boards.drawing import assert_legal, crossings


@pytest.fixture
def spellings(samples):
    return lambda name: (samples / f"lists/{name}.txt").read_text(encoding="utf-8").split()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("name", "words", "crossed"), [("age-5", 20, 8), ("age-7", 20, 17), ("age-10", 15, 11)]
)
def test_spelling_lists_fill_a_15_by_15_board(spellings, name, words, crossed, seed):
    board = build_board(spellings(name), Random(seed), 15, 15).board
    assert (board.rows, board.columns) == (15, 15)
    assert len(board.words) >= words
    assert crossings(board) >= crossed
    assert_legal(board)


@pytest.mark.parametrize(("name", "side"), [("age-5", 11), ("age-7", 15), ("age-10", 20)])
def test_with_no_size_a_small_board_holds_every_word(spellings, name, side):
    built = build_board(spellings(name), Random(1))
    assert built.left_out == ()
    assert max(built.board.rows, built.board.columns) <= side


@pytest.mark.parametrize("seed", range(15))
def test_any_board_is_legal_and_every_word_is_placed_or_named(seed):
    rng = Random(seed)
    words = ["to", *rng.sample(sorted(common_words()), rng.choice([0, 3, 10, 300]))]
    rows, columns = rng.choice([None, 1, 4, 20]), rng.choice([None, 5, 9, 20])
    built = build_board(words, rng, rows, columns)
    assert_legal(built.board)
    assert rows in (None, built.board.rows)
    assert columns in (None, built.board.columns)
    placed = [word.text for word in built.board.words]
    assert sorted([*placed, *built.left_out]) == sorted({word.upper() for word in words})


def test_a_seed_repeats_and_another_seed_differs(spellings):
    first, again, other = (build_board(spellings("age-7")[:8], Random(s)) for s in (1, 1, 2))
    assert first == again != other


def test_words_too_long_for_the_board_are_named():
    assert build_board(["cat", "elephant"], Random(1), 4, 4).left_out == ("ELEPHANT",)


def test_blocked_words_are_neither_placed_nor_named():
    built = build_board(["cat", min(blocked_words())], Random(1))
    assert ([word.text for word in built.board.words], built.left_out) == (["CAT"], ())


@pytest.mark.parametrize(
    ("words", "rows", "cause"),
    [([], 5, "no words"), (["elephant"], 5, "too long"), (["cat"], 0, "1 to 20")],
)
def test_an_impossible_request_is_refused(words, rows, cause):
    with pytest.raises(Refused, match=cause):
        build_board(words, Random(1), rows, 5)


def test_the_search_pauses_between_its_steps_and_gives_the_same_board():
    pauses = []
    paused = build_board(["cat", "hat"], Random(1), pause=lambda: pauses.append(1))
    assert pauses
    assert paused == build_board(["cat", "hat"], Random(1))


@pytest.mark.parametrize(("words", "side"), [(6, 6), (7, 7)])
def test_the_first_square_tried_has_two_cells_a_letter(words, side):
    assert next(generating._sizes(["cat"] * words, None, None)) == (side, side)
