"""Boards from word lists on 15×15: our builder against genxword.

    python -m venv peers && peers/bin/pip install --no-deps genxword==2.2.0
    python -m tests.benchmarks.boards --peer peers/bin/python

genxword gets one second of CPU time a board. Without `--peer`, only our figures are printed.
"""

import argparse
import json
import subprocess
import time
from pathlib import Path
from random import Random
from statistics import mean

from puzzles.words.dictionary import common_words
from scrabble.rules.generating import build_board
from tests.scrabble.boards.drawing import assert_legal, crossings

SIDE = 15
SAMPLES = Path(__file__).parents[1] / "samples" / "lists"
WORD_LENGTHS = {"short": (3, 4), "middling": (4, 8), "long": (6, 11)}

# genxword imports GTK's libraries only to draw, so they are stood in for.
PEER = """
import json, random, sys, time
from unittest.mock import MagicMock
sys.modules.update(dict.fromkeys(["gi", "gi.repository", "cairo"], MagicMock()))
from genxword.calculate import Crossword
time.time = time.process_time
words, side, seed = json.load(sys.stdin)
random.seed(seed)
puzzle = Crossword(side, side, "-", [[word, ""] for word in sorted(words, key=len, reverse=True)])
puzzle.compute_crossword(1.0)
letters = sum(len(entry[0]) for entry in puzzle.best_wordlist)
cells = sum(cell != "-" for row in puzzle.best_grid for cell in row)
print(json.dumps([len(puzzle.best_wordlist), letters - cells]))
"""


def word_lists(others):
    for name in ("age-5", "age-7", "age-10"):
        yield name, (SAMPLES / f"{name}.txt").read_text(encoding="utf-8").split()
    for name, (shortest, longest) in WORD_LENGTHS.items():
        pool = sorted(word for word in common_words() if shortest <= len(word) <= longest)
        for number in range(1, others + 1):
            yield f"{name}-{number}", Random(number).sample(pool, 20)


def ours(words, seed):
    started = time.process_time()
    board = build_board(words, Random(seed), SIDE, SIDE).board
    seconds = time.process_time() - started
    assert_legal(board)
    return len(board.words), crossings(board), seconds


def theirs(python, words, seed):
    job = json.dumps([words, SIDE, seed])
    return json.loads(subprocess.check_output([python, "-c", PEER], input=job, encoding="utf-8"))


def spread(values):
    return f"{mean(values):.1f} ({min(values)}-{max(values)})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--peer", help="a Python that has genxword")
    parser.add_argument("--seeds", type=int, default=5, help="boards for each list")
    parser.add_argument("--others", type=int, default=3, help="random lists of each kind")
    options = parser.parse_args()

    print("| List | Words | Crossings | CPU ms | genxword: words | crossings |")
    print("|---|---|---|---|---|---|")
    for name, words in word_lists(options.others):
        seeds = range(options.seeds)
        placed, crossed, seconds = zip(*(ours(words, seed) for seed in seeds), strict=True)
        row = [name, spread(placed), spread(crossed), f"{mean(seconds) * 1000:.0f}"]
        if options.peer:
            row += map(spread, zip(*(theirs(options.peer, words, s) for s in seeds), strict=True))
        print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
