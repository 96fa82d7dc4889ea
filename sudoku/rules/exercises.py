"""Real positions in which a technique is the simplest next step, to study or to try."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property

from puzzles.paths import SEEDS
from sudoku.rules.grid import CELLS, Grid, Mark, from_line, to_line
from sudoku.rules.options import Options, options_of, rule_out
from sudoku.rules.solver import solutions
from sudoku.rules.steps import SINGLES, TECHNIQUES, find
from sudoku.rules.techniques import AnyTechnique, Position, Step


class Verdict(Enum):
    RIGHT = auto()
    TRUE = auto()  # but not by this technique
    WRONG = auto()
    NOT_A_CHOICE = auto()  # the square is full, or the digit is ruled out there already


@dataclass(frozen=True)
class Exercise:
    technique: AnyTechnique
    grid: Grid
    crossed: tuple[Mark, ...] = ()  # by the steps that led here

    @classmethod
    def from_line(cls, line: str) -> "Exercise":
        """A technique, a grid, then the row, column and digit of each mark crossed out."""
        name, grid, *crossed = line.split()
        marks = (Mark((int(r) - 1) * 9 + int(c) - 1, int(d)) for r, c, d in map(tuple, crossed))
        return cls(TECHNIQUES[name], from_line(grid), tuple(marks))

    def to_line(self) -> str:
        crossed = (f"{cell // 9 + 1}{cell % 9 + 1}{digit}" for cell, digit in self.crossed)
        return " ".join([self.technique, to_line(self.grid), *crossed])

    @property
    def places_a_digit(self) -> bool:
        return self.technique in SINGLES

    @cached_property
    def options(self) -> Options:
        return rule_out(options_of(self.grid), *self.crossed)

    @cached_property
    def marks(self) -> tuple[Mark, ...]:
        return Position(self.options).marks(CELLS)

    @cached_property
    def steps(self) -> list[Step]:
        """Every use of the technique here, the clearest first."""
        return list(find(self.technique, Position(self.options)))

    def step_for(self, answer: Mark) -> Step | None:
        return next((step for step in self.steps if answer in (step.removes or step.pattern)), None)

    def check(self, answer: Mark) -> Verdict:
        """An answer is the digit to write, or for a technique that crosses out, one to cross."""
        if self.step_for(answer):
            return Verdict.RIGHT
        if answer not in self.marks:
            return Verdict.NOT_A_CHOICE
        belongs = solutions(self.grid)[0][answer.cell] == answer.digit
        return Verdict.TRUE if belongs == self.places_a_digit else Verdict.WRONG


@cache
def exercises() -> dict[AnyTechnique, list[Exercise]]:
    """For each technique, a worked example and then the positions to try."""
    found = defaultdict(list)
    for line in (SEEDS / "sudoku" / "exercises.txt").read_text(encoding="ascii").splitlines():
        if not line.startswith("#"):
            exercise = Exercise.from_line(line)
            found[exercise.technique].append(exercise)
    return dict(found)
