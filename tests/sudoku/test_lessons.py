from dataclasses import replace
from random import Random

import pytest

from sudoku.rules import lessons
from sudoku.rules.dealing import bank, deal
from sudoku.rules.explanations import explain_advice
from sudoku.rules.grid import EMPTY, FOUR, SHAPES, Mark, from_line, mask_of, with_marks
from sudoku.rules.lessons import advise
from sudoku.rules.levels import Level
from sudoku.rules.options import candidates, options_of
from sudoku.rules.solver import only_solution
from sudoku.rules.steps import BASIC, next_step
from tests.sudoku.grids import PUZZLE, SOLUTION
from tests.sudoku.proofs import check_advice


def written(digits, notes, squares):
    digits, notes = list(digits), list(notes)
    for cell, digit, mask in squares:
        digits[cell], notes[cell] = digit, mask
    return tuple(digits), tuple(notes)


def until_crossing_out(givens):
    """The first advice that places no digit, and the solution."""
    digits, solution = givens, only_solution(givens)
    while (advice := advise(digits, EMPTY, solution)).lesson.places:
        digits = with_marks(digits, [advice.lesson.places])
    return advice, solution


def scribble(givens, digits, solution, rng):
    """One thing that a player might do, right or wrong."""
    shape = SHAPES[max(solution)]
    blanks = [cell for cell in shape.cells if not givens[cell]]
    cell = rng.choice(blanks)
    fits = candidates(options_of(givens), shape)
    return rng.choice(
        [
            [(cell, solution[cell], 0)],
            [(cell, rng.choice(shape.digits), 0)],
            [(cell, 0, 0)],
            [(cell, 0, mask_of([solution[cell]]))],
            [(c, 0, mask_of(rng.sample(shape.digits, 2))) for c in blanks[::3] if not digits[c]],
            [(c, 0, rng.randint(0, shape.every_digit)) for c in blanks if not digits[c]],
            [(c, 0, fits[c]) for c in blanks if not digits[c]],
        ]
    )


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize("level", Level)
def test_advice_follows_from_the_board_after_any_edits_and_leads_to_the_end(size, level):
    rng = Random(f"{size} {level}")
    for _ in range(3):
        givens = deal(level, rng, SHAPES[size])
        solution = only_solution(givens)
        boards = [(givens, SHAPES[size].empty)]
        for turn in range(600):
            digits, notes = boards[-1]
            if digits == solution:
                break
            advice = advise(digits, notes, solution)
            check_advice(digits, notes, solution, advice)
            assert "%" not in explain_advice(advice).why
            luck = rng.random() if turn < 120 else 1
            if luck < 0.1 and len(boards) > 1:
                boards.pop()
            else:
                edit = scribble(givens, digits, solution, rng) if luck < 0.3 else advice.edit
                boards.append(written(digits, notes, edit))
        assert boards[-1][0] == solution


def test_one_pencilled_guess_rules_nothing_out():
    for givens in bank()[:20]:
        advice, solution = until_crossing_out(givens)
        guesses = tuple(0 if d else mask_of([solution[c]]) for c, d in enumerate(advice.grid))
        assert advise(advice.grid, guesses, solution).lesson == advice.lesson


def test_a_step_is_passed_over_only_while_the_notes_show_it():
    advice, solution = until_crossing_out(bank()[0])
    after = advise(*written(advice.grid, EMPTY, advice.edit), solution)
    assert after.key != advice.key
    assert advise(advice.grid, EMPTY, solution).key == advice.key


def test_however_much_the_notes_show_the_searches_are_few(monkeypatch):
    found = []
    monkeypatch.setattr(
        lessons, "_next_step", lambda *given: found.append(next_step(*given)) or found[-1]
    )
    most = 0
    for givens in bank("expert")[:5]:
        solution = only_solution(givens)
        digits, notes = givens, EMPTY
        while found.clear() or (advice := advise(digits, notes, solution)):
            check_advice(digits, notes, solution, advice)
            most = max(most, sum(step.technique not in BASIC for step in found))
            digits, notes = written(digits, notes, advice.edit)
        assert digits == solution
    assert most == lessons.MAX_PROVED + 1


def test_a_wrong_entry_comes_first():
    advice = advise(with_marks(PUZZLE, [Mark(4, 1)]), EMPTY, SOLUTION)
    assert (advice.lesson, advice.edit) == (Mark(4, 1), ((4, 0, 0),))


def test_the_checker_refuses_a_step_that_leans_on_unseen_crossing_out():
    refused = 0
    for givens in bank()[:20]:
        advice, solution = until_crossing_out(givens)
        digits, notes = written(advice.grid, EMPTY, advice.edit)
        after = advise(digits, notes, solution)
        if after.lesson.places and explain_advice(after).uses_notes:
            assert "Your notes show" in explain_advice(after).why
            with pytest.raises(AssertionError):
                check_advice(digits, EMPTY, solution, after)
            refused += 1
    assert refused


def test_the_checker_refuses_a_true_crossing_out_that_the_pattern_does_not_prove():
    advice, solution = until_crossing_out(bank()[0])
    halved = replace(advice.lesson, pattern=advice.lesson.pattern[:1])
    with pytest.raises(AssertionError, match="does not follow"):
        check_advice(advice.grid, EMPTY, solution, replace(advice, lesson=halved))


def test_a_small_grid_is_explained_in_the_simplest_words_with_its_pictures():
    solution = from_line("1234341221434321")
    pictures = ("the cat", "the dog", "the fish", "the bird")
    told = explain_advice(advise(from_line("123434122143432."), FOUR.empty, solution), pictures)
    assert told.name == "One is missing"
    assert told.why == (
        "Only the cat is missing from the bottom right box. Put it in the empty square."
    )
    told = explain_advice(advise(from_line("1234341221434322"), FOUR.empty, solution), pictures)
    assert told.why == "Take the dog out of row 4, column 4. Can you see the other one?"
