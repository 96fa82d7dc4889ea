from random import Random

import pytest

from sudoku.rules.dealing import bank, deal
from sudoku.rules.explanations import examples, explain_step
from sudoku.rules.grid import CELLS, Mark, from_line, with_marks
from sudoku.rules.levels import Level, grade
from sudoku.rules.options import options_of
from sudoku.rules.solver import random_solution
from sudoku.rules.steps import next_step, walk
from sudoku.rules.techniques import FINDERS, Position, Technique
from tests.sudoku.grids import PUZZLE


def simplest_step(picture):
    """The technique, and what it does: r1c2=3 places a 3, and r1c2-3 rules it out."""
    step = next_step(options_of(from_line("".join(picture.split()))))
    sign = "=" if step.places else "-"
    marks = step.removes or step.pattern
    return step.technique, " ".join(f"r{c // 9 + 1}c{c % 9 + 1}{sign}{d}" for c, d in marks)


def test_hidden_single():
    picture = """
        8 6 .  4 7 5  1 . 9
        7 . 1  3 9 8  . 4 6
        . . .  6 1 2  . 7 8

        . . .  . 8 .  . 1 .
        . . .  . 4 .  9 . .
        . . 4  1 . 9  6 . .

        3 . 6  8 . .  . 9 5
        . . .  9 . .  . 6 .
        5 . 9  . 6 .  8 . ."""
    assert simplest_step(picture) == ("hidden-single", "r8c5=5")


def test_naked_single():
    picture = """
        3 9 .  2 7 8  . . 4
        6 . .  . 5 4  . . .
        8 . 4  . 6 1  . . .

        . 1 8  6 . 7  . . .
        . . .  1 3 5  . . .
        . 3 .  8 . 2  7 1 .

        . 4 .  7 8 .  9 5 .
        . . 3  4 1 .  . . 2
        . 8 .  5 2 .  . 4 7"""
    assert simplest_step(picture) == ("naked-single", "r1c8=6")


def test_locked_candidates():
    picture = """
        . 3 7  1 4 .  8 5 2
        2 . 8  7 3 5  . 4 1
        5 1 4  8 . 2  . 7 3

        3 5 2  9 8 7  4 1 6
        1 8 9  6 2 4  5 3 7
        4 7 6  5 1 3  2 9 8

        . 4 5  3 . 8  1 2 9
        . . .  2 5 .  . 8 4
        8 2 .  4 . .  . 6 5"""
    assert simplest_step(picture) == ("locked-candidates", "r8c6-9")


def test_naked_pair():
    picture = """
        5 7 1  8 2 6  4 3 9
        4 2 3  9 1 7  8 5 6
        8 6 9  4 5 3  2 1 7

        1 9 .  3 4 .  . 7 8
        3 4 .  . 7 .  9 2 .
        7 5 .  . 9 .  . 4 3

        2 8 7  . 6 4  3 9 .
        9 3 4  7 8 .  . 6 2
        6 1 5  2 3 9  7 8 4"""
    assert simplest_step(picture) == ("naked-pair", "r6c3-6 r6c6-1")


def test_hidden_pair():
    picture = """
        7 . .  . 2 3  9 . 4
        9 4 1  6 5 7  3 2 8
        2 . 3  4 9 .  . . 7

        1 2 7  9 3 4  6 8 5
        . . .  5 7 .  2 4 1
        5 . 4  2 . .  7 3 9

        8 1 5  7 6 2  4 9 3
        . . .  . 4 5  . 7 2
        4 7 2  3 . 9  . . 6"""
    assert simplest_step(picture) == ("hidden-pair", "r5c2-6 r5c2-8 r8c2-6")


def test_naked_triple():
    picture = """
        7 6 9  . . .  . 2 .
        8 2 5  . 9 .  . 4 1
        4 3 1  . 2 8  . 9 7

        3 . 6  . . .  2 1 5
        5 1 7  . 3 2  4 6 .
        2 . 4  1 5 6  7 . .

        9 4 8  3 6 5  1 7 2
        1 5 .  . 7 4  9 . 6
        6 7 .  . . .  . 5 4"""
    assert simplest_step(picture) == ("naked-triple", "r4c4-8 r4c4-9")


def test_hidden_triple():
    picture = """
        4 3 7  1 6 5  8 2 9
        6 8 5  7 2 9  1 3 4
        9 2 1  4 8 3  7 6 5

        8 9 4  6 3 2  5 1 7
        5 7 6  8 4 1  3 9 2
        3 1 2  5 9 7  . . .

        2 . .  . . 4  . . 1
        1 . .  . . .  2 . .
        7 . .  2 1 .  . 5 ."""
    assert simplest_step(picture) == ("hidden-triple", "r8c2-6 r8c8-8")


def test_x_wing():
    picture = """
        4 6 1  8 7 2  3 5 9
        . 5 2  3 6 9  . . 4
        9 . 3  5 1 4  6 . 2

        1 3 6  2 5 8  9 4 7
        . 4 7  6 9 3  . . 5
        5 . 9  7 4 1  . 6 3

        6 1 4  9 2 7  5 3 8
        . 9 8  1 3 5  4 . 6
        3 . 5  4 8 6  . 9 1"""
    assert simplest_step(picture) == ("x-wing", "r5c7-2")


def test_xy_wing():
    picture = """
        8 2 5  3 4 7  6 1 9
        6 7 1  2 8 9  . 4 .
        3 9 4  5 1 6  8 7 2

        5 . 6  1 9 4  . . 7
        9 . 7  6 3 2  . . 4
        4 . 2  7 5 8  9 6 .

        7 4 8  9 6 3  . . .
        2 5 9  8 7 1  4 3 6
        1 6 3  4 2 5  7 9 8"""
    assert simplest_step(picture) == ("xy-wing", "r2c9-3 r4c7-3")


def test_no_step_of_any_technique_ever_removes_a_true_digit():
    rng = Random(1)
    seen = set()
    for _ in range(150):
        solution = random_solution(rng)
        cells = rng.sample(CELLS, rng.randint(24, 48))
        grid = tuple(solution[cell] if cell in cells else 0 for cell in CELLS)
        position = Position(options_of(grid))
        for step in (step for find in FINDERS.values() for step in find(position)):
            seen.add(step.technique)
            assert all(solution[cell] != digit for cell, digit in step.removes)
            assert not step.places or solution[step.places.cell] == step.places.digit
    assert seen == set(Technique)


@pytest.mark.parametrize("level", Level)
def test_the_steps_finish_and_explain_every_puzzle_dealt(level):
    rng = Random(2)
    for _ in range(8):
        givens = deal(level, rng)
        placed = []
        for step, grid, options in walk(givens):
            assert "%" not in explain_step(step, grid, options).why
            placed += [step.places] if step.places else []
        assert all(with_marks(givens, placed))
        assert grade(givens) == level


def test_an_explanation_gives_the_answer_only_in_its_last_stage():
    step, grid, options = next(walk(PUZZLE))
    explanation = explain_step(step, grid, options)
    cell, digit = step.places
    assert cell in explanation.area
    assert len(explanation.area) == 9
    assert not any(map(str.isdigit, explanation.idea))
    assert f"{digit} goes in row {cell // 9 + 1}, column {cell % 9 + 1}" in explanation.why
    assert {grid[cause] for cause in explanation.causes} == {digit}
    assert Mark(cell, digit) not in explanation.removes


def test_a_picture_shades_where_a_trapped_number_goes_and_joins_a_wing():
    lessons = {lesson.name: lesson for _grid, lesson in examples()}
    for name, cells in [("Locked candidates", 9), ("X-wing", 18)]:
        assert len(lessons[name].reach) == cells
        assert {cell for cell, _digit in lessons[name].removes} <= set(lessons[name].reach)
    # From row 5, column 7 to row 2, column 7 and to row 6, column 9.
    assert lessons["XY-wing"].links == ((42, 15), (42, 53))


def test_a_single_that_rests_on_an_earlier_step_says_so():
    reasons = [explain_step(*moment).why for moment in walk(bank()[0])]
    assert "earlier step" not in reasons[0]
    assert any("earlier step" in reason for reason in reasons)
