"""Making new puzzles."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, starmap
from random import Random

from puzzles.paths import SEEDS
from sudoku.rules.grid import DIGITS, EMPTY, UNITS, UNITS_OF, Grid, Mark, from_line, with_marks
from sudoku.rules.levels import GIVENS, Level
from sudoku.rules.options import EVERYTHING, Options, fill_singles, options_of, place, rule_out
from sudoku.rules.solver import random_solution
from sudoku.rules.steps import SINGLES, UP_TO_PAIRS, can_finish


def deal(level: Level, rng: Random) -> Grid:
    """The givens of a new puzzle."""
    make = {Level.EASY: _easy, Level.MEDIUM: _medium, Level.HARD: _hard}[level]
    return next(make(rng))


@cache
def bank() -> list[Grid]:
    """Puzzles of 17 givens, which are too rare to find while a player waits."""
    text = (SEEDS / "sudoku" / "hard.txt").read_text(encoding="ascii")
    return [from_line(line) for line in text.splitlines() if not line.startswith("#")]


def _easy(rng: Random) -> Iterator[Grid]:
    while True:
        givens = with_marks(EMPTY, _dig(GIVENS[Level.EASY], _full_grid(rng), rng))
        if givens.count(0) == 81 - GIVENS[Level.EASY] and can_finish(options_of(givens), SINGLES):
            yield givens


def _medium(rng: Random) -> Iterator[Grid]:
    """Dig as far as it goes, then give back digits that singles find anyway, so they stay stuck."""
    solution = _full_grid(rng)
    while True:
        marks = _dig(0, solution, rng)
        short = GIVENS[Level.MEDIUM] - len(marks)
        found: list[Mark] = []
        stuck = fill_singles(options_of(with_marks(EMPTY, marks)), found)
        if stuck and 0 <= short <= len(found) and can_finish(stuck, UP_TO_PAIRS):
            yield with_marks(EMPTY, marks + rng.sample(found, short))


def _hard(rng: Random) -> Iterator[Grid]:
    """Puzzles from the bank, disguised in ways that change none of their logic."""
    while True:
        givens = rng.choice(bank())
        rows, columns = _shuffled_lines(rng), _shuffled_lines(rng)
        down, across = rng.choice([(9, 1), (1, 9)])
        rename = [0, *rng.sample(DIGITS, 9)]
        yield tuple(rename[givens[r * down + c * across]] for r in rows for c in columns)


def _full_grid(rng: Random) -> list[Mark]:
    return list(starmap(Mark, enumerate(random_solution(rng))))


def _dig(fewest: int, solution: list[Mark], rng: Random) -> list[Mark]:
    """Drop spare givens in random order, down to `fewest` at most, and keep one in every unit."""
    marks = rng.sample(solution, 81)
    kept: list[Mark] = []
    left = [9] * len(UNITS)
    before = EVERYTHING
    for index, after in enumerate(_options_after_each(marks)):
        mark = marks[index]
        row, column, box = UNITS_OF[mark.cell]
        if 1 in (left[row], left[column], left[box]) or not _is_spare(mark, before & after):
            kept.append(mark)
            before = place(before, mark)
        elif len(kept) + 80 - index == fewest:
            return kept + marks[index + 1 :]
        else:
            for unit in (row, column, box):
                left[unit] -= 1
    return kept


def _is_spare(mark: Mark, rest: Options) -> bool:
    """Whether any other digit in this cell is a quick dead end, so the solution stays unique."""
    return fill_singles(rule_out(rest, mark)) is None


def _options_after_each(marks: list[Mark]) -> list[Options]:
    """For each mark, the options that the marks after it leave."""
    return list(accumulate(reversed(marks), place, initial=EVERYTHING))[:-1][::-1]


def _shuffled_lines(rng: Random) -> list[int]:
    three = range(3)
    return [band * 3 + line for band in rng.sample(three, 3) for line in rng.sample(three, 3)]
