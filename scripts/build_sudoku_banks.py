"""Make the Expert puzzles and the guide's exercises in seeds/sudoku.

    python -m scripts.build_sudoku_banks [expert] [expert-6] [exercises]

It takes some minutes, and always writes the same files.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from puzzles.paths import SEEDS
from sudoku.rules.exercises import Exercise
from sudoku.rules.expert.terms import ExpertTechnique as Expert
from sudoku.rules.grid import NINE, SIX, Grid, Mark, Shape, shape_of, to_line, with_marks
from sudoku.rules.options import (
    Options,
    fill_singles,
    narrowest_choice,
    options_of,
    place,
    rule_out,
)
from sudoku.rules.solver import random_solution
from sudoku.rules.steps import ALL, BASIC, SINGLES, WITH_UNIQUENESS, can_finish, walk
from sudoku.rules.techniques import AnyTechnique, Position

# These finish a puzzle in whatever order its steps are taken, and far within the search's budget.
DEPENDABLE = [technique for technique in ALL if technique is not Expert.ALMOST_LOCKED_SETS]
MAX_LINKS = 9
MAX_EXPERT_STEPS = 10
EXERCISES_EACH = 5
PUZZLES_SEARCHED = 2500
# Some come up once in thousands of puzzles. They are tried early, so a search can stop at them.
UP_TO_FISH = WITH_UNIQUENESS[: WITH_UNIQUENESS.index(Expert.JELLYFISH) + 1]


def minimal_puzzles(shape: Shape, rng: Random, bare_units: int = 0) -> Iterator[Grid]:
    """Puzzles with one solution and no given to spare. Some units can be emptied first."""
    while True:
        solution = random_solution(rng, shape)
        first = {cell for unit in rng.sample(shape.units, bare_units) for cell in unit}
        grid = solution
        for cell in sorted(rng.sample(shape.cells, len(solution)), key=lambda c: c not in first):
            without = with_marks(grid, [Mark(cell, 0)])
            otherwise = rule_out(options_of(without), Mark(cell, solution[cell]), shape=shape)
            grid = grid if has_solution(otherwise, shape) else without
        yield grid


def has_solution(start: Options, shape: Shape) -> bool:
    options = fill_singles(start, None, shape)
    if not options:
        return options == 0
    choice = narrowest_choice(options, 0, shape)
    return any(has_solution(place(options, mark, shape), shape) for mark in choice)


def is_expert(givens: Grid) -> bool:
    """Beyond the basic techniques, yet with no chain or slog too long to enjoy."""
    shape = shape_of(givens)
    has_bare_unit = not all(any(givens[cell] for cell in unit) for unit in shape.units)
    if has_bare_unit or can_finish(options_of(givens), BASIC, shape):
        return False
    steps = [step for step, _grid, _options in walk(givens, DEPENDABLE)]
    return (
        sum(bool(step.places) for step in steps) == givens.count(0)
        and sum(step.technique not in BASIC for step in steps) <= MAX_EXPERT_STEPS
        and max(len(step.chain) for step in steps) <= MAX_LINKS
    )


def expert_bank(shape: Shape, count: int) -> Iterator[str]:
    yield f"# Expert {shape.size}x{shape.size} puzzles, made by scripts/build_sudoku_banks.py."
    yield from map(to_line, islice(filter(is_expert, minimal_puzzles(shape, Random(1))), count))


def exercise_bank() -> Iterator[str]:
    found: dict[AnyTechnique, list[Exercise]] = defaultdict(list)

    def collect(givens: Grid, techniques: Sequence[AnyTechnique]) -> None:
        for exercise in clearest_uses(givens, techniques):
            found[exercise.technique].append(exercise)

    for givens in islice(minimal_puzzles(NINE, Random(2)), PUZZLES_SEARCHED):
        if not can_finish(options_of(givens), SINGLES):
            collect(givens, WITH_UNIQUENESS)
    for givens in minimal_puzzles(NINE, Random(3), bare_units=2):
        if all(len(found[technique]) >= 3 for technique in UP_TO_FISH):
            break
        if not can_finish(options_of(givens), BASIC):
            collect(givens, UP_TO_FISH)

    yield "# For the guide, made by scripts/build_sudoku_banks.py: a technique, a position where it"
    yield "# is the simplest next step, and the row, column and digit of each note crossed out."
    for technique in WITH_UNIQUENESS:
        yield from map(Exercise.to_line, sorted(found[technique], key=clutter)[:EXERCISES_EACH])


def clearest_uses(givens: Grid, techniques: Sequence[AnyTechnique]) -> list[Exercise]:
    """For each technique that a puzzle needs, the position that shows it best."""
    uses = defaultdict(list)
    for step, grid, options in walk(givens, techniques):
        crossed = Position(options_of(grid) ^ options).marks(NINE.cells)
        # A single is shown without notes, and the last gaps in a unit teach nothing.
        if step.removes or not (crossed or Position(options).empty_cells(step.units[0]) < 4):
            uses[step.technique].append(Exercise(step.technique, grid, crossed))
    return [min(each, key=clutter) for each in uses.values()]


def clutter(exercise: Exercise) -> int:
    """How hard its step is to see. Too few notes would make it too easy to guess."""
    step = exercise.steps[0]
    return 5 * len(step.pattern) + 10 * len(step.chain) + abs(len(exercise.marks) - 70)


def main() -> None:
    banks: dict[str, Iterable[str]] = {
        "expert": expert_bank(NINE, 500),
        "expert-6": expert_bank(SIX, 100),
        "exercises": exercise_bank(),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("banks", nargs="*", default=list(banks), help="all of them by default")
    for name in parser.parse_args().banks:
        if name not in banks:
            parser.error(f"There is no bank called {name}.")
        text = "".join(f"{line}\n" for line in banks[name])
        (SEEDS / "sudoku" / f"{name}.txt").write_text(text, encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
