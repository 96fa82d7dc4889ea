"""CPU time to deal each size and level, beside qqwing's, and to check the hardest grids.

    python -m tests.benchmarks.sudoku [--count 300]

Needs qqwing (Debian: apt install qqwing). Exits non-zero when a target is missed.
"""

import argparse
import resource
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from random import Random

from puzzles.refusal import Refused
from sudoku.rules.dealing import deal
from sudoku.rules.grid import SHAPES, from_line
from sudoku.rules.levels import Level
from sudoku.rules.solver import BUDGET, solutions
from tests.sudoku.grids import IMPOSSIBLE, NEEDS_GUESSING, SEVERAL


def qqwing_ms(count):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = ["qqwing", "--generate", str(count), "--difficulty", "easy"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000 / count


def cpu_ms(count, work, *arguments):
    start = time.process_time()
    for _ in range(count):
        with suppress(Refused):
            work(*arguments)
    return (time.process_time() - start) * 1000 / count


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300)
    count = parser.parse_args().count
    if not shutil.which("qqwing"):
        sys.exit("qqwing is not installed.")

    peer = qqwing_ms(count)
    print(f"qqwing easy     {peer:7.2f} ms a puzzle")
    dealing = {
        f"{size}x{size} {level}": cpu_ms(count, deal, level, Random(1), shape)
        for size, shape in SHAPES.items()
        for level in Level
    }
    for name, ms in dealing.items():
        print(f"deal {name:10} {ms:7.2f} ms a puzzle, {ms / peer:.2f} of qqwing")

    slowest = max(cpu_ms(3, solutions, from_line(g)) for g in (IMPOSSIBLE, SEVERAL, NEEDS_GUESSING))
    print(f"slowest check   {slowest:7.2f} ms")
    # Attempts too short to finish, with as many guesses in all as the real budget.
    refusal = cpu_ms(1, solutions, from_line(NEEDS_GUESSING), (10,) * (sum(BUDGET) // 10))
    print(f"whole budget    {refusal:7.2f} ms")
    sys.exit(max(dealing.values()) > peer or max(slowest, refusal) > 1000)


if __name__ == "__main__":
    main()
