"""Telling which spelling took a typo's place when a list was edited. Nothing stored says so."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from puzzles.words.alphabets import dictionary_languages
from puzzles.words.dictionary import STANDARD
from puzzles.words.entries import Entries
from puzzles.words.languages import DAYS_AND_MONTHS, FAMILIAR_NAMES
from puzzles.words.reading.checking import is_a_word

# How much of a typo its correction keeps, at least: "sed" and "said" share 0.57.
ALIKE = 0.55
# The same, where the correction is sought in every list, so that chance finds more that are alike.
VERY_ALIKE = 0.75
MAX_CORRECTIONS = 20
# The dictionaries hold no phrases or contractions.
JOINTS = re.compile(
    r"[ -]|(?:n['’]t|['’](?:[dms]|ll|re|ve))\b|\b(?:[cdjlmnost]|qu)['’]|(?<=s)['’]$"
)


def correction_of(written: str, language: str, new_words: Collection[str]) -> str | None:
    """A word that is well spelt has none, however like "night" next week's "tight" is."""
    return _nearest(written, new_words, ALIKE) if may_be_typo(written, language) else None


def corrections_in(before: Entries, now: Entries) -> dict[str, str]:
    """Each word that has gone and looks like a typo, with the new one that is nearest to it."""
    old, new = ({entry.written for entry in each.entries} for each in (before, now))
    gone = sorted(old - new)[:MAX_CORRECTIONS]
    found = ((word, correction_of(word, now.language, new - old)) for word in gone)
    return {typo: word for typo, word in found if word}


def _nearest(written: str, others: Collection[str], alike: float) -> str | None:
    """Whatever their capitals, or "Cat" would be as near to "mat" as to "cat"."""
    small = {each.lower(): each for each in sorted(others)}
    return next((small[each] for each in get_close_matches(written.lower(), small, 1, alike)), None)


def is_corrected(written: str, language: str, listed: Collection[str]) -> bool:
    """Whether a word that is on no list any more was a typo for one that is."""
    if not may_be_typo(written, language):
        return False
    others = [each for each in _candidates(written, listed) if not _is_part(written, each)]
    return bool(_nearest(written, others, VERY_ALIKE))


def _candidates(written: str, others: Collection[str]) -> Collection[str]:
    """The dictionaries hold no names, yet "Easter" is no typo of "faster", nor of "Eastern"."""
    if not written[:1].isupper():
        return others
    return [
        each
        for each in others
        if each in DAYS_AND_MONTHS or (each[:1].isupper() and _is_near(written, each))
    ]


def _is_part(word: str, other: str) -> bool:
    """As "der Käfer" is of "der Maikäfer". A slip adds or drops only a letter at a word's end."""
    short, long = sorted((each.rpartition(" ")[2].lower() for each in (word, other)), key=len)
    return short in long and len(long) - len(short) > 1


def _is_near(name: str, other: str) -> bool:
    """Near enough to be what a name was a typo for, and not only its longer or shorter form."""
    name, other = name.lower(), other.lower()
    is_a_form = other.startswith(name) or name.startswith(other)
    return not is_a_form and bool(_nearest(name, [other], VERY_ALIKE))


def may_be_typo(written: str, language: str) -> bool:
    """A phrase or contraction goes by its parts, but for scraps such as the "wo" of "won't"."""
    if language not in dictionary_languages():
        return False
    vocabulary = STANDARD.in_language(language)
    parts = [part for part in JOINTS.split(written) if len(part) > 2 or len(written) == 2]
    return not all(part in FAMILIAR_NAMES or is_a_word(part.lower(), vocabulary) for part in parts)
