"""What words mean."""

import zlib
from functools import cache

from puzzles.words.dictionary import data_file
from puzzles.words.languages import ENGLISH

GZIP = zlib.MAX_WBITS | 16


@cache
def _table(language: str) -> bytes:
    # One sorted block of "word<tab>meaning" lines takes a fifth of the memory of a dict.
    file = data_file("definitions.tsv.gz", language)
    if not file.exists():
        return b""
    packed = file.read_bytes()
    # gzip ends with the unpacked size. Told it, zlib needs no second copy of the text.
    return zlib.decompress(packed, GZIP, int.from_bytes(packed[-4:], "little"))


def define(word: str, language: str = ENGLISH) -> str:
    """The meaning of a word, or "" when there is none."""
    return _look_up(word.lower().encode("utf-8", "replace"), _table(language)).decode("utf-8")


def _look_up(word: bytes, table: bytes) -> bytes:
    low, high = 0, len(table)
    while low < high:
        start = table.rfind(b"\n", 0, (low + high) // 2) + 1
        end = table.index(b"\n", start)
        found, _, meaning = table[start:end].partition(b"\t")
        if found == word:
            return meaning
        low, high = (end + 1, high) if found < word else (low, start)
    return b""
