"""The checks that every word passes, whether it is typed in the builder or read from a file."""

import unicodedata

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import Vocabulary
from puzzles.words.entries import capitals, letters_of
from puzzles.words.languages import ENGLISH
from puzzles.words.rudeness import is_rude, plain_letters
from scrabble.rules.board import MAX_SIDE, Board, Cell, Direction, Word

_ALPHABETS = ("LATIN", "GREEK", "CYRILLIC")


def spell(position: str, direction: str, text: str, vocabulary: Vocabulary) -> Word:
    """Make a word from its three parts, as a person wrote them."""
    start, way = Cell.parse(position), parse_direction(direction)
    text = unicodedata.normalize("NFC", text.strip())
    if not all(map(is_letter, text)):
        raise Refused(_("A word can only have the letters of an alphabet, like A, É or Ñ."))
    if len(text) < 2:
        raise Refused(_("A word needs two or more letters."))
    if len(text) > MAX_SIDE:
        raise Refused(_("A word can have %(most)d letters at most.") % {"most": MAX_SIDE})
    if spells_rude(text, vocabulary):
        raise Refused(_("That word is not allowed here."))
    return Word(start, way, capitals(letters_of(text)))


def is_letter(character: str) -> bool:
    return character.isalpha() and unicodedata.name(character, "").startswith(_ALPHABETS)


def spells_rude(tiles: str, vocabulary: Vocabulary) -> bool:
    """In English an accent is only a disguise. Elsewhere it makes another word."""
    readings = {tiles, plain_letters(tiles)} if vocabulary.language == ENGLISH else {tiles}
    return any(is_rude(reading.lower(), vocabulary) for reading in readings)


def parse_direction(direction: str) -> Direction:
    try:
        return Direction(direction.strip().upper())
    except ValueError:
        raise Refused(_("The direction must be H for across or V for down.")) from None


def fits(board: Board, word: Word) -> bool:
    return board.contains(word.cells[-1])


def check_fits(board: Board, word: Word) -> None:
    if not fits(board, word):
        raise Refused(_("%(word)s runs off the board.") % {"word": word.text})


def check_agrees(board: Board, word: Word) -> None:
    for cell, letter in word.letters.items():
        if (there := board.letters.get(cell, letter)) != letter:
            raise Refused(
                _("%(word)s puts %(letter)s at %(cell)s, where there is %(there)s.")
                % {"word": word.text, "letter": letter, "cell": cell.label, "there": there}
            )


def clashes(board: Board, word: Word) -> dict[Cell, str]:
    """The letters to strike through: those on another letter, and the last before the edge."""
    placed = {cell: letter for cell, letter in word.letters.items() if board.contains(cell)}
    cut_off = list(placed)[-1:] if len(placed) < len(word.text) else []
    return {
        cell: letter
        for cell, letter in placed.items()
        if board.letters.get(cell, letter) != letter or cell in cut_off
    }


def check_not_blocked(run: Word, vocabulary: Vocabulary) -> None:
    """Refuse a run that spells a blocked word, without repeating it."""
    if spells_rude(run.text, vocabulary):
        raise Refused(
            _("The letters from %(cell)s would spell a word that is not allowed here.")
            % {"cell": run.start.label}
        )


def overlap(first: Word, second: Word) -> bool:
    """Whether two words lie along each other, as opposed to crossing."""
    return first.direction is second.direction and not first.letters.keys().isdisjoint(second.cells)
