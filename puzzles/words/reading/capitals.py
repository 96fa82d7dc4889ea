"""Capitals that nobody meant: Word and phones add one to whatever is typed first."""

import re
from collections.abc import Sequence

from puzzles.documents.drafts import DraftRow
from puzzles.documents.tables import most
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD, common_words
from puzzles.words.grammar import GERMAN, without_article

# Everyday words that are also names, so that their capital may be meant.
_ALSO_NAMES = {
    "march", "may", "august", "china", "turkey", "polish", "earth", "god", "miss", "mum", "dad",
    "queen", "king", "bible", "jersey", "reading", "bath", "nice", "mercury", "sun", "moon",
    "french", "viking", "vikings", "pacific", "arctic", "antarctic", "catholic", "advent",
    "roman", "mars", "lent", "lord", "sir", "north", "south", "pole", "swede", "guinea",
}  # fmt: skip


def needs_no_capital(written: str, language: str) -> bool:
    word = written.lower()
    if not written.istitle():
        return False
    if language == GERMAN:  # Its dictionary has its nouns with their capital.
        german = STANDARD.in_language(GERMAN)
        has_article = without_article(written, GERMAN) != written
        return has_article or (german.suggests(word) and german.spelled(word) == word)
    return word in common_words(language) and word not in _ALSO_NAMES


def may_be_unmeant(words: Sequence[str], language: str) -> set[str]:
    """Any German verb can be a noun, as "Essen" is, so there its place must speak against it."""
    is_anywhere = language != GERMAN or all(word[:1].isupper() for word in words)
    in_doubt = words if is_anywhere else words[:1]
    return {word for word in in_doubt if needs_no_capital(word, language)}


def point_out_german(used: list[DraftRow]) -> None:
    doubted = may_be_unmeant([row.cells[0] for row in used], GERMAN)
    text = _("“%(word)s” can also begin with a small letter. Check its capital.")
    for row in used:
        if row.cells[0] in doubted:
            row.add_remark(text % {"word": row.cells[0]})


def _are_written_small(words: list[str], language: str) -> bool:
    """But for the likes of "Wednesday" and "Mrs"."""
    return most(map(str.islower, words)) and not any(needs_no_capital(w, language) for w in words)


def undo_first(used: list[DraftRow], language: str) -> DraftRow | None:
    """As in "Because, friend, school". Gives the row, if it was changed."""
    others = [row.cells[0] for row in used[1:]]
    if language == GERMAN or len(others) < 3 or used[0].remark:
        return None
    if not _are_written_small(others, language):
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
