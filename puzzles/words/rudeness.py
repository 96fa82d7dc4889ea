"""Finding blocked words in free text, through simple disguises."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from puzzles.words.alphabets import dictionary_languages
from puzzles.words.dictionary import Vocabulary, accepted_words, blocked_words, common_words
from puzzles.words.languages import ENGLISH

# Digits and signs used as letters, and the Cyrillic and Greek letters that look Latin.
_LOOK_ALIKES = str.maketrans(
    "013457@$!" "\u0430\u0441\u0435\u0456\u043a\u043e\u0440\u0455\u0443\u0445\u03b9\u03bf",
    "oieastasi" "aceikopsyxio",
)  # fmt: skip
# These are rude inside any longer word. Most blocked words are not: Cassandra, Dickson, Essex.
_RUDE_ANYWHERE = re.compile(
    "fuck|faggot|bitch|asshole|arsehole|dickhead|cocksuck|blowjob|dildo|(?<!s)(?:cunt|nigger)"
)
# These are rude when stuck to an everyday word, but not in Yamashita or Swanky.
_RUDE_IN_COMPOUNDS = re.compile("shit|piss|slut|whore|penis|vagina|wanker|twat|porn|nigga|sexy")
_SHORTEST_JOINED = 4
_SHORTEST_FOREIGN = 4  # Shorter words are too often someone's name or initials.


def rude_words(text: str, vocabulary: Vocabulary, *, is_sentence: bool = False) -> set[str]:
    """The blocked words that the text spells, plainly or in disguise.

    A sentence's neighbouring words are not read as one: "The test is on Friday."
    """
    if vocabulary.language != ENGLISH:
        # Accents tell words apart here ("año" is a year), and the disguises below are English.
        return set(filter(vocabulary.blocks, _words_of(text)))
    found = set()
    for reading in _readings(text):
        words = re.findall(r"[^\W\d_]+", reading)
        candidates = (*_candidates(words), *(() if is_sentence else _joined(words)))
        found |= {word for word in candidates if is_rude(word, vocabulary)}
    return found


def rude_elsewhere(text: str, language: str) -> set[str]:
    """The text's words that another language blocks, but for those that are words of this one."""
    others = [other for other in dictionary_languages()[1:] if other != language]
    return {
        word
        for word in _words_of(text) | _words_of(re.sub(r"\S+", _undisguise, text.lower()))
        if len(word) >= _SHORTEST_FOREIGN
        and any(word in blocked_words(other) for other in others)
        and word not in accepted_words(language)
    }


def is_rude(word: str, vocabulary: Vocabulary) -> bool:
    """Whether a lower-case word is blocked, or is made up around a blocked word."""
    if vocabulary.blocks(word):
        return True
    if vocabulary.language != ENGLISH or word in accepted_words():
        return False
    if _RUDE_ANYWHERE.search(word):
        return True
    rest = [part for part in _RUDE_IN_COMPOUNDS.split(word) if part]
    return rest != [word] and all(len(part) > 2 and part in common_words() for part in rest)


def plain_letters(text: str) -> str:
    """The text without accents or invisible characters, and with fancy letters made plain."""
    if text.isascii():
        return text
    parts = unicodedata.normalize("NFKD", text)
    return "".join(c for c in parts if unicodedata.category(c) not in {"Mn", "Cf"})


def _words_of(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", unicodedata.normalize("NFC", text).lower()))


def _readings(text: str) -> set[str]:
    plain = plain_letters(text)
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", plain)
    readings = {plain.lower(), spaced.lower()}
    if "*" in plain:
        readings |= {plain.lower().replace("*", vowel) for vowel in "aeiou"}
    return readings | {re.sub(r"\S+", _undisguise, reading) for reading in readings}


def _undisguise(match: re.Match[str]) -> str:
    # Only a word with a Latin letter can be a disguise: 455 is a room, and Cyrillic is Cyrillic.
    word = match[0]
    return word.rstrip("!").translate(_LOOK_ALIKES) if re.search("[a-z]", word) else word


def _candidates(words: list[str]) -> Iterator[str]:
    spelled_out = "".join(word if len(word) == 1 else " " for word in words).split()
    for word in (*words, *spelled_out):
        yield word
        if re.search(r"(.)\1\1", word):
            yield re.sub(r"(.)\1{2,}", r"\1", word)
            yield re.sub(r"(.)\1{2,}", r"\1\1", word)


def _joined(words: list[str]) -> Iterator[str]:
    for first, second in pairwise(words):
        if len(first + second) >= _SHORTEST_JOINED and {first, second} <= accepted_words():
            yield first + second
