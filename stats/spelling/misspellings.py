"""Wrong tries, as people may see them."""

from puzzles.words.dictionary import Vocabulary
from puzzles.words.entries import ListEntry, Match, compare
from puzzles.words.languages import ENGLISH
from puzzles.words.rudeness import rude_words
from puzzles.words.skipped import MASK


def is_fit_to_show(typed: str, vocabulary: Vocabulary) -> bool:
    """Children who learn another language still know what is rude in English."""
    judges = {vocabulary, vocabulary.in_language(ENGLISH)}
    return not any(rude_words(typed, judge) for judge in judges)


def shown(typed: str, vocabulary: Vocabulary) -> str:
    """Any of a teacher's pages may be on the projector, so each shows a try through this."""
    return typed if is_fit_to_show(typed, vocabulary) else MASK


def shown_to_writer(typed: str, entry: ListEntry, vocabulary: Vocabulary) -> str:
    """A child who only forgot an accent sees her slip, even if it is rude, as "ano" is."""
    return typed if compare(typed, entry) is Match.ACCENTS else shown(typed, vocabulary)
