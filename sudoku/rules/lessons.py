"""What "Explain a step" says next. It goes only by the digits and notes on the board.

Notes prove nothing, as they may be guesses. So the steps are worked out from the digits alone,
and a step is passed over only when the notes show all of its crossing out. Whatever a later step
leans on has then been both proved and seen. A lone note is a guess, and shows nothing.
"""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2s

from puzzles.pausing import Pause, no_pause
from sudoku.rules.grid import DIGITS_IN, Grid, Mark, mask_of, shape_of
from sudoku.rules.options import Options, candidates, options_of, rule_out
from sudoku.rules.steps import BASIC, WITH_UNIQUENESS, next_step
from sudoku.rules.techniques import Step

Square = tuple[int, int, int]  # a cell, its digit, and the mask of its notes

# Each expert step costs a search. Notes that show this many are no guesses, so the rest of their
# crossing out is checked against the solution instead. One more search then ends the work.
MAX_PROVED = 3


@dataclass(frozen=True)
class Advice:
    lesson: Step | Mark  # a deduction, or an entry that is wrong
    grid: Grid
    options: Options  # what the digits and the steps passed over leave
    edit: tuple[Square, ...]  # what following it writes, which always changes the board

    @property
    def key(self) -> str:
        """A short name for the lesson, the same whenever and however it comes up."""
        lesson = self.lesson
        facts = (lesson.pattern, lesson.removes) if isinstance(lesson, Step) else lesson
        return blake2s(repr(facts).encode(), digest_size=6).hexdigest()


def advise(digits: Grid, notes: Grid, solution: Grid, pause: Pause = no_pause) -> Advice | None:
    """The first mistake, or else the simplest step not yet made, if there is one."""
    for cell, digit in enumerate(digits):
        if digit not in (0, solution[cell]):
            return Advice(Mark(cell, digit), digits, 0, ((cell, 0, 0),))
    shape, options = shape_of(digits), options_of(digits)
    proved = 0
    while step := _next_step(options, WITH_UNIQUENESS, shape, pause):
        if not _is_shown(step, notes):
            return Advice(step, digits, options, _edit(step, options, notes))
        options = step.after(options)
        if step.technique not in BASIC and (proved := proved + 1) == MAX_PROVED:
            options = rule_out(options, *_rightly_crossed(notes, solution), shape=shape)
    return None


# Each explanation goes over the steps that its notes show, which the one before has just found.
_next_step = lru_cache(maxsize=2048)(next_step)


def _is_shown(step: Step, notes: Grid) -> bool:
    return not step.places and all(_is_crossed(mark, notes) for mark in step.removes)


def _is_crossed(mark: Mark, notes: Grid) -> bool:
    return notes[mark.cell].bit_count() > 1 and not notes[mark.cell] & mask_of([mark.digit])


def _rightly_crossed(notes: Grid, solution: Grid) -> list[Mark]:
    shape = shape_of(solution)
    false = (Mark(c, digit) for c in shape.cells for digit in shape.digits if digit != solution[c])
    return [mark for mark in false if _is_crossed(mark, notes)]


def last_marks(step: Step, before: Options) -> list[Mark]:
    """The marks that a step's crossing out leaves alone in their cells."""
    left = candidates(step.after(before), step.shape)
    cells = sorted({cell for cell, _digit in step.removes})
    return [Mark(cell, DIGITS_IN[left[cell]][0]) for cell in cells if left[cell].bit_count() == 1]


def _edit(step: Step, before: Options, notes: Grid) -> tuple[Square, ...]:
    """Make the step visible. A last mark is written in, since one note would read as a guess."""
    if step.places:
        return ((*step.places, 0),)
    left, last = candidates(step.after(before), step.shape), dict(last_marks(step, before))
    squares = []
    for cell in sorted({cell for cell, _digit in step.removes}):
        own = notes[cell] & left[cell]
        kept = own if own.bit_count() > 1 else left[cell]
        squares.append((cell, last[cell], 0) if cell in last else (cell, 0, kept))
    return tuple(squares)
