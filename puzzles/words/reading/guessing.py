"""Which language a list seems to be in. Its owner is shown the guess, and can change it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from puzzles.documents.tables import most
from puzzles.words.alphabets import dictionary_languages
from puzzles.words.dictionary import Vocabulary, blocked_words, common_words
from puzzles.words.languages import ENGLISH
from puzzles.words.reading.columns import english_share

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


def guess_language(words: Sequence[str]) -> str:
    # An English list may have a slip or a "café", so only a list with few English words is not one.
    if english_share(words) >= 0.4:
        return ENGLISH
    text = "\n".join(words).lower()
    scores = {language: len(re.findall(signs, text)) for language, signs in _SIGNS.items()}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else _by_dictionary(text.split())


def _by_dictionary(words: list[str]) -> str:
    """For words with no telling letter: "gato, perro, casa". One or two might be slips."""
    others = dictionary_languages()[1:] if len(words) > 2 else ()
    knowing = (each for each in others if most(word in common_words(each) for word in words))
    return next(knowing, ENGLISH)


def as_guessed(vocabulary: Vocabulary, language: str) -> Vocabulary:
    """A guess lifts no English block, unless a dictionary can say that the word is innocent."""
    guessed = vocabulary.in_language(language)
    if language in dictionary_languages():
        return guessed
    return replace(guessed, blocked=guessed.blocked | blocked_words())
