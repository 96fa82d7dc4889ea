"""CPU time of the word game's solver against pyggle's, of tracing, and of making a hunt.

pip install pyggle
python -m tests.benchmarks.wordgame
"""

import sys
import time
import tracemalloc
from functools import partial
from pathlib import Path
from random import Random

from puzzles.words.dictionary import accepted_words
from wordgame.rules.board import Board
from wordgame.rules.dealing import deal
from wordgame.rules.hunt import hide
from wordgame.rules.setup import Setup
from wordgame.rules.solver import Lexicon
from wordgame.rules.tracing import find_path

LISTS = Path(__file__).parents[1] / "samples" / "lists"
WALLED_OFF = Board.parse("/".join(["AAAAAAAA"] * 6 + ["AAAAAACC", "AAAAAACB"]))


def cpu_ms(work, repeats=1):
    """The least CPU time of several runs."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times) * 1000


def compare_solvers(pyggle, words):
    lexicon = Lexicon(words)
    peer = pyggle.Boggle("a", words)  # Its trie is built once too, outside the timing.

    def peer_words_on(board):
        peer.board = [list(row) for row in str(board).lower().split("/")]
        return set(peer.solve())

    def mean_ms(words_on, boards):
        return cpu_ms(lambda: [words_on(board) for board in boards]) / len(boards)

    random = Random(1)
    for size, count in [(4, 400), (8, 60)]:
        # pyggle has no working Qu tile, so only boards without one can be compared.
        dealt = (deal(Setup(size=size), random) for _ in range(count * 20))
        boards = [board for board in dealt if "q" not in board.tiles][:count]
        assert all(lexicon.words_on(board) == peer_words_on(board) for board in boards)
        # In turns, so that a slow spell of the machine falls on both.
        runs = [
            (mean_ms(lexicon.words_on, boards), mean_ms(peer_words_on, boards)) for _ in range(9)
        ]
        ours, theirs = map(min, zip(*runs, strict=True))
        print(f"solve {size}×{size}: {ours:.2f} ms, pyggle {theirs:.2f} ms, {theirs / ours:.1f}×")


def measure_lexicon(words):
    build_ms = cpu_ms(lambda: Lexicon(words))
    tracemalloc.start()
    _kept = Lexicon(words)
    megabytes = tracemalloc.get_traced_memory()[0] / 2**20
    tracemalloc.stop()
    print(f"lexicon of {len(words)} words: built in {build_ms:.0f} ms, {megabytes:.1f} MB")


def measure_hunts():
    words = (LISTS / "age-7.txt").read_text(encoding="utf-8").split()
    random = Random(1)
    times = [
        cpu_ms(partial(hide, random.sample(words, 10), random, small_boards=True))
        for _ in range(200)
    ]
    print(f"hunt of 10 words: mean {sum(times) / len(times):.0f} ms, worst {max(times):.0f} ms")


def main():
    try:
        import pyggle
    except ImportError:
        sys.exit("This benchmark compares with pyggle. Run: pip install pyggle")
    words = sorted(word for word in accepted_words() if len(word) > 1)
    measure_lexicon(words)
    compare_solvers(pyggle, words)
    refusal_ms = cpu_ms(lambda: find_path(WALLED_OFF, "a" * 30 + "b"), repeats=5)
    print(f"refuse 30 As and an unreachable B: {refusal_ms:.2f} ms")
    measure_hunts()


if __name__ == "__main__":
    main()
