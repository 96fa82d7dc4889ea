"""The checks that every word passes, whether it is typed in the builder or read from a file."""

import re

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import Vocabulary
from puzzles.words.rudeness import is_rude
from scrabble.rules.board import MAX_SIDE, Board, Cell, Direction, Word


def spell(position: str, direction: str, text: str, vocabulary: Vocabulary) -> Word:
    """Make a word from its three parts, as a person wrote them."""
    start, way, text = Cell.parse(position), parse_direction(direction), text.strip()
    if not re.fullmatch("[A-Za-z]*", text):
        raise Refused(_("A word can only have the letters A to Z."))
    if len(text) < 2:
        raise Refused(_("A word needs two or more letters."))
    if len(text) > MAX_SIDE:
        raise Refused(_("A word can have %(most)d letters at most.") % {"most": MAX_SIDE})
    if is_rude(text.lower(), vocabulary):
        raise Refused(_("That word is not allowed here."))
    return Word(start, way, text.upper())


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


def check_not_blocked(run: Word, vocabulary: Vocabulary) -> None:
    """Refuse a run that spells a blocked word, without repeating it."""
    if is_rude(run.text.lower(), vocabulary):
        raise Refused(
            _("The letters from %(cell)s would spell a word that is not allowed here.")
            % {"cell": run.start.label}
        )


def overlap(first: Word, second: Word) -> bool:
    """Whether two words lie along each other, as opposed to crossing."""
    return first.direction is second.direction and not first.letters.keys().isdisjoint(second.cells)
