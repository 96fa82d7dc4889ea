"""Which language a list seems to be in. Its owner is shown the guess, and can change it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from puzzles.words.alphabets import dictionary_languages
from puzzles.words.dictionary import Vocabulary, accepted_words, blocked_words, common_words
from puzzles.words.languages import DAYS_AND_MONTHS, ENGLISH
from puzzles.words.reading.translations import english_share

_PLAINLY_ENGLISH = 0.8  # Above this share of English words, no other dictionary is read.
# English, though its dictionary has no names and no accents.
_ALSO_ENGLISH = {
    "café", "cafe", "cliché", "crèche", "crêpe", "décor", "éclair", "entrée", "façade", "fiancé",
    "fiancée", "matinée", "naïve", "purée", "résumé", "sauté", "soufflé", "jalapeño", "piñata",
    *map(str.lower, DAYS_AND_MONTHS),
}  # fmt: skip
# Letters and small words that point to a language. The first wins a tie.
_SIGNS = {
    "es": r"[ñ¿¡áíóú]|\b(?:el|los|las|una|la|un)\b",
    "fr": r"[çœàâèéêëîïôùû]|\b(?:le|les|une|du|la|un|de)\b|\b[ldj]['’]",
    "de": r"[äöüß]|\b(?:der|die|das|ein|eine)\b",
    "pt": r"[ãõçáíóúâêô]",
    "it": r"[àèìòù]|\b(?:il|gli|la|una)\b",
    "pl": r"[ąćęłńśźżó]",
    "cs": r"[čďěňřšťůžýáí]",
    "tr": r"[ğışçöü]",
    "sv": r"[åäö]",
    "da": r"[åæø]",
    "cy": r"[ŵŷ]",
    "el": r"[\u0386-\u03ce]",
    "ru": r"[\u0430-\u0451]",
    "uk": r"[\u0430-\u044f\u0454\u0456\u0457\u0491]",
}


def guess_language(words: Sequence[str], own: str = ENGLISH) -> str:
    """`own` is the language of whoever brings the list, which wins if it fits as well as any."""
    text = "\n".join(words).lower()
    # An English list may have a "café", so signs count only in a list with few English words.
    by_signs = _by_signs(text) if english_share(words) < 0.4 else ENGLISH
    if by_signs not in dictionary_languages():
        return by_signs
    if own in dictionary_languages()[1:] and _fits_best(own, text.split(), by_signs):
        return own
    return _by_dictionary([word for word in text.split() if len(word) > 1]) or by_signs


def _by_signs(text: str) -> str:
    scores = {language: len(re.findall(signs, text)) for language, signs in _SIGNS.items()}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else ENGLISH


def _known(language: str, words: list[str]) -> int:
    if language != ENGLISH:
        return sum(word in common_words(language) for word in words)
    return sum(word in accepted_words() or word in _ALSO_ENGLISH for word in words)


def _fits_best(own: str, words: list[str], by_signs: str) -> bool:
    """No dictionary has every compound, so one's own language need only beat the others."""
    known = sum(word in accepted_words(own) for word in words)
    if by_signs not in (own, ENGLISH) and known <= len(words) / 2:
        return False
    rude = sum(word in blocked_words() for word in words)  # In no dictionary, but English.
    others = (_known(each, words) for each in dictionary_languages()[1:])
    return known >= max(_known(ENGLISH, words) + rude, *others)


def _by_dictionary(words: list[str]) -> str | None:
    """The other language that knows most of them, if it knows more than English does.

    "Gato, perro, casa" has no telling letter, and "Hand, Arm, Finger, Fuß" is nearly English.
    """
    english = _known(ENGLISH, words)
    if len(words) <= 2 or english > _PLAINLY_ENGLISH * len(words):  # One or two might be slips.
        return None
    known = {language: _known(language, words) for language in dictionary_languages()[1:]}
    best = max(known, key=known.__getitem__)
    return best if known[best] > max(english, len(words) / 2) else None


def as_guessed(vocabulary: Vocabulary, language: str) -> Vocabulary:
    """A guess lifts no English block, unless a dictionary can say that the word is innocent."""
    guessed = vocabulary.in_language(language)
    if language in dictionary_languages():
        return guessed
    return replace(guessed, blocked=guessed.blocked | blocked_words())
