"""`sudoku new`, `sudoku solve` and `sudoku explain`."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from puzzles.commands import PlainCommand, add_count, add_seed
from puzzles.documents.files import MEGABYTE, read_text
from puzzles.refusal import Refused
from sudoku.rules.dealing import deal
from sudoku.rules.explanations import explain_step
from sudoku.rules.grid import SHAPES, Grid, to_line
from sudoku.rules.levels import Level
from sudoku.rules.reader import read_puzzles
from sudoku.rules.solver import solutions
from sudoku.rules.steps import walk

MAX_BYTES = 16 * MEGABYTE


class Command(PlainCommand):
    help = "Deal, solve and explain Sudoku puzzles."

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        new = actions.add_parser("new", help="print new puzzles, one to a line")
        new.add_argument("--difficulty", required=True, type=str.lower, choices=[*map(str, Level)])
        new.add_argument("--size", type=int, choices=SHAPES, default=9, help="squares in a row")
        add_count(new)
        add_seed(new)
        for name, does in [("solve", "print each solution"), ("explain", "print every step")]:
            reader = actions.add_parser(name, help=does)
            reader.add_argument("file", help="one or more puzzles; - for standard input")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        if action == "new":
            level, shape = Level(options["difficulty"]), SHAPES[options.get("size", 9)]
            dealt = (deal(level, options["rng"], shape) for _ in range(options["count"]))
            lines: Iterator[str] = map(to_line, dealt)
        else:
            source = sys.stdin.buffer if options["file"] == "-" else Path(options["file"])
            puzzles = read_puzzles(read_text(source, MAX_BYTES), SHAPES.values())
            lines = self._solve(puzzles) if action == "solve" else self._explain(puzzles)
        for line in lines:
            self.stdout.write(line)

    def _solve(self, puzzles: list[Grid]) -> Iterator[str]:
        for number, givens in enumerate(puzzles, 1):
            found = _solutions(number, givens)
            yield _fault(found) or to_line(found[0])

    def _explain(self, puzzles: list[Grid]) -> Iterator[str]:
        for number, givens in enumerate(puzzles, 1):
            found = _solutions(number, givens)
            if not found:
                raise Refused(f"Puzzle {number} has no solution, so there is nothing to explain.")
            if fault := _fault(found):
                self.stderr.write(f"Puzzle {number} has {fault}.")
            empty = givens.count(0)
            for step, grid, options in walk(givens):
                explanation = explain_step(step, grid, options)
                empty -= step.places is not None
                yield " ".join([f"{explanation.name}:", *explanation.chain, explanation.why])
            yield "needs guessing" if empty else "solved"


def _solutions(number: int, givens: Grid) -> list[Grid]:
    try:
        return solutions(givens)
    except Refused as refusal:
        raise Refused(f"Puzzle {number}: {refusal}") from refusal


def _fault(found: list[Grid]) -> str:
    return ("no solution", "", "several solutions")[len(found)]
