"""A crossword, laid out as a Scrabble Junior board is, with a list's notes as its clues."""

import re
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from puzzles.pausing import Pause
from puzzles.words.cues import as_cue
from puzzles.words.dictionary import Vocabulary
from puzzles.words.entries import Entries, ListEntry, blanked_note, capitals, letters_of
from puzzles.words.grammar import is_grammar
from puzzles.words.sentences import form_in_sentence
from scrabble.rules.board import MAX_SIDE, Board, Cell, Direction, Word
from scrabble.rules.generating import build_board, trimmed

SPARE_SIDE = 3  # With a little more room than a board needs, every word can cross another.


class Clue(NamedTuple):
    number: int
    word: Word
    text: str  # Empty for an entry with no note.

    @property
    def beginning(self) -> str:
        return _beginning(self.word.written)

    @property
    def lengths(self) -> str:
        """As a newspaper gives them: "5, 4" for "polar bear"."""
        parts = map(letters_of, re.split("[ -]", self.word.written))
        return ", ".join(str(len(part)) for part in parts if part)


@dataclass(frozen=True)
class Crossword:
    board: Board
    clues: tuple[Clue, ...]

    @property
    def across(self) -> list[Clue]:
        return [clue for clue in self.clues if clue.word.direction is Direction.ACROSS]

    @property
    def down(self) -> list[Clue]:
        return [clue for clue in self.clues if clue.word.direction is Direction.DOWN]

    @property
    def numbers(self) -> dict[Cell, int]:
        return {clue.word.start: clue.number for clue in self.clues}

    @property
    def word_bank(self) -> list[str]:
        """The words that have no clue, to be fitted by their length and their crossings."""
        return sorted((clue.word.written for clue in self.clues if not clue.text), key=str.casefold)


def make_crossword(
    entries: Entries, vocabulary: Vocabulary, rng: Random, pause: Pause
) -> Crossword:
    snug = build_board(entries, rng, pause=pause, vocabulary=vocabulary).board
    side = min(max(snug.rows, snug.columns) + SPARE_SIDE, MAX_SIDE)
    roomy = build_board(entries, rng, side, side, pause, vocabulary).board
    board = trimmed(max(snug, roomy, key=_merit))
    starts = sorted({word.start for word in board.words})
    by_form = {entry.written: as_cue(entry, entries.language) for entry in entries.entries}
    clues = (
        Clue(starts.index(word.start) + 1, word, _clue(by_form[word.written], entries.language))
        for word in board.words
    )
    return Crossword(board, tuple(clues))


def _merit(board: Board) -> tuple[int, int]:
    """The most words, and then the fewest pieces."""
    pieces: list[set[Cell]] = []
    for word in board.words:
        apart = [piece for piece in pieces if piece.isdisjoint(word.cells)]
        joined = set(word.cells).union(*(piece for piece in pieces if piece not in apart))
        pieces = [*apart, joined]
    return len(board.words), -len(pieces)


def _clue(entry: ListEntry, language: str) -> str:
    """A note that is only the word again, or only its grammar, tells nothing."""
    clue, part = blanked_note(entry), entry.as_in_note()
    if not letters_of(clue) or is_grammar(clue):
        return ""
    if part.letters != entry.letters:
        # The gap is for one word alone, but the squares want its article or pronoun too.
        return f"{clue} → {blanked_note(ListEntry(part.written, entry.written))}"
    if form_in_sentence(entry, language):
        return f"{clue} → {_beginning(entry.written)}…"  # Or nothing says which word is meant.
    return clue


def _beginning(written: str) -> str:
    """The first letter, after any article, which many words share: "DER B" for "der Bär"."""
    noun = ListEntry(written).without_article()
    article = written[: -len(noun.written)] if noun.letters != letters_of(written) else ""
    return capitals(article + noun.letters[0])
