"""Telling a column of words from one of their meanings in another language."""

import re
from collections.abc import Iterable

from puzzles.documents.tables import (
    most,
)
from puzzles.words.cues import is_form_of
from puzzles.words.dictionary import accepted_words, common_words
from puzzles.words.grammar import GERMAN
from puzzles.words.reading.items import unmarked

_CONTRACTION = re.compile(r"(?:(?<!ca)(?<!wo)n['’]t|['’](?:s|t|d|m|ll|re|ve))\b")


def is_translation(left: list[str], right: list[str]) -> bool:
    """Whether one column is English and the other is not, or only the second has phrases."""
    pairs = zip(left, right, strict=False)
    if most(" " in b and is_form_of(unmarked(a), b, GERMAN) for a, b in pairs):
        return False
    has_phrases = [most(" " in unmarked(cell) for cell in cells) for cells in (left, right)]
    shares = [english_share(map(_not_as_a_name, cells)) for cells in (left, right)]
    english, other = (left, right) if shares[0] > shares[1] else (right, left)
    differ = abs(shares[0] - shares[1]) >= 0.5 and not _is_german(english, other)
    return has_phrases == [False, True] or differ


def _is_german(english: list[str], other: list[str]) -> bool:
    """Whether a column only looks English, as the German Hand, Arm and warm do."""
    cells = [unmarked(cell) for cell in english + other]
    rest = [cell for cell in cells if not set(cell.lower().split()) <= accepted_words(GERMAN)]
    # Meanings such as "hat" and "art" are German words too, but have no noun's capital among them.
    are_meanings = english_share(english) == 1 and all(map(str.islower, english))
    return 2 * len(rest) < len(cells) and not (english_share(rest) or are_meanings)


def _not_as_a_name(cell: str) -> str:
    """A German noun's capital makes it look like one."""
    return cell.lower() if cell.istitle() and cell.lower() in common_words(GERMAN) else cell


def english_share(texts: Iterable[str]) -> float:
    """How many of the texts are English. A name or a single letter says nothing either way."""
    known = []
    for text in texts:
        words = re.findall(r"[^\W\d_]{2,}", _CONTRACTION.sub("", text).lower())
        is_known = set(words) <= accepted_words()
        if words and (is_known or not (text.isascii() and text.istitle() and len(words) == 1)):
            known.append(is_known)
    return sum(known) / len(known) if known else 0
