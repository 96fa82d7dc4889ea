from random import Random

import pytest

from puzzles.words.dictionary import STANDARD, Vocabulary, common_words
from scrabble.rules.board import Cell, Direction, Word
from scrabble.rules.editing import add_word
from scrabble.rules.suggesting import WordIndex, common_index, suggest
from tests.scrabble.boards.drawing import board_of

BOARD = board_of("Aa H PLANET", "Aa V PONY", "Ae V EAGLE")


def ideas(position, direction, *own, prefix="", vocabulary=STANDARD):
    sources = [WordIndex(own), common_index()]
    return suggest(BOARD, Cell.parse(position), Direction(direction), vocabulary, sources, prefix)


def test_every_suggestion_is_common_and_is_added_without_a_question():
    rng, checked = Random(1), 0
    for _ in range(60):
        start, direction = Cell(rng.randrange(8), rng.randrange(8)), rng.choice(list(Direction))
        for text in ideas(start.label, direction):
            assert text.lower() in common_words()
            assert not add_word(BOARD, Word(start, direction, text), STANDARD).needs_asking
            checked += 1
    assert checked > 100


def test_words_that_cross_most_come_first():
    first = ideas("Ca", "H")[0]
    assert (first[0], first[4]) == ("N", "G")


def test_the_authors_words_come_before_common_ones():
    assert ideas("Ga", "H", "zebra")[0] == "ZEBRA"


def test_a_long_word_of_the_authors_is_suggested_too():
    assert ideas("Ga", "H", "elephant")[0] == "ELEPHANT"


def test_what_is_typed_narrows_the_suggestions():
    assert "RABBIT" in ideas("Ga", "H", prefix="Rabb")


@pytest.mark.parametrize("prefix", ["x", "(", "n.*"])
def test_typing_that_cannot_fit_gets_none(prefix):
    assert ideas("Ca", "H", prefix=prefix) == []


def test_words_that_are_on_the_board_or_blocked_are_not_suggested():
    vocabulary = Vocabulary(blocked=frozenset({"zebra"}))
    assert not {"PONY", "ZEBRA"} & set(ideas("Ga", "H", "pony", "zebra", vocabulary=vocabulary))
