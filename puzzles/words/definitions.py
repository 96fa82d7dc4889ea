"""What words mean."""

import gzip
from functools import cache

from puzzles.paths import SEEDS


@cache
def _table() -> bytes:
    # One sorted block of "word<tab>meaning" lines takes a fifth of the memory of a dict.
    return gzip.decompress((SEEDS / "dictionary" / "definitions.tsv.gz").read_bytes())


def define(word: str) -> str:
    """The meaning of a word, or "" when there is none."""
    return _look_up(word.lower().encode("ascii", "replace")).decode("utf-8")


def _look_up(word: bytes) -> bytes:
    table = _table()
    low, high = 0, len(table)
    while low < high:
        start = table.rfind(b"\n", 0, (low + high) // 2) + 1
        end = table.index(b"\n", start)
        found, _, meaning = table[start:end].partition(b"\t")
        if found == word:
            return meaning
        low, high = (end + 1, high) if found < word else (low, start)
    return b""
