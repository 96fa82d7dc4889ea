"""Which words are accepted, suggested and blocked. All words are lower case."""

from dataclasses import dataclass
from functools import cache

from puzzles.paths import SEEDS


def _load(name: str) -> frozenset[str]:
    return frozenset((SEEDS / "dictionary" / name).read_text(encoding="utf-8").split())


@cache
def common_words() -> frozenset[str]:
    """The everyday words that the site may suggest."""
    return _load("common.txt")


@cache
def accepted_words() -> frozenset[str]:
    """Every word of the dictionary, the common ones included."""
    return common_words() | _load("rare.txt")


@cache
def blocked_words() -> frozenset[str]:
    """Words that are never accepted or shown, in every inflection."""
    return _load("blocked.txt")


@dataclass(frozen=True)
class Vocabulary:
    """The dictionary, with a group's own additions. Nobody can allow a word the site blocks."""

    allowed: frozenset[str] = frozenset()
    blocked: frozenset[str] = frozenset()

    def blocks(self, word: str) -> bool:
        return word in blocked_words() or word in self.blocked

    def accepts(self, word: str) -> bool:
        return (word in accepted_words() or word in self.allowed) and not self.blocks(word)

    def suggests(self, word: str) -> bool:
        return (word in common_words() or word in self.allowed) and not self.blocks(word)


STANDARD = Vocabulary()
