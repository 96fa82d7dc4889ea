"""A sentence that has another form of its word, as "The rabbit is hopping." has of "hop"."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby

from puzzles.words.entries import ListEntry, blanked_note
from puzzles.words.rudeness import plain_letters

_MUCH_ALIKE = 0.7
_LONGEST_RHYME = 4  # "und" is no form of "Hund", but "ziehe" is one of "anziehen".


def form_in_sentence(entry: ListEntry) -> str:
    """What its sentence has in place of the word, if no gap can hide it: "hopping" for "hop"."""
    return next(_other_forms(entry), "") if blanked_note(entry) == entry.note else ""


def is_from_sentence(typed: str, entry: ListEntry) -> bool:
    """Whether it is the sentence's form of the word, perhaps with more of it: "die Bälle"."""
    written, words = typed.lower().split(), re.findall(r"\w+", entry.note.lower())
    forms = {each.lower() for each in _other_forms(entry)}
    beside = {*words, *entry.written.lower().split()[:-1], "die"}
    return not forms.isdisjoint(written) and beside.issuperset(written)


def _other_forms(entry: ListEntry) -> Iterator[str]:
    own = set(re.findall(r"\w+", entry.written.lower()))
    word = entry.as_in_note().without_article().letters
    others = re.findall(r"\w+", entry.note) if entry.note.endswith((".", "!", "?")) else []
    has_word = word in map(str.lower, others)
    new = (each for each in others if each.lower() not in own and not has_word)
    return (each for each in new if _is_much_alike(word, each.lower()))


def _is_much_alike(word: str, other: str) -> bool:
    if re.fullmatch(rf"{word[:-1]}(?:{word[-1]}{{,2}}|i)(?:ing|ed|es|er|est|ly)", other):
        return len(word) > 2 or other.startswith(word)
    word, other = plain_letters(word), plain_letters(other)
    if word.endswith("en") and other.endswith("t") and len(other) > 3:  # "lesen - liest".
        stems = [_consonants(each) for each in (word[:-2], other[:-1])]
        if stems[0] == stems[1]:
            return True
    is_no_rhyme = word[0] == other[0] or len(other) > _LONGEST_RHYME
    return is_no_rhyme and SequenceMatcher(a=word, b=other).ratio() >= _MUCH_ALIKE


def _consonants(stem: str) -> list[str]:
    return [letter for letter, _run in groupby(re.sub("[aeiouh]", "", stem))]
