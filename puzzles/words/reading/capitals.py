"""Capitals that nobody meant, as Word and phones add them, and those that were forgotten."""

import re
from collections.abc import Sequence

from puzzles.documents.drafts import DraftRow
from puzzles.documents.tables import most
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD, accepted_words, common_words
from puzzles.words.grammar import GERMAN, without_article
from puzzles.words.languages import ENGLISH, FAMILIAR_NAMES

# Everyday words that are also names, so that their capital may be meant.
_ALSO_NAMES = {
    "march", "may", "august", "china", "turkey", "polish", "earth", "god", "miss", "mum", "dad",
    "queen", "king", "bible", "jersey", "reading", "bath", "nice", "mercury", "sun", "moon",
    "french", "viking", "vikings", "pacific", "arctic", "antarctic", "catholic", "advent",
    "roman", "mars", "lent", "lord", "sir", "north", "south", "pole", "swede", "guinea",
}  # fmt: skip
_CONTRACTED = re.compile(
    r"[A-Z][a-z]+n['’]t|(?:He|She|It|We|You|They|That|There|Who|Let)['’][a-z]+"
)
_I = re.compile(r"I['’](?:m|d|ll|ve)|I", re.I)


def needs_no_capital(written: str, language: str) -> bool:
    word = written.lower()
    if not written.istitle():
        return language == ENGLISH and bool(_CONTRACTED.fullmatch(written))
    if language == GERMAN:  # Its dictionary has its nouns with their capital.
        german = STANDARD.in_language(GERMAN)
        has_article = without_article(written, GERMAN) != written
        return has_article or (german.suggests(word) and german.spelled(word) == word)
    return word in common_words(language) and word not in _ALSO_NAMES


def may_be_a_name(written: str) -> bool:
    """Of an English word with a capital."""
    word = written.lower()
    return not (word in accepted_words() and _ALSO_NAMES.isdisjoint({word, word.removesuffix("s")}))


def may_be_unmeant(words: Sequence[str], language: str) -> set[str]:
    """Any German verb can be a noun, as "Essen" is, so there its place must speak against it."""
    have_all = all(word[:1].isupper() for word in words)
    in_doubt = words if have_all or language != GERMAN else words[:1]
    found = {w for w in in_doubt if needs_no_capital(as_in_a_sentence(w), language)}
    if language != GERMAN and have_all and 2 * len(found) >= len(words):
        return {word for word in words if not _is_a_name(word)}  # The rarer ones got theirs so too.
    return found


def as_in_a_sentence(written: str) -> str:
    """Block capitals say nothing of a word's own, so only its first may be meant."""
    if not written.isupper():
        return written
    noun = without_article(written, GERMAN)
    return written.removesuffix(noun).lower() + noun.capitalize()


def capital_lost(typed: str, written: str) -> str:
    """The first that a right try lacks, if any."""
    pairs = zip(typed, as_in_a_sentence(written), strict=False)
    return next((wanted for mine, wanted in pairs if mine.islower() and wanted.isupper()), "")


def _is_a_name(word: str) -> bool:
    return word.capitalize() in FAMILIAR_NAMES or bool(_I.fullmatch(word))


def lacks_capital(written: str, language: str) -> bool:
    """As "wednesday" and "i'm" do. "march" may be meant."""
    is_small_name = language == ENGLISH and written.islower() and _is_a_name(written)
    return is_small_name and len(written) > 1 and written not in _ALSO_NAMES


def needs_capital_text(written: str) -> str:
    text = _("“%(word)s” needs a capital: “%(right)s”.")
    return text % {"word": written, "right": written.capitalize()}


def point_out_missing(used: list[DraftRow], language: str) -> None:
    for row in used:
        if lacks_capital(row.cells[0], language):
            row.add_remark(needs_capital_text(row.cells[0]))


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
