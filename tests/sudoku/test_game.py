from dataclasses import replace
from random import Random

import pytest

from puzzles.refusal import Refused
from sudoku.rules import board as boards
from sudoku.rules.board import HISTORY, enter, fill_notes, note, redo, undo
from sudoku.rules.dealing import bank
from sudoku.rules.game import explain, follow, hint, new_game, submit, with_board
from sudoku.rules.grid import CELLS, DIGITS_IN, Mark, from_line
from sudoku.rules.solver import only_solution
from tests.sudoku.grids import NEEDS_GUESSING, PUZZLE, SOLUTION

# The top row is . 3 . . . . . 6 . and its solution 2 3 1 9 8 4 5 6 7.
GAME = new_game(PUZZLE, SOLUTION)
BOARD = GAME.board


def played(game, digits):
    for cell, digit in digits.items():
        game = with_board(game, enter(game.board, cell, digit))
    return game


def all_but(*cells):
    return played(GAME, {c: SOLUTION[c] for c in CELLS if not PUZZLE[c] and c not in cells})


def test_s3_a_digit_goes_in_an_empty_cell_and_can_change():
    assert enter(enter(BOARD, 0, 5), 0, 7).digits[:2] == (7, 3)


@pytest.mark.parametrize("move", [enter, note])
@pytest.mark.parametrize(
    ("cell", "digit", "why"),
    [(1, 5, "part of the puzzle"), (81, 5, "Pick"), (-1, 5, "Pick"), (0, 10, "1 to 9")],
)
def test_s3_givens_cannot_change_and_only_1_to_9_go_on_the_board(move, cell, digit, why):
    with pytest.raises(Refused, match=why):
        move(BOARD, cell, digit)


def test_s5_a_hint_fills_the_first_empty_or_wrong_cell_and_locks_it():
    game = hint(hint(played(GAME, {0: 2, 2: 9})))
    assert game.board.digits[:5] == (2, 3, 1, 9, 0)
    assert (game.hints, game.board.hinted) == (2, {2, 3})
    with pytest.raises(Refused, match="came from a hint"):
        enter(game.board, 2, 0)


@pytest.mark.parametrize("ask", [hint, explain])
def test_s5_a_finished_board_needs_no_hint(ask):
    with pytest.raises(Refused, match="Press Submit"):
        ask(all_but())


def test_s7_a_wrong_submission_is_counted_and_marks_and_clears_wrong_and_empty_cells():
    game = submit(played(all_but(0, 2), {0: 9}))
    assert (game.wrong, game.solved, game.marked) == (1, False, {0, 2})
    assert game.board.digits[:4] == (0, 3, 0, 9)
    assert played(game, {0: 4}).marked == {2}
    assert submit(played(game, {0: 2, 2: 1})).solved


def test_undo_refunds_neither_a_hint_nor_a_wrong_submission():
    game = submit(hint(played(GAME, {0: 9, 2: 9})))
    while game.board.undos:
        game = with_board(game, undo(game.board))
    assert (game.hints, game.wrong, game.board.digits[:3]) == (1, 1, (2, 3, 0))


def test_notes_toggle_and_give_way_to_a_digit():
    board = note(note(note(BOARD, 0, 4), 0, 7), 0, 4)
    assert DIGITS_IN[board.notes[0]] == (7,)
    assert enter(board, 0, 2).notes[0] == 0


def test_filling_notes_keeps_the_players_own():
    board = fill_notes(note(BOARD, 2, 1))
    assert [DIGITS_IN[mask] for mask in board.notes[:3]] == [(1, 2, 4, 7, 9), (), (1,)]


def test_tidying_clears_a_digit_from_the_notes_of_its_peers_only():
    board = note(note(BOARD, 2, 2), 80, 2)
    assert enter(board, 0, 2).notes == board.notes
    tidied = enter(board, 0, 2, tidy=True)
    assert (tidied.notes[2], tidied.notes[80]) == (0, 2)
    assert undo(tidied).notes == board.notes


def test_undo_and_redo_retrace_any_run_of_edits():
    rng = Random(1)
    states = [fill_notes(BOARD)]
    for _ in range(100):
        cell, digit = rng.choice(GAME.unsolved), rng.randint(1, 9)
        edited = rng.choice(
            [note(states[-1], cell, digit), enter(states[-1], cell, digit, tidy=True)]
        )
        states += [edited] * (edited != states[-1])
    board = states[-1]
    for move, expected in [(undo, states[-2::-1]), (redo, states[1:])]:
        for state in expected:
            board = move(board)
            assert (board.digits, board.notes) == (state.digits, state.notes)


def test_a_new_edit_ends_redo_and_the_history_is_bounded():
    board = undo(enter(BOARD, 0, 1))
    for _ in range(HISTORY + 5):
        board = note(board, 0, 1)
    assert len(board.undos) == HISTORY
    with pytest.raises(Refused, match="nothing to redo"):
        redo(board)


def test_explaining_counts_as_one_hint_however_often_the_step_is_shown():
    game = explain(explain(GAME))
    assert (game.hints, game.board) == (1, BOARD)
    assert played(game, dict([game.lesson.places])).lesson is None


def test_a_wrong_entry_is_explained_first():
    game = explain(explain(played(GAME, {4: 1})))
    assert (game.lesson, game.hints) == (Mark(4, 1), 1)
    assert follow(game).board.digits == PUZZLE


def test_following_lessons_finishes_a_hard_puzzle():
    game = new_game(bank()[0], only_solution(bank()[0]))
    while game.unsolved:
        game = follow(explain(game))
    assert game.hints == len(game.paid) > 64


def test_a_step_that_the_players_notes_already_show_is_not_charged_for():
    game = new_game(bank()[0], only_solution(bank()[0]))
    while (game := explain(game)).lesson.places:
        game = follow(game)
    own_work = replace(follow(game), paid=frozenset())
    assert explain(own_work).lesson != game.lesson


def test_wrong_notes_do_not_mislead_a_lesson():
    scribbled = boards.write(BOARD, [(c, 0, 511 ^ 1 << SOLUTION[c] - 1) for c in GAME.unsolved])
    assert explain(with_board(GAME, scribbled)).lesson == explain(GAME).lesson


def test_no_step_is_no_charge():
    givens = from_line(NEEDS_GUESSING)
    with pytest.raises(Refused, match="free"):
        explain(new_game(givens, only_solution(givens)))


def test_a_note_goes_in_all_of_several_squares_and_then_out_of_all():
    board = boards.pencil(enter(note(BOARD, 0, 4), 3, 9), [0, 1, 2, 3], 4)
    assert (board.notes[:4], board.digits[:4]) == ((8, 0, 8, 0), (0, 3, 0, 9))
    assert boards.pencil(board, [0, 1, 2, 3], 4).notes == BOARD.notes
    assert boards.erase(board, [0, 1, 2, 3]).digits == PUZZLE
    assert undo(board).notes[:4] == (8, 0, 0, 0)


def test_centre_notes_are_tidied_and_undone_like_the_others():
    board = boards.pencil(note(BOARD, 2, 1), [2], 2, "centre")
    assert (board.notes[2], board.centres[2], board.pencilled[2]) == (1, 2, 3)
    tidied = enter(board, 0, 2, tidy=True)
    assert (tidied.pencilled[2], undo(tidied).pencilled[2]) == (1, 3)
    assert enter(board, 2, 1).centres == BOARD.centres


def test_a_colour_outlasts_what_is_written_on_it_and_comes_off_by_a_second_press():
    board = enter(boards.colour(BOARD, [0, 1], 5), 0, 9)
    assert submit(with_board(GAME, board)).board.colours[:3] == (5, 5, 0)
    assert hint(with_board(GAME, board)).board.colours[:3] == (5, 5, 0)
    assert boards.colour(board, [0, 1], 5).colours == undo(undo(board)).colours == BOARD.colours
