"""From a list to what its sheets show. The same list and number always give the same sheet."""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from math import ceil
from random import Random

from django.utils.translation import gettext as _

from puzzles.refusal import Refused
from puzzles.serving.pacing import give_way
from puzzles.words.dictionary import Vocabulary
from puzzles.words.entries import Entries
from scrabble.rules.board import MAX_SIDE
from scrabble.rules.listing import usable
from sheets.rules.crossword import Crossword, make_crossword
from sheets.rules.wordsearch import WordSearch, make_word_search

MAX_WORDS_A_SHEET = 20
CODE_LENGTH = 4


@dataclass(frozen=True)
class Made:
    puzzle: WordSearch | Crossword
    left_out: tuple[str, ...]

    @property
    def code(self) -> str:
        """Printed on a puzzle and on its answers, so that they can be matched on a desk."""
        return sha256(repr(self.puzzle).encode()).hexdigest()[:CODE_LENGTH].upper()


def words_a_sheet(words: int) -> int:
    """A long list is shared out evenly: 22 words make two sheets of 11."""
    return ceil(words / ceil(words / MAX_WORDS_A_SHEET)) if words else 1


@lru_cache(maxsize=64)
def make(kind: str, entries: Entries, vocabulary: Vocabulary, number: int) -> Made:
    """Cached, so that reloading a sheet costs no second search."""
    if not any(len(tiles) <= MAX_SIDE for tiles in usable(entries, vocabulary)):
        raise Refused(_("This puzzle needs words of 2 to %(most)d letters.") % {"most": MAX_SIDE})
    puzzle: WordSearch | Crossword
    if kind == "crossword":
        puzzle = make_crossword(entries, vocabulary, Random(number), give_way)
        placed = {word.written for word in puzzle.board.words}
    else:
        puzzle = make_word_search(entries, vocabulary, Random(number), give_way)
        placed = {word.written for word in puzzle.words}
    return Made(puzzle, tuple(e.written for e in entries.entries if e.written not in placed))
