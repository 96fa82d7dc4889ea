"""Wrong tries, as people may see them."""

from puzzles.words.dictionary import Vocabulary
from puzzles.words.languages import ENGLISH
from puzzles.words.rudeness import rude_words

HIDDEN = "•••"


def is_fit_to_show(typed: str, vocabulary: Vocabulary) -> bool:
    """Children who learn another language still know what is rude in English."""
    judges = {vocabulary, vocabulary.in_language(ENGLISH)}
    return not any(rude_words(typed, judge) for judge in judges)


def shown(typed: str, vocabulary: Vocabulary) -> str:
    """Every page shows a try through this, since any of a teacher's may be on the projector."""
    return typed if is_fit_to_show(typed, vocabulary) else HIDDEN
