"""What the other languages cost: the first use of each, a worker's memory, and the wheel's size.

    python -m tests.benchmarks.languages

It exits with 1 if a target is missed. Memory is read as Linux gives it.
"""

import os
import sys
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from puzzles.paths import SEEDS
from puzzles.words.alphabets import dictionary_languages

MAX_LOAD_SECONDS = 1
MAX_MEMORY_MB = 250
MAX_WHEEL_MB = 8
ZIP_ENTRY_BYTES = 300  # A file's two headers, and its line in RECORD.
LARGE_BOARDS = 40


def start_as_a_worker():
    import django

    django.setup()
    from django.core.wsgi import get_wsgi_application
    from django.urls import get_resolver

    from puzzles.signals import warming_up

    get_wsgi_application()
    get_resolver().check()
    warming_up.send(None)


def first_board(language):
    """All that a language's first Start waits for. Gives the CPU time that it took."""
    from puzzles.words.dictionary import STANDARD
    from wordgame.rules.dealing import deal
    from wordgame.rules.game import Game
    from wordgame.rules.ranks import tally
    from wordgame.rules.setup import FRIENDLY

    began = time.thread_time()
    board = deal(FRIENDLY.in_language(language), Random(1))
    tally(Game((board,), vocabulary=STANDARD.in_language(language)))
    return time.thread_time() - began


def first_use(language):
    """Seconds of CPU and on the clock, and the most CPU that went by while a move waited to run."""
    began, longest = time.perf_counter(), 0
    with ThreadPoolExecutor(1) as pool:
        last = time.process_time()
        loading = pool.submit(first_board, language)
        while not loading.done():
            time.sleep(0.001)
            longest, last = max(longest, time.process_time() - last), time.process_time()
    return loading.result(), time.perf_counter() - began, longest


def use_heavily(language):
    """Fill every cache that a language has."""
    from puzzles.words.dictionary import STANDARD
    from scrabble.boards import library
    from scrabble.rules.suggesting import common_index
    from wordgame.rules.dealing import deal
    from wordgame.rules.setup import FRIENDLY, Setup
    from wordgame.rules.solver import solve
    from wordgame.rules.suiting import suited

    vocabulary, rng = STANDARD.in_language(language), Random(1)
    setup = Setup(size=8, weights=FRIENDLY.weights).in_language(language)
    for _board in range(LARGE_BOARDS):
        suited(solve(deal(setup, rng), vocabulary), [], vocabulary)
    common_index(language)
    library.shipped(language)


def peak_mb():
    status = Path("/proc/self/status").read_text(encoding="ascii")
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def wheel_mb(languages):
    """The languages' files, deflated as a wheel's are."""
    files = [file for code in languages for file in SEEDS.glob(f"*/{code}/**/*.*")]
    return sum(len(zlib.compress(file.read_bytes())) + ZIP_ENTRY_BYTES for file in files) / 1e6


def main():
    english, *others = dictionary_languages()
    start_as_a_worker()
    use_heavily(english)
    print(f"A worker with English: {peak_mb():.0f} MB")
    slowest = 0
    for language in others:
        cpu, clock, wait = first_use(language)
        slowest = max(slowest, clock)
        print(f"{language}: {cpu:.2f} s of CPU, {clock:.2f} s on the clock,", end=" ")
        print(f"and a move waits at most {wait * 1000:.0f} ms")
    for language in others:
        use_heavily(language)
    memory, wheel = peak_mb(), wheel_mb(others)
    print(f"A worker with every language: {memory:.0f} MB\nThe wheel grows by {wheel:.1f} MB")
    return slowest > MAX_LOAD_SECONDS or memory > MAX_MEMORY_MB or wheel > MAX_WHEEL_MB


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="puzzles.settings", PUZZLES_DATA_DIR=folder)
        sys.exit(main())
