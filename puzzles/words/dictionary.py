"""Which words are accepted, suggested and blocked. All words are lower case."""

from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Self

from puzzles.paths import SEEDS
from puzzles.words.languages import ENGLISH


def data_file(name: str, language: str) -> Path:
    """English is at the top of the dictionary's folder, and any other language in its own."""
    return SEEDS / "dictionary" / ("" if language == ENGLISH else language) / name


@cache
def _load(language: str, name: str) -> frozenset[str]:
    """The words of a file. A language that lacks the file has no such words."""
    file = data_file(name, language)
    return frozenset(file.read_text(encoding="utf-8").split() if file.exists() else ())


def common_words(language: str = ENGLISH) -> frozenset[str]:
    """The everyday words that the site may suggest."""
    return _load(language, "common.txt")


def accepted_words(language: str = ENGLISH) -> frozenset[str]:
    """Every word of the dictionary, the common ones included."""
    return _accepted(language)


@cache
def _accepted(language: str) -> frozenset[str]:
    return common_words(language) | _load(language, "rare.txt")


def blocked_words(language: str = ENGLISH) -> frozenset[str]:
    """Words that are never accepted or shown, in every inflection."""
    return _load(language, "blocked.txt")


@dataclass(frozen=True)
class Vocabulary:
    """A language's dictionary, with a group's own additions, which hold in every language.

    Nobody can allow a word the site blocks.
    """

    allowed: frozenset[str] = frozenset()
    blocked: frozenset[str] = frozenset()
    language: str = field(default=ENGLISH, kw_only=True)

    def in_language(self, language: str) -> Self:
        return self if language == self.language else replace(self, language=language)

    def blocks(self, word: str) -> bool:
        return word in _load(self.language, "blocked.txt") or word in self.blocked

    def accepts(self, word: str) -> bool:
        return (word in _accepted(self.language) or word in self.allowed) and not self.blocks(word)

    def suggests(self, word: str) -> bool:
        is_known = word in common_words(self.language) or word in self.allowed
        return is_known and not self.blocks(word)


STANDARD = Vocabulary()
