"""Telling which spelling took a typo's place. Nothing stored says so."""

import re
from collections.abc import Collection, Iterable
from copy import copy
from difflib import get_close_matches

from puzzles.words.alphabets import dictionary_languages
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.entries import caseless
from puzzles.words.languages import DAYS_AND_MONTHS
from puzzles.words.reading.checking import is_a_word, sameness
from stats.models import WordList

# How much of a typo its correction keeps, at least: "sed" and "said" share 0.57.
ALIKE = 0.55
# The same, where the correction is sought in every list, so that chance finds more that are alike.
VERY_ALIKE = 0.75
# The dictionaries hold no phrases or contractions.
JOINTS = re.compile(
    r"[ -]|(?:n['’]t|['’](?:[dms]|ll|re|ve))\b|\b(?:[cdjlmnost]|qu)['’]|(?<=s)['’]$"
)


def correction_of(typo: str, new_words: Collection[str]) -> str | None:
    return _nearest(typo, new_words, ALIKE)


def _nearest(written: str, others: Collection[str], alike: float) -> str | None:
    """Whatever their capitals, or "Cat" would be as near to "mat" as to "cat"."""
    small = {each.lower(): each for each in sorted(others)}
    return next((small[each] for each in get_close_matches(written.lower(), small, 1, alike)), None)


def is_corrected(written: str, language: str, listed: Collection[str]) -> bool:
    """Whether a word that is on no list any more was a typo for one that is."""
    return (
        language in dictionary_languages()
        and not is_well_spelt(written, STANDARD.in_language(language))
        and bool(_nearest(written, _candidates(written, listed), VERY_ALIKE))
    )


def without_corrected(latest_first: Iterable[WordList]) -> list[WordList]:
    """Pasting a list again with its typos put right stores a second list. The first is left out.

    If real words changed too, a copy of the first stands for it, without those typos.
    """
    kept: list[tuple[WordList, set[str], set[str]]] = []
    for earlier in latest_first:
        words, language = set(map(sameness, earlier.words)), earlier.language
        small = set(map(caseless, words))
        later = [
            own
            for each, own, own_small in kept
            if each.language == language and not small.isdisjoint(own_small)  # Most share none.
        ]
        if not any(_corrects(each, words, language) for each in later):
            typos = {typo for each in later for typo in _typos(each, words, language)}
            kept.append((_leaving_out(earlier, typos) if typos else earlier, words, small))
    return [each for each, *_words in kept]


def corrects(words: Collection[str], earlier: WordList) -> bool:
    return _corrects(set(map(sameness, words)), set(map(sameness, earlier.words)), earlier.language)


def typos_in(earlier: WordList, words: Collection[str]) -> set[str]:
    """Those that the words correct. Other capitals may be right either way, so they don't count."""
    return _typos(set(map(sameness, words)), set(map(sameness, earlier.words)), earlier.language)


def _leaving_out(word_list: WordList, typos: set[str]) -> WordList:
    rest = copy(word_list)
    rest.words = [word for word in word_list.words if sameness(word) not in typos]
    return rest


def _corrects(later: set[str], earlier: set[str], language: str) -> bool:
    """It has each of the earlier words, or its correction."""
    if gone := _without(earlier, later):
        return gone == _typos(later, earlier, language)
    # Only capitals may have been put right, as in "wednesday" or the German "hund".
    return not earlier <= later and not _without(earlier - later, later - earlier)


def _typos(later: set[str], earlier: set[str], language: str) -> set[str]:
    """Those that a later list puts right. It must share a word, and have or correct half."""
    gone = _without(earlier, later)
    if language not in dictionary_languages() or gone == earlier:
        return set()
    new, vocabulary = _without(later, earlier), STANDARD.in_language(language)
    ordinary = [word for word in new if vocabulary.accepts(word.lower())]
    # Where every word had a capital, it marked no name, unless the new word stands out by its own.
    styles = {word[0].isupper() for word in later - new}
    had_capitals = all(word[0].isupper() for word in earlier)
    in_style = [word for word in ordinary if had_capitals and word[0].isupper() in styles]
    unmarked = {caseless(word).replace("n't", "nt") for word in new}

    def was_typo(word: str) -> bool:
        if caseless(word) in unmarked:
            return True  # "cant" and "wont" are words too, but on no child's list.
        if is_well_spelt(word, vocabulary):
            return False
        near = [each for each in ordinary if each[0] == word[0].lower() and _is_near(word, each)]
        others = (*_candidates(word, new), *near, *in_style)
        return bool(correction_of(word, [each for each in others if not _is_part(word, each)]))

    typos = set(filter(was_typo, gone))
    return typos if 2 * len(gone - typos) <= len(earlier) else set()


def _without(words: set[str], others: set[str]) -> set[str]:
    unwanted = set(map(caseless, others))
    return {word for word in words if caseless(word) not in unwanted}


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


def is_well_spelt(written: str, vocabulary: Vocabulary) -> bool:
    """A phrase or contraction goes by its parts, but for scraps such as the "wo" of "won't"."""
    parts = [part for part in JOINTS.split(written) if len(part) > 2 or len(written) == 2]
    return all(part in DAYS_AND_MONTHS or is_a_word(part.lower(), vocabulary) for part in parts)
