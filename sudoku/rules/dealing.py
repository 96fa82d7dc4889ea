"""Making new puzzles."""

from functools import cache
from itertools import starmap
from random import Random

from puzzles.paths import SEEDS
from sudoku.rules.grid import EMPTY, FOUR, NINE, Grid, Mark, Shape, from_line, shape_of, with_marks
from sudoku.rules.levels import FEWEST_ON_FOUR, GIVENS, SMALL_GIVENS, Level
from sudoku.rules.options import Options, fill_singles, options_of, place, rule_out
from sudoku.rules.solver import random_solution
from sudoku.rules.steps import SINGLES, UP_TO_PAIRS, can_finish


def deal(level: Level, rng: Random, shape: Shape = NINE) -> Grid:
    """The givens of a new puzzle."""
    if level == Level.EXPERT and shape is FOUR:
        return _by_singles(FEWEST_ON_FOUR, rng, shape)
    if level == Level.EXPERT:
        return _disguised(rng.choice(bank("expert" if shape is NINE else "expert-6")), rng)
    if shape is not NINE:
        return _by_singles(SMALL_GIVENS[shape][level], rng, shape)
    if level == Level.EASY:
        return _by_singles(GIVENS[level], rng, shape)
    return _medium(rng) if level == Level.MEDIUM else _disguised(rng.choice(bank()), rng)


@cache
def bank(name: str = "hard") -> list[Grid]:
    """Puzzles that are too rare to find while a player waits."""
    text = (SEEDS / "sudoku" / f"{name}.txt").read_text(encoding="ascii")
    return [from_line(line) for line in text.splitlines() if not line.startswith("#")]


def _by_singles(count: int, rng: Random, shape: Shape) -> Grid:
    """A puzzle of so many givens that needs only singles."""
    while True:
        marks = _dig(count, _full_grid(rng, shape), rng, shape)
        givens = with_marks(shape.empty, marks)
        if len(marks) == count and can_finish(options_of(givens), SINGLES, shape):
            return givens


def _medium(rng: Random) -> Grid:
    """Dig as far as it goes, then give back digits that singles find anyway, so they stay stuck."""
    solution = _full_grid(rng, NINE)
    while True:
        marks = _dig(0, solution, rng, NINE)
        short = GIVENS[Level.MEDIUM] - len(marks)
        found: list[Mark] = []
        stuck = fill_singles(options_of(with_marks(EMPTY, marks)), found)
        if stuck and 0 <= short <= len(found) and can_finish(stuck, UP_TO_PAIRS):
            return with_marks(EMPTY, marks + rng.sample(found, short))


def _disguised(givens: Grid, rng: Random) -> Grid:
    """The puzzle shuffled in ways that change none of its logic."""
    shape = shape_of(givens)
    tall, wide, size = shape.box_rows, shape.box_columns, shape.size
    rows, columns = _shuffled_lines(wide, tall, rng), _shuffled_lines(tall, wide, rng)
    # Only square boxes can be turned on their sides.
    down, across = rng.choice([(size, 1), (1, size)]) if tall == wide else (size, 1)
    rename = [0, *rng.sample(shape.digits, size)]
    return tuple(rename[givens[r * down + c * across]] for r in rows for c in columns)


def _full_grid(rng: Random, shape: Shape) -> list[Mark]:
    return list(starmap(Mark, enumerate(random_solution(rng, shape))))


def _dig(fewest: int, solution: list[Mark], rng: Random, shape: Shape) -> list[Mark]:
    """Drop spare givens in random order, down to `fewest` at most, and keep one in every unit."""
    marks = rng.sample(solution, len(solution))
    kept: list[Mark] = []
    left = [shape.size] * len(shape.units)
    before = options_of(shape.empty)
    for index, after in enumerate(_options_after_each(marks, shape)):
        mark = marks[index]
        row, column, box = shape.units_of[mark.cell]
        if 1 in (left[row], left[column], left[box]) or not _is_spare(mark, before & after, shape):
            kept.append(mark)
            before = place(before, mark, shape)
        elif len(kept) + len(marks) - index - 1 == fewest:
            return kept + marks[index + 1 :]
        else:
            for unit in (row, column, box):
                left[unit] -= 1
    return kept


def _is_spare(mark: Mark, rest: Options, shape: Shape) -> bool:
    """Whether any other digit in this cell is a quick dead end, so the solution stays unique."""
    return fill_singles(rule_out(rest, mark, shape=shape), None, shape) is None


def _options_after_each(marks: list[Mark], shape: Shape) -> list[Options]:
    """For each mark, the options that the marks after it leave."""
    options = [options_of(shape.empty)]
    for mark in marks[:0:-1]:
        options.append(place(options[-1], mark, shape))
    return options[::-1]


def _shuffled_lines(bands: int, each: int, rng: Random) -> list[int]:
    order = rng.sample(range(bands), bands)
    return [band * each + line for band in order for line in rng.sample(range(each), each)]
