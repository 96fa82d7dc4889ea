"""A list's entries: what the teacher wrote, and the tiles that come from it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, overload

from puzzles.words import grammar
from puzzles.words.dictionary import Vocabulary
from puzzles.words.languages import ENGLISH, OTHER
from puzzles.words.rudeness import plain_letters

BLANK = "_____"
APOSTROPHES = "'’‘ʼ`´"  # noqa: RUF001
HYPHENS = "-‐‑–"  # noqa: RUF001

_PLAIN_MARKS = str.maketrans(dict.fromkeys(APOSTROPHES, "'") | dict.fromkeys(HYPHENS, "-"))
# Python's own lower case makes two characters of İ, and a second kind of tile of a final sigma.
_ONE_TILE = str.maketrans({"İ": "i", "ς": "σ", "Σ": "σ"})  # noqa: RUF001
_NO_TILE = re.compile(r"[\W\d_ʼ]")  # noqa: RUF001


def letters_of(text: str) -> str:
    """The tiles that spell the text: lower case, a character each, and none for marks or spaces."""
    if text.isascii() and text.isalpha():
        return text.lower()
    return _NO_TILE.sub("", _lower(unicodedata.normalize("NFC", text)))


def plain_marks(text: str) -> str:
    """The text with the apostrophe and hyphen that every keyboard has."""
    return text.translate(_PLAIN_MARKS)


def caseless(written: str) -> str:
    """What is the same word whatever its capitals, which a word processor may have added."""
    return plain_marks(written).lower()


def capitals(letters: str) -> str:
    """Tiles in upper case, still a character each: `str.upper` would make SS of ß."""
    letters = letters.replace("ß", "ẞ")
    upper = letters.upper()
    if len(upper) == len(letters):
        return upper
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in letters)


@dataclass(frozen=True, slots=True)
class ListEntry:
    """A word or phrase exactly as it was written, with its sentence, meaning or translation."""

    written: str
    note: str = ""

    def __str__(self) -> str:
        return self.written

    @property
    def letters(self) -> str:
        return letters_of(self.written)

    def without_article(self, language: str = OTHER) -> "ListEntry":
        """As a sentence may have it: "Hund" for "der Hund", and "run" for "to run"."""
        written = _tidy(self.written)
        word = grammar.past_doubtful_article(written)
        if word and self._note_has(word) and not self._note_has(written):
            return ListEntry(word, self.note)
        return ListEntry(grammar.without_article(written, language), self.note)

    def as_in_note(self) -> "ListEntry":
        """The part that its sentence has: "Hund" of "der Hund", and "fährt" of "er fährt"."""
        written = _tidy(self.written)
        parts = [written, self.without_article().written, *grammar.past_pronoun(written)]
        return ListEntry(next(filter(self._note_has, parts), written), self.note)

    def _note_has(self, text: str) -> bool:
        return bool(re.search(_pattern_of(text), unicodedata.normalize("NFC", self.note), re.I))

    def is_blocked(self, vocabulary: Vocabulary) -> bool:
        """Whether the entry, or a word in it, is blocked. "Who're" is judged as it is written."""
        written = _lower(_tidy(self.written))
        return any(map(vocabulary.blocks, {written, *re.split("[ -]", written)}))


@dataclass(frozen=True)
class Entries(Sequence[str]):
    """A list in one language. As a sequence, it gives each entry's `letters`.

    Two entries can have the same letters, as "it's" and "its" do.
    """

    entries: tuple[ListEntry, ...] = ()
    language: str = ENGLISH

    @classmethod
    def of(cls, words: Iterable[str], language: str = ENGLISH) -> "Entries":
        """Plain words as entries. `Entries` are returned as they are."""
        if isinstance(words, Entries):
            return words
        return cls(tuple(map(ListEntry, words)), language)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Entries":
        return cls(tuple(ListEntry(*entry) for entry in data["entries"]), data["language"])

    def to_json(self) -> dict[str, Any]:
        pairs = [[entry.written, entry.note] for entry in self.entries]
        return {"entries": pairs, "language": self.language}

    def __len__(self) -> int:
        return len(self.entries)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> "Entries": ...
    def __getitem__(self, index: int | slice) -> "str | Entries":
        if isinstance(index, slice):
            return Entries(self.entries[index], self.language)
        return self.entries[index].letters

    @cached_property
    def by_letters(self) -> dict[str, list[ListEntry]]:
        """The entries that each string of tiles spells, in the list's order."""
        found: dict[str, list[ListEntry]] = {}
        for entry in self.entries:
            found.setdefault(entry.letters, []).append(entry)
        return found

    def without_blocked(self, vocabulary: Vocabulary) -> "Entries":
        vocabulary = vocabulary.in_language(self.language)
        kept = (entry for entry in self.entries if not entry.is_blocked(vocabulary))
        return Entries(tuple(kept), self.language)


class Match(Enum):
    """How typed text differs from an entry, from the least difference to the most."""

    EXACT = auto()
    CAPITALS = auto()
    MARKS = auto()  # The same tiles, with other spaces, apostrophes or hyphens.
    ACCENTS = auto()
    WRONG = auto()

    @property
    def has_same_tiles(self) -> bool:
        return self in {Match.EXACT, Match.CAPITALS, Match.MARKS}


def compare(typed: str, entry: ListEntry) -> Match:
    """Keyboards differ in their apostrophes, hyphens and accents' encoding, so those are equal."""
    typed, written = _tidy(typed), _tidy(entry.written)
    if typed == written:
        return Match.EXACT
    if _lower(typed) == _lower(written):
        return Match.CAPITALS
    if letters_of(typed) == entry.letters and not any(map(str.isdigit, typed)):
        return Match.MARKS
    if _without_accents(typed) == _without_accents(written):
        return Match.ACCENTS
    return Match.WRONG


def blanked_note(entry: ListEntry) -> str:
    """The entry's note with the word hidden, also where it begins a longer one: "_____s".

    What is listed with an article or pronoun is hidden without it too: "Mein _____ bellt."
    """
    written, note = _tidy(entry.written), unicodedata.normalize("NFC", entry.note)
    for text in dict.fromkeys(
        [written, entry.without_article().written, entry.as_in_note().written]
    ):
        note = re.sub(_pattern_of(text), BLANK, note, flags=re.IGNORECASE)
    return note


def _pattern_of(text: str) -> str:
    marks = {"'": f"[{APOSTROPHES}]", "-": f"[{HYPHENS} ]?", " ": r"\s+"}
    word = "".join(marks.get(char) or re.escape(char) for char in text)
    # Hiding the start of every word that begins with "a" or "the" would leave no sentence.
    length = len(letters_of(text))
    end = "" if length > 3 else r"(?=s?\b)" if length == 3 else r"\b"
    return rf"(?<!\w){word}{end}"


def _tidy(text: str) -> str:
    return " ".join(plain_marks(unicodedata.normalize("NFC", text)).split())


def _lower(text: str) -> str:
    return text.translate(_ONE_TILE).lower()


def _without_accents(text: str) -> str:
    return re.sub("[ '-]", "", plain_letters(text).casefold())
