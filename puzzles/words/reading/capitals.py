"""Capitals that nobody meant: Word and phones add one to whatever is typed first."""

import re

from puzzles.documents.drafts import DraftRow
from puzzles.documents.tables import most
from puzzles.translation import gettext as _
from puzzles.words.dictionary import common_words
from puzzles.words.grammar import GERMAN

# Everyday words that are also names, so that their capital may be meant.
_ALSO_NAMES = {
    "march", "may", "august", "china", "turkey", "polish", "earth", "god", "miss", "mum", "dad",
    "queen", "king", "bible", "jersey", "reading", "bath", "nice", "mercury", "sun", "moon",
    "french", "viking", "vikings", "pacific", "arctic", "antarctic", "catholic", "advent",
    "roman", "mars", "lent", "lord", "sir", "north", "south", "pole", "swede", "guinea",
}  # fmt: skip


def needs_no_capital(written: str, language: str) -> bool:
    word = written.lower()
    is_everyday = word in common_words(language) and word not in _ALSO_NAMES
    return written.istitle() and is_everyday and language != GERMAN


def _are_written_small(words: list[str], language: str) -> bool:
    """But for the likes of "Wednesday" and "Mrs"."""
    return most(map(str.islower, words)) and not any(needs_no_capital(w, language) for w in words)


def undo_first(used: list[DraftRow], language: str) -> DraftRow | None:
    """As in "Because, friend, school". Gives the row, if it was changed."""
    others = [row.cells[0] for row in used[1:]]
    if len(others) < 3 or used[0].remark or not _are_written_small(others, language):
        return None
    first, written = used[0], used[0].cells[0]
    is_repeated = written.lower() in others
    if is_repeated or not needs_no_capital(written, language):
        return None
    first.remark = _("It was “%(word)s”. Put the capital back if you meant it.") % {"word": written}
    first.cells[0] = written.lower()
    return first


def undone_in(text: str, row: DraftRow) -> str:
    """The text as `undo_first` left its row. A title on the same line comes before the word."""
    lines, word = text.splitlines(), row.cells[0]
    last = rf"(.*)\b{re.escape(word.capitalize())}\b"
    at = slice(row.line - 1, row.line)
    lines[at] = [re.sub(last, lambda found: found[1] + word, line) for line in lines[at]]
    return "\n".join(lines)
