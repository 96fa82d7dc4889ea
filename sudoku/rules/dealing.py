"""Making new puzzles."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, starmap
from random import Random

from puzzles.paths import SEEDS
from sudoku.rules.grid import DIGITS, EMPTY, UNITS, Grid, Mark, from_line, with_marks
from sudoku.rules.levels import GIVENS, Level
from sudoku.rules.options import EVERYTHING, Options, fill_singles, options_of, place, rule_out
from sudoku.rules.solver import random_solution
from sudoku.rules.steps import SINGLES, UP_TO_PAIRS, can_finish


def deal(level: Level, random: Random) -> Grid:
    """The givens of a new puzzle."""
    make = {Level.EASY: _easy, Level.MEDIUM: _medium, Level.HARD: _hard}[level]
    return next(givens for givens in make(random) if _touches_every_unit(givens))


@cache
def bank() -> list[Grid]:
    """Puzzles of 17 givens, which are too rare to find while a player waits."""
    text = (SEEDS / "sudoku" / "hard.txt").read_text(encoding="ascii")
    return [from_line(line) for line in text.splitlines() if not line.startswith("#")]


def _easy(random: Random) -> Iterator[Grid]:
    for marks in _digs(GIVENS[Level.EASY], random):
        if can_finish(options_of(givens := with_marks(EMPTY, marks)), SINGLES):
            yield givens


def _medium(random: Random) -> Iterator[Grid]:
    """Dig to one given too many, then look for one to take that leaves singles stuck."""
    for marks in _digs(GIVENS[Level.MEDIUM] + 1, random):
        before = EVERYTHING
        for mark, after in zip(marks, _options_after_each(marks), strict=True):
            stuck = fill_singles(before & after)
            if stuck and _is_spare(mark, stuck) and can_finish(stuck, UP_TO_PAIRS):
                yield with_marks(EMPTY, (other for other in marks if other != mark))
            before = place(before, mark)


def _hard(random: Random) -> Iterator[Grid]:
    """Puzzles from the bank, disguised in ways that change none of their logic."""
    while True:
        givens = random.choice(bank())
        rows, columns = _shuffled_lines(random), _shuffled_lines(random)
        down, across = random.choice([(9, 1), (1, 9)])
        rename = [0, *random.sample(DIGITS, 9)]
        yield tuple(rename[givens[r * down + c * across]] for r in rows for c in columns)


def _digs(count: int, random: Random) -> Iterator[list[Mark]]:
    """Ways to drop spare givens from one full grid until `count` are left."""
    marks = list(starmap(Mark, enumerate(random_solution(random))))
    while True:
        random.shuffle(marks)
        kept: list[Mark] = []
        before = EVERYTHING
        for index, after in enumerate(_options_after_each(marks)):
            if not _is_spare(mark := marks[index], before & after):
                kept.append(mark)
                before = place(before, mark)
            elif len(kept) + 80 - index == count:
                yield kept + marks[index + 1 :]
                break


def _touches_every_unit(givens: Grid) -> bool:
    return all(any(givens[cell] for cell in unit) for unit in UNITS)


def _is_spare(mark: Mark, rest: Options) -> bool:
    """Whether any other digit in this cell is a quick dead end, so the solution stays unique."""
    return fill_singles(rule_out(rest, mark)) is None


def _options_after_each(marks: list[Mark]) -> list[Options]:
    """For each mark, the options that the marks after it leave."""
    return list(accumulate(reversed(marks), place, initial=EVERYTHING))[:-1][::-1]


def _shuffled_lines(random: Random) -> list[int]:
    three = range(3)
    return [band * 3 + line for band in random.sample(three, 3) for line in random.sample(three, 3)]
