from random import Random

import pytest

from puzzles.refusal import Refused
from sudoku.rules.grid import CELLS, EMPTY, Mark, clashes, from_line, with_marks
from sudoku.rules.solver import only_solution, random_solution, solutions
from tests.sudoku.checker import count_solutions
from tests.sudoku.grids import ANSWER, IMPOSSIBLE, LINE, NEEDS_GUESSING, PUZZLE, SEVERAL, SOLUTION


def test_solves_a_puzzle():
    assert only_solution(PUZZLE) == SOLUTION


def test_solves_a_puzzle_that_needs_guessing():
    solution = only_solution(from_line(NEEDS_GUESSING))
    assert all(solution)
    assert not clashes(solution)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("3" + LINE[1:], "no solution: the 3 in row 1, column 1 clashes"),
        (IMPOSSIBLE, "no solution. Check"),
        (SEVERAL, "several solutions"),
        ("." * 81, "several solutions"),
        (ANSWER, "already full"),
    ],
)
def test_each_unfit_puzzle_has_its_own_message(line, message):
    with pytest.raises(Refused, match=message):
        only_solution(from_line(line))


def test_a_search_that_outruns_its_budget_is_refused():
    with pytest.raises(Refused, match="too long to check"):
        solutions(from_line(NEEDS_GUESSING), budget=(3, 3))


def test_sparse_grids_get_an_answer_within_the_budget():
    rng = Random(1)
    for _ in range(200):
        grid = EMPTY
        for cell in rng.sample(CELLS, rng.randint(10, 22)):
            if not clashes(more := with_marks(grid, [Mark(cell, rng.randint(1, 9))])):
                grid = more
        assert not any(clashes(found) or 0 in found for found in solutions(grid))


def test_agrees_with_an_independent_count():
    rng = Random(2)
    counts = set()
    for _ in range(40):
        holes = [Mark(cell, 0) for cell in rng.sample(CELLS, 44)]
        stray = [Mark(holes[0].cell, rng.randint(1, 9))] * (rng.random() < 0.3)
        grid = with_marks(random_solution(rng), holes + stray)
        counts.add(count := min(2, count_solutions(grid)))
        assert len(solutions(grid)) == count
    assert counts == {0, 1, 2}
