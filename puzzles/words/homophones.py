"""Words that sound like another."""

from difflib import SequenceMatcher
from functools import cache

from puzzles.words.dictionary import data_file

_LIKENESS = 0.25  # That of "eight" and "ate".


@cache
def homophones(language: str) -> frozenset[str] | None:
    """None where they are unknown."""
    file = data_file("homophones.txt", language)
    return frozenset(file.read_text(encoding="utf-8").split()) if file.exists() else None


def may_sound_alike(word: str, other: str, language: str) -> bool:
    """The list doesn't say which word sounds like which, so their letters must."""
    are_listed = {word, other} <= (homophones(language) or set())
    return are_listed and SequenceMatcher(None, word, other).ratio() >= _LIKENESS
