"""Words that would fit at a place on a board."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, zip_longest
from random import Random

from puzzles.words.dictionary import Vocabulary, common_words
from puzzles.words.entries import capitals, letters_of
from puzzles.words.languages import ENGLISH
from scrabble.rules.board import Board, Cell, Direction

SUGGESTIONS = 8
DICTIONARY_SIZE = 2000


class WordIndex:
    """Lower-case words as one text for each length, which a pattern searches at C speed."""

    def __init__(self, words: Iterable[str]) -> None:
        by_length: dict[int, list[str]] = {}
        for word in sorted(words):
            by_length.setdefault(len(word), []).append(word)
        for same_length in by_length.values():
            Random(0).shuffle(same_length)  # Or every suggestion would begin with A.
        self._texts = {length: "\n".join(same) for length, same in by_length.items()}
        # So long a list is full of rare words, which make poor suggestions.
        self.is_a_dictionary = sum(map(len, by_length.values())) >= DICTIONARY_SIZE

    def __contains__(self, word: str) -> bool:
        return word in self._texts.get(len(word), "")

    def matching(self, pattern: str) -> Iterator[str]:
        """The words that match a pattern of letters and dots."""
        found = re.finditer(f"^{pattern}$", self._texts.get(len(pattern), ""), re.MULTILINE)
        return (match[0] for match in found)


@cache
def common_index(language: str = ENGLISH) -> WordIndex:
    return WordIndex(common_words(language))


def suggest(
    board: Board,
    start: Cell,
    direction: Direction,
    vocabulary: Vocabulary,
    sources: Sequence[WordIndex],
    prefix: str = "",
) -> list[str]:
    """Words that the builder would take without a question, from the best source first."""
    if prefix.strip() and not prefix.strip().isalpha():
        return []
    patterns = _patterns(board, start, direction, letters_of(prefix))
    taken = {letters_of(word.text) for word in board.words}
    found: list[str] = []
    for source in sources:
        fresh = (word for word in _matches(source, patterns) if word not in taken)
        found += list(islice(filter(vocabulary.accepts, fresh), SUGGESTIONS - len(found)))
        taken.update(found)
    return [capitals(word) for word in found]


def _matches(source: WordIndex, patterns: list[str]) -> Iterator[str]:
    """A word for each of the best few patterns in turn, for a choice of lengths; then the rest."""
    for group in (patterns[:4], patterns[4:]):
        for batch in zip_longest(*map(source.matching, group)):
            yield from filter(None, batch)


def _patterns(board: Board, start: Cell, direction: Direction, prefix: str) -> list[str]:
    """A pattern for each length that touches nothing: most crossings first, then easiest."""
    letters, side = board.letters, direction.other
    if start.step(direction, -1) in letters:
        return []
    patterns, pattern, cell = [], "", start
    while board.contains(cell):
        following = cell.step(direction)
        there, typed = letters_of(letters.get(cell, "")), prefix[len(pattern) : len(pattern) + 1]
        touches = not there and (cell.step(side) in letters or cell.step(side, -1) in letters)
        if touches or (there and following in letters) or (there and typed and there != typed):
            break
        pattern, cell = pattern + (there or typed or "."), following
        if len(pattern) >= max(2, len(prefix)) and following not in letters:
            patterns.append(pattern)
    patterns.sort(key=lambda pattern: (pattern.count(".") - len(pattern), abs(len(pattern) - 4.4)))
    return patterns
