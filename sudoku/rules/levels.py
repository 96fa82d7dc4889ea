"""The levels, and what a finished puzzle scores."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import exp, floor
from typing import ClassVar

from sudoku.rules.grid import FOUR, NINE, SIX, Grid, shape_of
from sudoku.rules.options import options_of
from sudoku.rules.steps import BASIC, SINGLES, UP_TO_PAIRS, can_finish

HINT_COST = 300
FULL_BONUS = 1000
FULL_BONUS_SECONDS = 300
WRONG_DIVISOR = Fraction(3, 2)


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


GIVENS = {Level.EASY: 33, Level.MEDIUM: 25, Level.HARD: 17}
# Singles finish these, so the levels differ only in how much is given.
SMALL_GIVENS = {
    FOUR: {Level.EASY: 10, Level.MEDIUM: 8, Level.HARD: 6},
    SIX: {Level.EASY: 22, Level.MEDIUM: 17, Level.HARD: 12},
}
# No 4×4 needs more than singles, so its Expert has the fewest givens that one solution allows.
FEWEST_ON_FOUR = 4
FACTOR = {Level.EASY: 0.5, Level.MEDIUM: 1.0, Level.HARD: 1.5, Level.EXPERT: 2.0}


def grade(givens: Grid) -> Level:
    """The level of a puzzle that was not dealt here, by the techniques that it needs."""
    shape, options = shape_of(givens), options_of(givens)
    count = len(givens) - givens.count(0)
    if not can_finish(options, BASIC, shape) or (shape is FOUR and count == FEWEST_ON_FOUR):
        return Level.EXPERT
    needs_only_singles = can_finish(options, SINGLES, shape)
    if shape is not NINE:
        enough = (level for level, fewest in SMALL_GIVENS[shape].items() if count >= fewest)
        return next(enough, Level.HARD) if needs_only_singles else Level.HARD
    if needs_only_singles:
        return Level.EASY
    if can_finish(options, UP_TO_PAIRS) and count > GIVENS[Level.HARD]:
        return Level.MEDIUM
    return Level.HARD


@dataclass(frozen=True)
class Score:
    level: Level
    seconds: int
    hints: int
    wrong: int

    base: ClassVar[int] = 1000

    @property
    def bonus(self) -> float:
        return FULL_BONUS * exp(-max(0, self.seconds - FULL_BONUS_SECONDS) / 60)

    @property
    def hint_cost(self) -> int:
        return HINT_COST * self.hints

    @property
    def factor(self) -> float:
        return FACTOR[self.level]

    @property
    def total(self) -> int:
        points = max(Fraction(0), self.base - self.hint_cost + Fraction(self.bonus))
        return floor(points * Fraction(self.factor) / WRONG_DIVISOR**self.wrong + Fraction(1, 2))
