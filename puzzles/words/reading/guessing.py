"""Which language a list seems to be in. Its owner is shown the guess, and can change it."""

import re
from collections.abc import Sequence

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
    return best if scores[best] else ENGLISH
