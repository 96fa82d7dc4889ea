"""A sentence that has another form of its word, as "The rabbit is hopping." has of "hop".

English and German forms are told by their endings. Mere likeness would take "the" for "they".
"""

import re
from itertools import groupby, pairwise

from puzzles.words.entries import ListEntry, blanked_note
from puzzles.words.grammar import GERMAN, past_pronoun
from puzzles.words.languages import ENGLISH

_NO_UMLAUTS = str.maketrans("äöü", "aou")
_GERMAN_ENDING = "(?:e[mnrs]?|ern|n|nen|s|se|ste[mnrs]?)?"
_SEPARABLE = re.compile(r"^(?:ab|an|auf|aus|ein|mit|nach|vor|weg|zu)(?=\w{5})")


def form_in_sentence(entry: ListEntry, language: str) -> str:
    """What its sentence has in place of the word, if no gap can hide it: "hopping" for "hop"."""
    forms = _other_forms(entry, language)
    return forms[0] if forms and blanked_note(entry) == entry.note else ""


def is_from_sentence(typed: str, entry: ListEntry, language: str) -> bool:
    """Whether it is the sentence's form of the word, perhaps with more of it: "die Bälle"."""
    written = typed.lower().split()
    beside = {*_words(entry.note), *_words(entry.written)[:-1], "die"}
    if not set(_other_forms(entry, language)).isdisjoint(written):
        return beside >= set(written)
    is_declined = language == GERMAN and written in map(list, pairwise(_words(entry.note)))
    return is_declined and written[1] == entry.without_article(language).letters  # "den Wald".


def has_capital_in_sentence(entry: ListEntry) -> bool:
    """Whether a word that is listed without one needs one there: "Heute ist Montag."."""
    word = entry.written
    return word.islower() and word.capitalize() in re.findall(r"\w+", entry.note)


def _other_forms(entry: ListEntry, language: str) -> list[str]:
    """None in a meaning, or in a sentence that has the word itself or a gap for it."""
    is_form = {ENGLISH: _is_english_form, GERMAN: _is_german_form}.get(language)
    if not (is_form and entry.note.endswith((".", "!", "?"))) or "__" in entry.note:
        return []
    word = (past_pronoun(entry.written) or [entry.without_article(language).written])[-1]
    others = _words(entry.note)
    if not word.isalpha() or word.lower() in others:
        return []
    return [each for each in others if is_form(word, each)]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def _is_english_form(word: str, other: str) -> bool:
    word = word.lower()
    stem = {"e": word[:-1], "y": f"{word[:-1]}[yi]"}.get(word[-1], f"{word}{word[-1]}?")
    return len(word) > 2 and bool(re.fullmatch(f"{word}s|{stem}(?:ing|ed|es|er|est)", other))


def _is_german_form(word: str, other: str) -> bool:
    plain, other = word.lower().translate(_NO_UMLAUTS), other.translate(_NO_UMLAUTS)
    if len(plain) > 2 and re.fullmatch(plain + _GERMAN_ENDING, other):
        return True
    if not (word.islower() and word.endswith(("en", "ern", "eln")) and len(other) > 3):
        return False
    stem = _SEPARABLE.sub("", plain).removesuffix("n").removesuffix("e")
    is_strong = other.endswith("t") and _consonants(stem) == _consonants(other[:-1])  # "liest".
    return is_strong or bool(re.fullmatch(f"(?:ge)?{stem}(?:e|e?s?t|e?ten?|en)", other))


def _consonants(stem: str) -> list[str]:
    return [letter for letter, _run in groupby(re.sub("[aeiouh]", "", stem))]
