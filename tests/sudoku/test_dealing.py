from random import Random

import pytest

from sudoku.rules.dealing import bank, deal
from sudoku.rules.levels import Level, Score
from sudoku.rules.options import options_of
from sudoku.rules.steps import SINGLES, can_finish
from tests.sudoku.checker import (
    UNITS,
    count_solutions,
    locked_candidates,
    pairs,
    singles,
    solved_by,
)


@pytest.fixture(scope="module")
def dealt():
    rng = Random(1)
    return {level: [deal(level, rng) for _ in range(30)] for level in Level}


@pytest.mark.parametrize(("level", "count"), [("easy", 33), ("medium", 25), ("hard", 17)])
def test_s1_each_level_has_its_number_of_givens_and_one_in_every_unit(dealt, level, count):
    for givens in dealt[level]:
        assert sum(map(bool, givens)) == count
        assert all(any(givens[cell] for cell in unit) for unit in UNITS)


@pytest.mark.parametrize("level", Level)
def test_s1_positions_and_digits_are_random(dealt, level):
    assert len({tuple(map(bool, givens)) for givens in dealt[level]}) == 30
    assert len({(c, d) for givens in dealt[level] for c, d in enumerate(givens) if d}) > 300


def test_s2_easy_needs_only_singles(dealt):
    assert all(solved_by(givens, singles) for givens in dealt["easy"])


def test_s2_medium_needs_locked_candidates_or_pairs_and_nothing_more(dealt):
    for givens in dealt["medium"]:
        assert solved_by(givens, singles, locked_candidates, pairs)
        assert not solved_by(givens, singles)


def test_s2_hard_has_one_solution_and_needs_more_than_singles(dealt):
    for givens in dealt["hard"]:
        assert count_solutions(givens) == 1
        assert not solved_by(givens, singles)


def test_s2_the_techniques_finish_every_puzzle_in_the_bank_and_singles_finish_none():
    assert len(bank()) > 300
    for givens in bank():
        assert givens.count(0) == 64
        assert can_finish(options_of(givens))
        assert not can_finish(options_of(givens), SINGLES)


@pytest.mark.parametrize(
    ("seconds", "hints", "wrong", "level", "total"),
    [
        (120, 0, 0, "medium", 2000),
        (300, 0, 0, "hard", 3000),
        (360, 0, 0, "medium", 1368),
        (420, 2, 1, "easy", 178),
        (200, 5, 2, "hard", 333),
        (900, 4, 0, "hard", 0),
        (10**8, 0, 0, "easy", 500),
        (60, 0, 5000, "easy", 0),
    ],
)
def test_s9_score(seconds, hints, wrong, level, total):
    assert Score(Level(level), seconds, hints, wrong).total == total
