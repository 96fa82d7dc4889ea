"""What holds for every size and level."""

import doctest
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudoku.rules import options
from sudoku.rules.dealing import deal
from sudoku.rules.grid import FOUR, SHAPES, SIX, to_line, with_marks
from sudoku.rules.levels import Level, grade
from sudoku.rules.naming import Names
from sudoku.rules.reader import read_puzzles
from sudoku.rules.steps import walk
from tests.sudoku.checker import count_solutions
from tests.sudoku.proofs import units_of

FIRST_OF_SEED_1 = {
    "easy": "...5..4.289..4.1.7324...58.93....2......53.7...8..7..6..97.86.371...6.....31.5...",
    "medium": ".76..94...9.34.....2........378...5.4.1...9......17...5...2..13....3.8.....1..7..",
    "hard": "...6.8.......7.5..9......1........2.........9.75.8.....3....7..4..1.9........2...",
}


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize("level", Level)
@settings(max_examples=8)
@given(seed=st.integers(0, 2**32))
def test_a_puzzle_has_one_solution_its_own_grade_and_steps_to_the_end(size, level, seed):
    givens = deal(level, Random(seed), SHAPES[size])
    assert len(givens) == size * size
    assert count_solutions(givens) == 1
    assert all(any(givens[cell] for cell in unit) for unit in units_of(size))
    assert grade(givens) == level
    assert all(with_marks(givens, [step.places for step, *_ in walk(givens) if step.places]))
    assert read_puzzles(to_line(givens), SHAPES.values()) == [givens]


@pytest.mark.parametrize("level", FIRST_OF_SEED_1)
def test_a_seed_gives_the_puzzle_that_it_gave_in_1_0_0(level):
    assert to_line(deal(Level(level), Random(1))) == FIRST_OF_SEED_1[level]


@pytest.mark.parametrize("size", SHAPES)
def test_the_units_are_rows_then_columns_then_boxes(size):
    assert list(map(set, SHAPES[size].units)) == units_of(size)


def test_a_small_grid_has_no_middle_box_where_it_has_only_two():
    assert Names(FOUR).units(FOUR.boxes[1:3]) == "the top right box and the bottom left box"
    assert Names(SIX).units(SIX.boxes[3:5]) == "the middle right box and the bottom left box"


def test_the_worked_example_of_the_options_is_true():
    failed, tried = doctest.testmod(options)
    assert tried
    assert not failed
