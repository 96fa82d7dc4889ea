"""What a hunt shows of its hidden words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from puzzles.words.cues import as_cue
from puzzles.words.entries import ListEntry, blanked_note, letters_of
from puzzles.words.languages import ENGLISH
from wordgame.rules.board import Path
from wordgame.rules.game import Game, given_letters
from wordgame.rules.tracing import find_path

Showing = Literal["words", "notes", "blanks"]


@dataclass(frozen=True)
class Clue:
    """What the player may know of a hidden word."""

    known: str  # All of it as it is written, the start that was nudged, or nothing.
    length: int
    start: int | None = None  # The cell where a nudged word begins.
    blanks: str = ""  # The rest, with its spaces, apostrophes and hyphens.
    note: str = ""
    is_found: bool = False
    ringed: Path = ()  # The cells that nudges have given away.
    pictured: str = ""  # The word, if its picture may be shown.


def clues(
    game: Game,
    showing: Showing = "blanks",
    notes: Mapping[str, str] | None = None,
    language: str = ENGLISH,
) -> list[Clue]:
    """One for each word of the board in play."""

    def clue(word: str) -> Clue:
        letters = letters_of(word)
        pictured = "" if showing == "blanks" else word
        if word in game.found:
            return Clue(word, len(letters), is_found=True, pictured=pictured)
        nudges = game.nudged.count(word)
        ringed = (find_path(game.board, letters) or ())[:nudges] if nudges else ()
        known = word if showing == "words" else _start_of(word, given_letters(game, word))
        note = (notes or {}).get(word) if showing == "notes" else None
        return Clue(
            known,
            len(letters),
            start=ringed[0] if ringed else None,
            blanks="".join("_" if letters_of(char) else char for char in word[len(known) :]),
            note=blanked_note(as_cue(ListEntry(word, note), language)) if note else "",
            ringed=ringed,
            pictured=pictured,
        )

    return [clue(word) for word in game.hidden_on(game.index)]


def _start_of(word: str, letters: str) -> str:
    """As much of the written word as these first letters spell."""
    starts = (word[:end] for end in range(len(word)))
    return next((start for start in starts if letters_of(start) == letters), word)
