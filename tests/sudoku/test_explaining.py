"""An explanation is true of the board as it is now, and is paid for once."""

import pytest
from django.db import connection

from stats.models import Player
from sudoku import play
from sudoku.models import SudokuGame
from sudoku.rules import lessons, steps
from tests.sudoku.games import sit
from tests.sudoku.grids import FIRST, LINE, SECOND
from tests.sudoku.screen import fact, stages
from tests.support import said

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def at(row, column):
    return (row - 1) * 9 + column - 1


def first_explanation(line, entries):
    """What a player who has done nothing else is told about this board."""
    other = sit(Player.objects.create(), line)
    for cell, digit in entries.items():
        other.move("digit", cell=cell, digit=digit)
    return stages(other.move("explain"))


def test_g5_an_explanation_does_not_lean_on_a_digit_that_was_undone(player):
    game = sit(player, FIRST)
    game.move("digit", cell=at(2, 3), digit=4)
    before = stages(game.move("explain"))
    game.move("undo")
    assert before != stages(game.move("explain")) == first_explanation(FIRST, {})


def test_g5_an_open_explanation_does_not_carry_on_after_an_edit(player):
    game = sit(player, FIRST)
    game.move("explain")
    assert not fact(game.move("digit", cell=at(2, 2), digit=4), "lesson")
    board = game.stored.state.board
    assert "board has changed" in said(game.move("follow"))
    assert (game.stored.state.board, stages(game.page())) == (board, [])


def test_g5_a_stale_step_does_not_come_back_after_numbers_of_ones_own(player):
    game = sit(player)
    game.move("explain")
    state = game.stored.state
    own = {c: state.solution[c] for c in state.unsolved[-20:] if c != state.lesson.places.cell}
    for cell, digit in own.items():
        game.move("digit", cell=cell, digit=digit)
    assert stages(game.move("explain")) == first_explanation(LINE, own)


def test_g5_a_step_that_was_undone_is_explained_again_for_free(player):
    game = sit(player, SECOND)
    written = [(4, 4, 7), (4, 7, 6), (4, 8, 1), (4, 6, 8), (5, 3, 6), (1, 3, 7), (2, 1, 6)]
    for row, column, digit in written:
        game.move("digit", cell=at(row, column), digit=digit)
    step = stages(game.move("explain"))
    game.move("follow")
    assert stages(game.move("explain")) != step
    game.move("undo")
    assert stages(game.move("explain")) == step
    assert game.stored.state.hints == 2


def test_g5_one_pencilled_guess_rules_nothing_out(player):
    game = sit(player, SECOND)
    while (state := game.stored.state).lesson is None or state.lesson.places:
        game.move("follow")
        step = stages(game.move("explain"))
    for cell in {cell for cell, _digit in state.lesson.removes}:
        game.move("note", cell=cell, digit=state.solution[cell])
    assert stages(game.move("explain")) == step


def test_do_it_for_me_in_an_old_tab_never_does_another_step(player):
    game = sit(player)
    game.move("explain")
    [old_key] = game.stored.state.paid
    game.move("follow", lesson=old_key)
    game.move("explain")
    assert "has changed" in said(game.move("follow", lesson=old_key))
    assert game.stored.filled[0] == 1


def test_a_stale_lesson_of_the_first_release_is_not_shown_and_a_true_one_stays_free(player):
    game = sit(player)
    step = stages(game.move("explain"))
    position = game.stored.position
    old = {k: v for k, v in position.items() if k not in ("paid", "centres", "colours")}
    SudokuGame.objects.update(position=old | {"ruled_out": [[0, 4]]})
    assert stages(game.page()) == stages(game.move("explain")) == step
    assert game.stored.state.hints == 1
    SudokuGame.objects.update(position=old | {"lesson": old["lesson"] | {"pattern": [[0, 4]]}})
    assert stages(game.page()) == []


def test_a_step_is_searched_for_outside_the_write_lock(player, transactional_db, monkeypatch):
    locked, find = [], steps.find
    monkeypatch.setattr(
        steps, "find", lambda *args: locked.append(connection.in_atomic_block) or find(*args)
    )
    game = sit(player)
    for action in ("explain", "follow"):
        lessons._next_step.cache_clear()  # As in a worker that has not met this game.
        game.move(action)
    assert (set(locked), game.stored.filled[0]) == ({False}, 1)


def test_another_tabs_edit_during_a_search_costs_no_hint_and_no_second_search(player, monkeypatch):
    game, look_ahead = sit(player), play.look_ahead

    def look_and_be_overtaken(row):
        searched = look_ahead(row)
        game.move("digit", cell=0, digit=row.solution[0])
        monkeypatch.setattr(lessons, "_next_step", lambda *_: pytest.fail("It searched again."))
        return searched

    monkeypatch.setattr(play, "look_ahead", look_and_be_overtaken)
    assert "just changed" in said(game.move("explain"))
    assert game.stored.state.hints == 0


@pytest.mark.parametrize("action", ["hint", "submit"])
def test_taps_that_waited_together_cost_once(player, action):
    game = sit(player)
    messages = [said(game.move(action, after=0)) for _ in range(3)]
    assert ["count twice" in message for message in messages] == [False, True, True]
    game.move(action, after=1)
    assert game.stored.state.hints + game.stored.state.wrong == 2
