"""The share of some hard Sudokus that are explained to the end, and the CPU time of a step.

    python -m tests.benchmarks.sudoku_steps [FILE] [--count 200] [--peer PYTHON]

FILE defaults to the Expert bank. PYTHON is an interpreter that has hodoku-py, which is GPL and so
lives in an environment of its own. Exits non-zero when a target is missed.
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path

from sudoku.rules import lessons
from sudoku.rules.dealing import bank
from sudoku.rules.explanations import explain_advice
from sudoku.rules.grid import EMPTY, to_line
from sudoku.rules.reader import read_puzzles
from sudoku.rules.solver import only_solution
from sudoku.rules.steps import BASIC

LEAST_SHARE = 0.85
MOST_MS = 200

PEER = """
import json, sys, time
from hodoku import Solver
solver, solved, steps, start = Solver(), 0, 0, time.process_time()
for line in sys.stdin:
    names = [step.type.name for step in solver.solve(line.strip()).steps]
    solved += not {"BRUTE_FORCE", "GIVE_UP"}.intersection(names)
    steps += len(names)
print(json.dumps([solved, (time.process_time() - start) * 1000 / steps]))
"""


def follow(givens, forgetful):
    """Whether explanations finish a puzzle, and each one's time and whether it was an expert's."""
    digits, notes, solution = list(givens), list(EMPTY), only_solution(givens)
    steps = []
    while not all(digits):
        if forgetful:
            lessons._next_step.cache_clear()
        start = time.process_time()
        advice = lessons.advise(tuple(digits), tuple(notes), solution)
        if advice:
            explain_advice(advice)
        is_expert = not advice or advice.lesson.technique not in BASIC
        steps.append(((time.process_time() - start) * 1000, is_expert))
        if not advice:
            break
        for cell, digit, mask in advice.edit:
            digits[cell], notes[cell] = digit, mask
    return all(digits), steps


def report(name, times):
    times = sorted(times)
    median, p99 = (times[int(len(times) * share)] for share in (0.5, 0.99))
    print(
        f"{name:32} {len(times):6} steps: mean {sum(times) / len(times):5.1f}, "
        f"median {median:5.1f}, p99 {p99:5.1f}, most {times[-1]:5.1f} ms"
    )
    return p99


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--peer", metavar="PYTHON")
    given = parser.parse_args()
    puzzles = read_puzzles(given.file.read_text("utf-8")) if given.file else bank("expert")
    puzzles = puzzles[: given.count]

    slowest = 0
    for name, forgetful in [("in play", False), ("with nothing cached", True)]:
        results = [follow(givens, forgetful) for givens in puzzles]
        steps = [step for _finished, each in results for step in each]
        slowest = max(slowest, report(f"all, {name}", [ms for ms, _is_expert in steps]))
        report(f"expert, {name}", [ms for ms, is_expert in steps if is_expert])
    finished = sum(finished for finished, _steps in results)
    print(f"explained to the end: {finished} of {len(puzzles)}")

    if given.peer:
        lines = "\n".join(to_line(givens).replace(".", "0") for givens in puzzles)
        answer = subprocess.check_output([given.peer, "-c", PEER], input=lines, text=True)
        solved, ms = json.loads(answer)
        print(f"hodoku-py: {solved} of {len(puzzles)}, mean {ms:.1f} ms a step")
    sys.exit(finished < LEAST_SHARE * len(puzzles) or slowest > MOST_MS)


if __name__ == "__main__":
    main()
