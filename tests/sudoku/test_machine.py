"""Any run of moves over HTTP: the open page, a fresh load, the row and the record all agree."""

from datetime import timedelta
from random import Random

import pytest
import time_machine
from django.utils import timezone
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from stats.models import GameRecord, Player
from sudoku import play
from sudoku.rules.dealing import deal
from sudoku.rules.explanations import examples, explain_advice
from sudoku.rules.grid import FOUR, SIX
from sudoku.rules.lessons import advise
from sudoku.rules.levels import Level
from tests.sudoku.games import Sitting, game_at_a_chain, saved_game
from tests.sudoku.proofs import check_advice
from tests.sudoku.screen import digits, fact, labels, parts, stages

picks = st.integers(0, 80)
running = precondition(lambda self: not self.game.stored.is_over)


def pencilled(label):
    """The mask of the notes of both kinds that a square's label names."""
    said = [words for words in label.split(", ") if "notes" in words]
    return sum({1 << int(note) - 1 for words in said for note in words if note.isdigit()})


class Sudoku(RuleBasedStateMachine):
    def __init__(self, clock, puzzles):
        super().__init__()
        self.clock, self.puzzles = clock, puzzles

    @initialize(pick=picks, tidy=st.booleans())
    def begin(self, pick, tidy):
        givens = self.puzzles[pick % len(self.puzzles)]
        fields = {"running_since": timezone.now(), "mark_clashes": True, "clear_notes": tidy}
        self.game = Sitting(saved_game(Player.objects.create(), givens, **fields))
        self.solution, self.size = self.game.stored.state.solution, self.game.stored.shape.size
        self.blanks = [cell for cell, digit in enumerate(givens) if not digit]
        self.shown, self.version = parts(self.game.page()), 0
        self.seen, self.hints, self.seconds, self.is_counting = set(), 0, 0, True

    def move(self, action, **values):
        """Make a move from the open page, which takes in the parts that it is sent."""
        answer = self.game.move(action, version=self.version, **values)
        self.shown |= parts(answer)
        self.version = answer["Row-Version"]
        was_made = "Move-Refused" not in answer
        if was_made:
            self.is_counting = not (fact(answer, "paused") or fact(answer, "away"))
        return answer if was_made else None

    def cell(self, pick):
        return self.blanks[pick % len(self.blanks)]

    @running
    @rule(pick=picks, off_by=st.sampled_from([0, 0, 0, 1]))
    def write(self, pick, off_by):
        cell = self.cell(pick)
        self.move("digit", cell=cell, digit=(self.solution[cell] + off_by) % (self.size + 1))

    @running
    @rule(
        action=st.sampled_from(["note", "note", "centre", "colour"]),
        chosen=st.lists(picks, min_size=1, max_size=3),
        digit=picks,
    )
    def pencil(self, action, chosen, digit):
        cells = " ".join(str(self.cell(pick)) for pick in chosen)
        self.move(action, cell=cells, digit=digit % self.size + 1)

    @running
    @rule(action=st.sampled_from(["undo", "undo", "redo", "fill", "submit", "away", "back"]))
    def press(self, action):
        self.move(action)

    @running
    @rule()
    def hint(self):
        self.hints += bool(self.move("hint"))

    @running
    @rule(then=st.lists(st.sampled_from(["follow", "follow", "undo"]), max_size=4))
    def explain(self, then):
        self.check_explanation()
        for action in then:
            if self.move(action) and not self.game.stored.is_over:
                self.check_explanation()

    def check_explanation(self):
        if not (answer := self.move("explain")):
            return
        board, notes = digits(answer), tuple(map(pencilled, labels(answer).values()))
        advice = advise(board, notes, self.solution)
        check_advice(board, notes, self.solution, advice)
        assert stages(answer)[-1].endswith(explain_advice(advice).why)
        self.hints += self.size == 9 and advice.key not in self.seen
        self.seen.add(advice.key)

    @running
    @rule(seconds=st.integers(1, 20), paused=st.booleans())
    def wait(self, seconds, paused):
        if paused:
            self.move("pause")
        self.clock.shift(timedelta(seconds=seconds))
        self.seconds += seconds * self.is_counting
        if paused:
            self.move("resume")

    @running
    @rule(pick=picks)
    def write_in_another_tab(self, pick):
        if "Move-Refused" not in self.game.move("digit", cell=self.cell(pick), digit=1):
            self.is_counting = True
        if not self.game.stored.is_over:
            self.move("note", cell=self.cell(pick + 1), digit=1)

    @precondition(lambda self: self.game.stored.is_over)
    @rule()
    def move_too_late(self):
        assert not self.move("hint")

    @invariant()
    def everything_agrees(self):
        game = self.game.stored
        assert (game.state.hints, game.seconds) == (self.hints, self.seconds)
        records = GameRecord.objects.filter(game_id=game.pk)
        assert list(records.values_list("score", flat=True)) == [game.points] * game.is_over
        if not game.is_over:
            page = self.game.page()
            assert self.shown == parts(page)
            assert digits(page) == game.state.board.digits
            assert bool(stages(page)) == bool(fact(page, "lesson"))

    def teardown(self):
        if hasattr(self, "game") and not (game := self.game.stored).is_over:
            play.collect(game)
            record = GameRecord.objects.get(game_id=game.pk)
            assert (record.seconds, record.details["hints"]) == (self.seconds, self.hints)


@pytest.mark.django_db
def test_g5_pages_rows_and_records_agree_after_any_moves():
    puzzles = [grid for grid, _lesson in examples()]
    puzzles += [game_at_a_chain(Player.objects.create()).state.board.digits] * 2
    puzzles += [deal(Level.HARD, Random(1), shape) for shape in (FOUR, SIX)]
    with time_machine.travel(timezone.now(), tick=False) as clock:
        run_state_machine_as_test(
            lambda: Sudoku(clock, puzzles),
            settings=settings(max_examples=10, stateful_step_count=20),
        )
