from contextlib import suppress
from random import Random

import pytest

from puzzles.refusal import Refused
from puzzles.words.dictionary import STANDARD, Vocabulary, common_words
from scrabble.rules.board import Board, Cell, Direction, Word
from scrabble.rules.boardfile import read_board, write_board
from scrabble.rules.editing import add_word, remove_word, resize
from scrabble.rules.placing import spell
from tests.scrabble.boards.drawing import assert_legal, board_of, lines_of, word


def add(board, line, vocabulary=STANDARD):
    return add_word(board, spell(*line.split(), vocabulary), vocabulary)


def remove(board, line):
    return remove_word(board, word(line).start, word(line).direction, STANDARD)


@pytest.mark.parametrize("line", ["Aa V PONY", "Ae V EAGLE", "Dc H DOG"])
def test_j11_a_word_that_crosses_or_stands_apart_is_added_without_asking(line):
    change = add(board_of("Aa H PLANET"), line.lower())
    assert lines_of(change.board.words) == sorted(["Aa H PLANET", line])
    assert not change.needs_asking


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Ca H A", "two or more letters"),
        ("Ca H CAF3", "only have the letters"),
        ("Ca H ZORBL", "ZORBL is not in the dictionary"),
        ("Ca H PLANET", "already on the board"),
        ("Cg H DOG", "DOG runs off the board"),
        ("Ta H DOG", "DOG runs off the board"),
        ("Ab V PONY", "puts P at Ab, where there is L"),
        ("Ad H NET", "inside a longer word"),
        ("Ca D DOG", "H for across or V for down"),
    ],
)
def test_j11_a_word_is_refused_with_its_cause(line, cause):
    with pytest.raises(Refused, match=cause):
        add(board_of("Aa H PLANET"), line)


def test_j11_the_authors_own_words_count():
    change = add(Board(5, 5), "Aa H ZORBL", Vocabulary(allowed=frozenset({"zorbl"})))
    assert lines_of(change.board.words) == ["Aa H ZORBL"]


@pytest.mark.parametrize("line", ["Ca H CARPET", "Ad H PET"])
def test_a_blocked_word_or_run_is_refused_and_not_repeated(line):
    with pytest.raises(Refused, match="not allowed") as refusal:
        add(board_of("Aa H CAR"), line, Vocabulary(blocked=frozenset({"carpet"})))
    assert "CARPET" not in str(refusal.value)


@pytest.mark.parametrize(
    ("line", "appearing", "disappearing"),
    [
        ("Ad H PET", ["Aa H CARPET"], ["Aa H CAR"]),  # Extends.
        ("Aa H CARROT", ["Aa H CARROT"], ["Aa H CAR"]),  # Swallows.
        ("Ad V SUN", ["Aa H CARS", "Ad V SUN"], ["Aa H CAR"]),  # Touches its end.
    ],
)
def test_j12_the_builder_lists_what_would_change_and_asks(line, appearing, disappearing):
    change = add(board_of("Aa H CAR"), line)
    assert change.needs_asking
    assert lines_of(change.appearing) == appearing
    assert lines_of(change.disappearing) == disappearing


def test_j12_words_side_by_side_make_words_the_other_way():
    change = add(board_of("Aa H CAT"), "Bb H TOE")
    assert change.needs_asking
    assert lines_of(change.appearing) == ["Ab V AT", "Ac V TO", "Bb H TOE"]


@pytest.mark.parametrize(
    ("line", "run"), [("Ad H DOG", "CARDOG"), ("Ba H DOG", "CD"), ("Ad V ZOO", "CARZ")]
)
def test_j12_a_run_that_is_no_word_is_named(line, run):
    with pytest.raises(Refused, match=f"make {run}, which is not a word"):
        add(board_of("Aa H CAR"), line)


def test_a_run_may_not_repeat_a_word():
    with pytest.raises(Refused, match="CARS on the board twice"):
        add(board_of("Aa H CAR", "Ha H CARS"), "Ad V SUN")


def test_the_oddities_of_a_loaded_board_do_not_stop_edits_elsewhere():
    loaded = board_of("Aa H CAT", "Ad H DOG", "Ba H ZZZ")
    added = add(loaded, "Ea H PONY")
    assert not added.needs_asking
    assert remove(added.board, "Ea H PONY").board == loaded


def test_removing_a_word_leaves_the_words_that_cross_it():
    change = remove(board_of("Aa H PLANET", "Aa V PONY", "Ae V EAGLE"), "Aa H PLANET")
    assert lines_of(change.board.words) == ["Aa V PONY", "Ae V EAGLE"]
    assert not change.needs_asking


def test_removing_a_word_asks_before_taking_those_that_lean_on_it():
    change = remove(board_of("Aa H CAT", "Bb H TOE", "Ab V AT", "Ac V TO"), "Bb H TOE")
    assert lines_of(change.board.words) == ["Aa H CAT"]
    assert change.needs_asking


def test_removing_a_word_twice_is_refused():
    with pytest.raises(Refused, match="not on the board"):
        remove(Board(5, 5), "Aa H CAT")


def test_a_board_shrinks_only_as_far_as_its_words():
    assert resize(board_of("Aa H CAT"), 1, 3) == board_of("Aa H CAT", rows=1, columns=3)
    with pytest.raises(Refused, match="CAT would not fit"):
        resize(board_of("Aa H CAT"), 8, 2)


@pytest.mark.parametrize("seed", range(25))
def test_j12_no_sequence_of_actions_yields_a_run_that_is_not_a_listed_word(seed):
    rng = Random(seed)
    # Few letters and many words, so that words touch, extend and swallow all the time.
    invented = ("".join(rng.choices("aet", k=rng.randint(2, 5))) for _ in range(200))
    vocabulary = Vocabulary(allowed=frozenset(w for w in invented if not STANDARD.blocks(w)))
    texts = sorted(vocabulary.allowed | {w for w in common_words() if len(w) == 2})
    board, asked = Board(6, 6), 0
    for _ in range(300):
        with suppress(Refused):
            if board.words and rng.random() < 0.08:
                gone = rng.choice(board.words)
                change = remove_word(board, gone.start, gone.direction, vocabulary)
                assert gone not in change.board.words
            elif rng.random() < 0.02:
                board = resize(board, rng.randint(4, 7), rng.randint(4, 7))
                continue
            else:
                start = Cell(rng.randrange(6), rng.randrange(6))
                new = Word(start, rng.choice(list(Direction)), rng.choice(texts).upper())
                change = add_word(board, new, vocabulary)
            board, asked = change.board, asked + change.needs_asking
            assert_legal(board)
            assert all(vocabulary.accepts(each.text.lower()) for each in board.words)
            if board.words:
                assert read_board(write_board(board), vocabulary).board == board
    assert asked
