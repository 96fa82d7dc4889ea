"""Telling which spelling took a typo's place. Nothing stored says so."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches

from puzzles.words.dictionary import STANDARD
from stats.models import WordList

# How much of a typo its correction keeps, at least: "sed" and "said" share 0.57.
ALIKE = 0.55


def correction_of(typo: str, new_words: Collection[str]) -> str | None:
    return next(iter(get_close_matches(typo, new_words, 1, ALIKE)), None)


def without_corrected(latest_first: Iterable[WordList]) -> list[WordList]:
    """Pasting a list again with its typos put right stores a second list. The first is left out."""
    kept: dict[WordList, set[str]] = {}
    for earlier in latest_first:
        words, language = set(earlier.words), earlier.language
        later = (kept[each] for each in kept if each.language == language)
        if not any(_corrects(each, words, language) for each in later):
            kept[earlier] = words
    return list(kept)


def _corrects(later: set[str], earlier: set[str], language: str) -> bool:
    """It has at least half the earlier words, and the rest are no words and have a correction."""
    gone = earlier - later
    if not 0 < 2 * len(gone) <= len(earlier):
        return False
    new, vocabulary = later - earlier, STANDARD.in_language(language)
    return all(not vocabulary.accepts(word.lower()) and correction_of(word, new) for word in gone)
