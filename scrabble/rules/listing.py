"""Which entries of a word list a board can have, and which it lacks."""

from puzzles.words.dictionary import Vocabulary
from puzzles.words.entries import Entries, ListEntry, capitals, letters_of
from scrabble.rules.board import Board
from scrabble.rules.placing import is_letter


def usable(entries: Entries, vocabulary: Vocabulary) -> dict[str, str]:
    """The written form for each word's tiles. Of "its" and "it's", a board takes the first."""
    vocabulary = vocabulary.in_language(entries.language)
    found: dict[str, str] = {}
    for entry in entries.entries:
        tiles = entry.letters
        spells_it = all(map(is_letter, tiles)) and not any(map(str.isdigit, entry.written))
        # An innocent entry can have rude tiles, once its apostrophe is gone.
        if spells_it and len(tiles) >= 2 and not vocabulary.blocks(tiles):
            found.setdefault(capitals(tiles), entry.written)
    return found


def shown(written: str) -> str:
    """An entry as `Word.shown` would give it: like tiles, unless those would lose something."""
    return capitals(written) if written == letters_of(written) else written


def missing_from(board: Board, entries: Entries) -> list[ListEntry]:
    """The entries that are not on the board, each once, in the order of the list."""
    placed = set()
    for word in board.words:
        if alike := [each.written for each in entries.by_letters.get(letters_of(word.text), ())]:
            placed.add((word.written if word.written in alike else alike[0]).lower())
    missing: dict[str, ListEntry] = {}
    for entry in entries.entries:
        if entry.written.lower() not in placed:
            missing.setdefault(entry.written.lower(), entry)
    return list(missing.values())
