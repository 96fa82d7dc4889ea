"""Solving step by step as a person would, and grading a puzzle by what that takes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from puzzles.pausing import Pause, no_pause
from puzzles.refusal import Refused
from sudoku.rules.expert.finders import EXPERT_FINDERS
from sudoku.rules.expert.terms import ExpertTechnique
from sudoku.rules.grid import NINE, Grid, Shape, shape_of, with_marks
from sudoku.rules.options import Options, fill_singles, options_of
from sudoku.rules.solver import solutions
from sudoku.rules.techniques import FINDERS, AnyTechnique, Position, Step, Technique

BASIC = tuple(Technique)
SINGLES = BASIC[: BASIC.index(Technique.LOCKED_CANDIDATES)]
UP_TO_PAIRS = BASIC[: BASIC.index(Technique.NAKED_TRIPLE)]
# For a puzzle that is known to have one solution.
WITH_UNIQUENESS: tuple[AnyTechnique, ...] = (*BASIC, *ExpertTechnique)
TECHNIQUES = {technique.value: technique for technique in WITH_UNIQUENESS}
# All that hold on any grid, however many solutions it has.
ALL = tuple(
    technique
    for technique in WITH_UNIQUENESS
    if technique not in (ExpertTechnique.UNIQUE_RECTANGLE, ExpertTechnique.BUG_PLUS_ONE)
)


class Explained(NamedTuple):
    """How far explanations take a puzzle. An imported one may need more than they know."""

    techniques: tuple[AnyTechnique, ...]
    to_the_end: bool


def find(technique: AnyTechnique, position: Position) -> Iterator[Step]:
    if isinstance(technique, Technique):
        return FINDERS[technique](position)
    return EXPERT_FINDERS[technique](position)


def next_step(
    options: Options,
    techniques: Sequence[AnyTechnique] = ALL,
    shape: Shape = NINE,
    pause: Pause = no_pause,
) -> Step | None:
    """The simplest deduction that these techniques allow. A long search often calls `pause`."""
    position = Position(options, shape, pause)
    return next((step for name in techniques for step in find(name, position)), None)


def walk(
    grid: Grid, techniques: Sequence[AnyTechnique] | None = None
) -> Iterator[tuple[Step, Grid, Options]]:
    """Every step until the grid is full or none is left, each with the board just before it."""
    shape, options = shape_of(grid), options_of(grid)
    techniques = techniques or _that_hold(grid)
    while options and (step := next_step(options, techniques, shape)):
        yield step, grid, options
        options = step.after(options)
        if step.places:
            grid = with_marks(grid, [step.places])


def _that_hold(grid: Grid) -> Sequence[AnyTechnique]:
    try:
        return WITH_UNIQUENESS if len(solutions(grid)) == 1 else ALL
    except Refused:
        return ALL


def can_finish(
    start: Options, techniques: Sequence[AnyTechnique] = ALL, shape: Shape = NINE
) -> bool:
    """Whether singles and these techniques fill the grid, which also proves it has one solution."""
    harder = [technique for technique in techniques if technique not in SINGLES]
    options = fill_singles(start, None, shape)
    while harder and options and (step := next_step(options, harder, shape)):
        options = fill_singles(step.after(options), None, shape)
    return options == 0


@lru_cache(maxsize=256)  # A class's results all ask about one puzzle.
def explained(givens: Grid, pause: Pause = no_pause) -> Explained:
    """What the explanations of a puzzle with one solution use, simplest first."""
    shape, options = shape_of(givens), options_of(givens)
    used = set()
    while options and (step := next_step(options, WITH_UNIQUENESS, shape, pause)):
        used.add(step.technique)
        options = step.after(options)
    return Explained(tuple(each for each in WITH_UNIQUENESS if each in used), not options)
