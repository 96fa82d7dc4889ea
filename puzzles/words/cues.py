"""The part of a note that can ask for its word. A plural or a homophone would ask for itself."""

import re

from puzzles.words.definitions import define
from puzzles.words.dictionary import accepted_words
from puzzles.words.entries import ListEntry, letters_of
from puzzles.words.grammar import GERMAN, without_article
from puzzles.words.homophones import may_sound_alike
from puzzles.words.languages import ENGLISH
from puzzles.words.rudeness import plain_letters

_LETTERS_CHANGED, _LETTERS_ADDED = 2, 4  # At the end of a word, by an ending.
_ENGLISH_PREFIXES = {
    "un", "dis", "mis", "re", "in", "il", "im", "ir", "sub", "super", "anti", "pre",
}  # fmt: skip
_GERMAN_IRREGULAR = {
    "gut": {"besser", "besten"},
    "viel": {"mehr", "meisten"},
    "gern": {"lieber", "liebsten"},
    "sein": {"bin", "bist", "war", "gewesen"},
}
_PARTS = re.compile(r"((?:[,;/]| [-–—]) )")
_GERMAN_VERB = re.compile(r"(?:ich|du|er|sie|es|wir|ihr) [a-zäöüß]+(?: [a-zäöüß]+)?")
_GERMAN_LEAD = re.compile(r"^(?:am|viele|zwei|hat|ist) ")


def as_cue(entry: ListEntry, language: str) -> ListEntry:
    """Of "der Hund - die Hunde - dog", only "dog" is left. A sentence is kept whole."""
    if not entry.note or entry.note.endswith((".", "!", "?")):
        return entry
    pieces = ["", *_PARTS.split(entry.note)]
    parts = zip(pieces[::2], pieces[1::2], strict=True)
    kept = [
        (mark, text) for mark, text in parts if not is_mistakable(entry.written, text, language)
    ]
    return ListEntry(entry.written, "".join([piece for pair in kept for piece in pair][1:]))


def is_mistakable(written: str, text: str, language: str) -> bool:
    """Whether a child who is shown the text might write it in place of the word."""
    sounds_alike = may_sound_alike(written.lower(), text.lower(), language)
    differs_in_marks = letters_of(written) == letters_of(text)  # "its - it's"
    return sounds_alike or differs_in_marks or is_form_of(written, text, language)


def is_form_of(written: str, text: str, language: str) -> bool:
    """As "die Füße", "er fährt" and "mice" are. What a word is made from is not."""
    word = without_article(written, language)
    if language == GERMAN and word.islower():
        return _is_german_form(word, text)
    other = without_article(_GERMAN_LEAD.sub("", text), language)
    if not (other.isalpha() and len(word) > 1):
        return False
    if language == ENGLISH and _is_english_form(word.lower(), other.lower()):
        return True
    plain, longer = (plain_letters(each).lower() for each in (word, other))
    stem = plain[: max(2 + (len(plain) > 3), len(plain) - _LETTERS_CHANGED)]
    is_alike = longer.startswith(stem) and 0 <= len(other) - len(word) <= _LETTERS_ADDED
    # A translation may begin alike too: "la famille - family".
    return is_alike and (other != text or other.lower() in accepted_words(language))


def _is_english_form(word: str, other: str) -> bool:
    has_prefix = other.endswith(word) and other.removesuffix(word) in _ENGLISH_PREFIXES
    return has_prefix or define(other).startswith(f"from {word}:")


def _is_german_form(word: str, text: str) -> bool:
    """A verb or adjective may keep little more than its first consonant: "gehen - ging"."""
    if word.endswith("n") and _GERMAN_VERB.fullmatch(text):
        return True
    other = _GERMAN_LEAD.sub("", text)
    if other in _GERMAN_IRREGULAR.get(word, ()):
        return True
    starts = {plain_letters(each).lstrip("aeiou")[:1] for each in (other, other.removeprefix("ge"))}
    return other in accepted_words(GERMAN) and plain_letters(word).lstrip("aeiou")[:1] in starts
