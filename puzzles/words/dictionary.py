"""Which words are accepted, suggested and blocked. The sets of words are in lower case."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cache
from threading import Lock
from typing import Self

from puzzles.words.alphabets import alphabet_of, dictionary_languages
from puzzles.words.alphabets import data_file as data_file
from puzzles.words.languages import ENGLISH

# English obscenities that children know in any language. "Slut" is not one: in Danish it is "end".
_KNOWN_EVERYWHERE = re.compile(
    "fuck|shit|bitch|cunt|nigg|faggot|asshole|arsehole|dickhead|cocksuck|blowjob|wanker|twat|whore"
)
_LOADING: defaultdict[str, Lock] = defaultdict(Lock)


def _read(language: str, name: str) -> str:
    """A language that lacks the file has no such words."""
    file = data_file(name, language)
    return file.read_text(encoding="utf-8") if file.exists() else ""


@cache
def _load(language: str, name: str) -> frozenset[str]:
    return frozenset(_read(language, name).lower().split())


def common_words(language: str = ENGLISH) -> frozenset[str]:
    """The everyday words that the site may suggest."""
    return _load(language, "common.txt")


def accepted_words(language: str = ENGLISH) -> frozenset[str]:
    """Every word of the dictionary, the common ones included."""
    return _accepted(language)


@cache
def _accepted(language: str) -> frozenset[str]:
    return common_words(language).union(_read(language, "rare.txt").lower().split())


def blocked_words(language: str = ENGLISH) -> frozenset[str]:
    """Words that are never accepted or shown, in every inflection."""
    return _blocked(language)


@cache
def _blocked(language: str) -> frozenset[str]:
    if language in dictionary_languages():
        return _load(language, "blocked.txt")
    return frozenset(filter(_KNOWN_EVERYWHERE.search, _blocked(ENGLISH)))


@cache
def usual_spellings(language: str) -> dict[str, str]:
    """The word that each string of tiles most often spells: "strasse" is "Straße"."""
    spellings: dict[str, str] = {}
    for name in ("rare.txt", "common.txt"):
        text = _read(language, name)
        tiles = alphabet_of(language).tiles(text).split()
        spellings.update(zip(reversed(tiles), reversed(text.split()), strict=True))
    return spellings


def load_language(language: str) -> None:
    """Read a language's words now: once however many ask, and before any row is locked."""
    if language in dictionary_languages()[1:]:
        with _LOADING[language]:
            for load in (accepted_words, blocked_words, usual_spellings):
                load(language)


@dataclass(frozen=True)
class Vocabulary:
    """A language's dictionary, with a group's own additions, which hold in every language.

    Nobody can allow a word the site blocks.
    """

    allowed: frozenset[str] = frozenset()
    blocked: frozenset[str] = frozenset()
    language: str = field(default=ENGLISH, kw_only=True)

    def in_language(self, language: str) -> Self:
        return self if language == self.language else replace(self, language=language)

    def blocks(self, word: str) -> bool:
        if self.language != ENGLISH:
            word = word.lower()
            # A group's words are stored without their accents.
            if self.blocked and _bare(word) in self.blocked:
                return True
        return word in _blocked(self.language) or word in self.blocked

    def accepts(self, word: str) -> bool:
        return self._is_among(_accepted(self.language), word)

    def suggests(self, word: str) -> bool:
        return self._is_among(common_words(self.language), word)

    def tiles(self, word: str) -> str:
        """A word as the word game's tiles spell it."""
        return word if self.language == ENGLISH else alphabet_of(self.language).tiles(word)

    def spelled(self, typed: str) -> str:
        """The true spelling of a word that was typed with its accents, or without."""
        word = unicodedata.normalize("NFC", typed.strip().lower())
        if self.language == ENGLISH:
            return word
        tiles = self.tiles(word)
        usual = usual_spellings(self.language).get(tiles, tiles)
        # Several words can have the same tiles, as "côte" and "côté" do.
        if usual.lower() != word and (self.suggests if word == tiles else self.accepts)(word):
            return word.capitalize() if usual.istitle() else word
        return usual

    def _is_among(self, words: frozenset[str], word: str) -> bool:
        if self.language != ENGLISH:
            word = word.lower()  # German nouns are written with a capital.
        return (word in words or word in self.allowed) and not self.blocks(word)


def with_tile_forms(words: Collection[str]) -> frozenset[str]:
    """The words, also as each language's tiles spell them, unless that is rude in one."""
    accented, languages = [word for word in words if not word.isascii()], dictionary_languages()
    forms = {
        form
        for word in accented
        for form in (_bare(word), *(alphabet_of(each).tiles(word) for each in languages))
        if not any(form in _blocked(each) for each in languages)
    }
    return frozenset(words) | forms


def _bare(word: str) -> str:
    parts = unicodedata.normalize("NFD", word.casefold().replace("œ", "oe"))
    return "".join(part for part in parts if not unicodedata.combining(part))


STANDARD = Vocabulary()
