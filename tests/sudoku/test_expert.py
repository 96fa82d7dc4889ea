from dataclasses import replace
from random import Random

import pytest

from sudoku.rules.dealing import bank
from sudoku.rules.exercises import Exercise, Verdict, exercises
from sudoku.rules.expert import chains
from sudoku.rules.expert.terms import ExpertTechnique as Expert
from sudoku.rules.explanations import explain_step
from sudoku.rules.grid import CELLS, NINE, Mark, from_line, shape_of
from sudoku.rules.naming import Names
from sudoku.rules.options import options_of
from sudoku.rules.solver import only_solution, random_solution
from sudoku.rules.steps import (
    ALL,
    BASIC,
    WITH_UNIQUENESS,
    can_finish,
    explained,
    find,
    next_step,
    walk,
)
from sudoku.rules.techniques import Position
from tests.sudoku.grids import NEEDS_GUESSING
from tests.sudoku.proofs import check_step


def example(technique):
    return exercises()[technique][0]


@pytest.mark.parametrize("technique", WITH_UNIQUENESS)
def test_each_exercise_is_a_real_position_whose_next_step_is_proved(technique):
    assert len(exercises()[technique]) >= 3
    for exercise in exercises()[technique]:
        solution = only_solution(exercise.grid)
        assert all(solution[cell] != digit for cell, digit in exercise.crossed)
        assert next_step(exercise.options, WITH_UNIQUENESS).technique is technique
        assert Exercise.from_line(exercise.to_line()) == exercise
        for step in exercise.steps:
            check_step(step, exercise.grid, set(exercise.marks))
            told = explain_step(step, exercise.grid, exercise.options)
            assert len(told.chain) == len(told.arrows) == len(step.chain)
            assert "%" not in told.why + "".join(told.chain)


@pytest.mark.parametrize("technique", Expert)
def test_the_checker_refuses_a_step_that_crosses_out_a_true_digit(technique):
    exercise = example(technique)
    solution = only_solution(exercise.grid)
    step = exercise.steps[0]
    cell = step.removes[0].cell
    overreach = replace(step, removes=(Mark(cell, solution[cell]),))
    with pytest.raises((AssertionError, ValueError)):
        check_step(overreach, exercise.grid, set(exercise.marks))


def test_the_checker_refuses_a_chain_with_a_link_out_of_place():
    exercise = example(Expert.XY_CHAIN)
    first, *others = (step := exercise.steps[0]).chain
    for chain in (others, [first._replace(cells=others[-1].cells), *others]):
        with pytest.raises(AssertionError):
            check_step(replace(step, chain=tuple(chain)), exercise.grid, set(exercise.marks))


def test_what_assumes_nothing_holds_on_grids_with_many_solutions():
    rng = Random(1)
    for _ in range(12):
        solution = random_solution(rng)
        cells = rng.sample(CELLS, rng.randint(26, 36))
        grid = tuple(solution[cell] if cell in cells else 0 for cell in CELLS)
        position = Position(options_of(grid))
        steps = [step for technique in ALL for step in find(technique, position)]
        for step in steps + [step for step, *_ in walk(grid)]:
            assert all(solution[cell] != digit for cell, digit in step.removes)


@pytest.mark.parametrize(("name", "fewest"), [("expert", 500), ("expert-6", 100)])
def test_the_basic_techniques_finish_no_expert_puzzle_and_the_rest_finish_them(name, fewest):
    assert len(set(bank(name))) >= fewest
    for number, givens in enumerate(bank(name)):
        assert not can_finish(options_of(givens), BASIC, shape_of(givens))
        assert number % 25 or can_finish(options_of(givens), ALL, shape_of(givens))


def test_a_skyscraper_is_told_link_by_link():
    exercise = Exercise.from_line(
        "skyscraper "
        "3..714.827...29435.4235..71.7.....49...5...18..39...266941..257...467193137295864"
        " 418 435 436 553 566 618 625 658 815"
    )
    told = explain_step(exercise.steps[0], exercise.grid, exercise.options)
    assert [link.is_strong for link in told.arrows] == [True, False, True]
    assert [*told.chain, told.why] == [
        "Suppose that 8 is not in row 3, column 1. Then the 8 of row 3 must be in row 3, "
        "column 6: it has nowhere else to go.",
        "That uses up the 8 of column 6, so it is not in row 6, column 6.",
        "Then the 8 of row 6 must be in row 6, column 2: it has nowhere else to go.",
        "So there are two cases. Either 8 is in row 3, column 1, or else 8 is in row 6, column 2. "
        "Both rule out 8 in row 2, column 2, so cross that out.",
    ]


def test_three_lines_or_more_are_named_together():
    names = [Names().units(units) for units in (NINE.rows[:2], NINE.rows[:3], NINE.columns[5:])]
    assert names == ["row 1 and row 2", "rows 1, 2 and 3", "columns 6, 7, 8 and 9"]


def test_a_longer_chain_waits_while_there_is_a_shorter_one():
    position = Position(example(Expert.SKYSCRAPER).options)
    assert {len(step.chain) for name in Expert for step in find(name, position)} <= {0, 3}


def test_a_search_ends_at_its_budget_and_gives_way_as_it_goes(monkeypatch):
    pauses = []
    assert not next_step(options_of(from_line(NEEDS_GUESSING)), pause=lambda: pauses.append(1))
    assert 5 < len(pauses) < 40
    monkeypatch.setattr(chains, "MAX_VISITS", 10)
    assert not next_step(example(Expert.XY_CHAIN).options, [Expert.XY_CHAIN])


def test_the_techniques_that_a_puzzle_needed_are_those_of_its_steps_simplest_first():
    givens = bank("expert")[0]
    needed = explained(givens).techniques
    assert set(needed) == {step.technique for step, *_ in walk(givens)}
    assert (needed[0], needed[-1] in set(Expert)) == ("hidden-single", True)


def test_an_answer_is_right_only_if_the_technique_finds_it():
    exercise = example(Expert.SWORDFISH)
    solution = only_solution(exercise.grid)
    found = {mark for step in exercise.steps for mark in step.removes}
    for mark in exercise.marks:
        other = Verdict.WRONG if solution[mark.cell] == mark.digit else Verdict.TRUE
        assert exercise.check(mark) is (Verdict.RIGHT if mark in found else other)
    full = next(cell for cell in CELLS if exercise.grid[cell])
    assert exercise.check(Mark(full, 1)) is Verdict.NOT_A_CHOICE
