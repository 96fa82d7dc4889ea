"""The part of a note that can ask for its word. Another form of the word would ask for that."""

import re

from puzzles.words.dictionary import accepted_words
from puzzles.words.entries import ListEntry
from puzzles.words.grammar import GERMAN, without_article
from puzzles.words.rudeness import plain_letters

_LETTERS_CHANGED, _LETTERS_ADDED = 2, 4  # At the end of a word, by an ending.
_PARTS = re.compile(r"((?:[,;/]| [-–—]) )")
_GERMAN_VERB = re.compile(r"(?:ich|du|er|sie|es|wir|ihr) [a-zäöüß]+(?: [a-zäöüß]+)?")
_GERMAN_LEAD = re.compile(r"^(?:am|viele|zwei) ")


def as_cue(entry: ListEntry, language: str) -> ListEntry:
    """Of "der Hund - die Hunde - dog", only "dog" is left. A sentence is kept whole."""
    if not entry.note or entry.note.endswith((".", "!", "?")):
        return entry
    pieces = ["", *_PARTS.split(entry.note)]
    parts = zip(pieces[::2], pieces[1::2], strict=True)
    kept = [(mark, text) for mark, text in parts if not is_form_of(entry.written, text, language)]
    return ListEntry(entry.written, "".join([piece for pair in kept for piece in pair][1:]))


def is_form_of(written: str, text: str, language: str) -> bool:
    """As "die Füße", "er fährt" and "hopping" are. What a word is made from is shorter."""
    word = without_article(written, language)
    if language == GERMAN:
        if word.islower() and word.endswith("n") and _GERMAN_VERB.fullmatch(text):
            return True
        text = _GERMAN_LEAD.sub("", text)
    other = without_article(text, language)
    if not (other.isalpha() and len(other) >= len(word) > 1):
        return False
    plain, longer = (plain_letters(each).lower() for each in (word, other))
    stem = plain[: max(2 + (len(plain) > 3), len(plain) - _LETTERS_CHANGED)]
    is_alike = longer.startswith(stem) and len(other) - len(word) <= _LETTERS_ADDED
    # A translation may begin alike too: "la famille - family".
    return is_alike and (other != text or other.lower() in accepted_words(language))
