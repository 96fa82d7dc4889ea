"""Solving step by step as a person would, and grading a puzzle by what that takes."""

from collections.abc import Iterator, Sequence

from sudoku.rules.grid import NINE, Grid, Shape, shape_of, with_marks
from sudoku.rules.options import Options, fill_singles, options_of
from sudoku.rules.techniques import FINDERS, Position, Step, Technique

ALL = tuple(Technique)
SINGLES = ALL[: ALL.index(Technique.LOCKED_CANDIDATES)]
UP_TO_PAIRS = ALL[: ALL.index(Technique.NAKED_TRIPLE)]


def next_step(
    options: Options, techniques: Sequence[Technique] = ALL, shape: Shape = NINE
) -> Step | None:
    """The simplest deduction that these techniques allow."""
    position = Position(options, shape)
    return next((step for name in techniques for step in FINDERS[name](position)), None)


def walk(grid: Grid) -> Iterator[tuple[Step, Grid, Options]]:
    """Every step until the grid is full or none is left, each with the board just before it."""
    shape, options = shape_of(grid), options_of(grid)
    while step := next_step(options, ALL, shape):
        yield step, grid, options
        options = step.after(options)
        if step.places:
            grid = with_marks(grid, [step.places])


def can_finish(start: Options, techniques: Sequence[Technique] = ALL, shape: Shape = NINE) -> bool:
    """Whether singles and these techniques fill the grid, which also proves it has one solution."""
    harder = [technique for technique in techniques if technique not in SINGLES]
    options = fill_singles(start, None, shape)
    while harder and options and (step := next_step(options, harder, shape)):
        options = fill_singles(step.after(options), None, shape)
    return options == 0
