"""What a child writes with: a word's tiles, or a keyboard for the whole list."""

import re
from random import Random

from puzzles.words.dictionary import blocked_words
from puzzles.words.entries import Entries, ListEntry, capitals, plain_marks
from puzzles.words.languages import ENGLISH
from puzzles.words.rudeness import plain_letters

DECOYS = 3
MAX_SHUFFLES = 20
# What a child might write in place of a letter, by its sound or its shape.
MISTAKEN_FOR = {
    "a": "eu", "b": "d", "c": "ks", "d": "bt", "e": "ai", "f": "v", "g": "j", "h": "f", "i": "ey",
    "j": "g", "k": "c", "m": "n", "n": "m", "o": "ua", "p": "b", "q": "k", "s": "cz", "t": "d",
    "u": "ow", "v": "fb", "w": "u", "x": "ks", "y": "ie", "z": "s", "ß": "s",
}  # fmt: skip
OFTEN_DOUBLED = "bdflmnprst"

QWERTY = ("qwertyuiop", "asdfghjkl'", "zxcvbnm")
LATIN = {
    "de": ("qwertzuiop", "asdfghjkl'", "yxcvbnm"),
    "fr": ("azertyuiop", "qsdfghjklm", "wxcvbn'"),
}
GREEK = ("ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ'")
CYRILLIC = ("йцукенгшщзх", "фывапролджэ", "ячсмитьбю'")


def tiles(entry: ListEntry, words: Entries, rng: Random) -> list[str]:
    """The word's characters and a few tempting wrong ones, in no telling or rude order."""
    own = list(plain_marks(entry.written))
    decoys = _decoys(_lower(entry.written), words, rng)
    is_in_capitals = len(own) > 1 and entry.written.isupper()  # Small ones would stand out.
    dealt = own + (list(map(capitals, decoys)) if is_in_capitals else decoys)
    for _attempt in range(MAX_SHUFFLES):
        rng.shuffle(dealt)
        row = "".join(dealt)
        if "".join(own) not in row and not _spells_blocked(row.lower(), words.language):
            break
    return dealt


def keyboard(words: Entries) -> list[str]:
    """Its rows. The first has whatever else the list needs, so it gives no one word away."""
    needed = set(_lower("".join(entry.written for entry in words.entries)))
    layouts = (LATIN.get(words.language, QWERTY), GREEK, CYRILLIC)
    rows = max(layouts, key=lambda rows: len(needed.intersection("".join(rows))))
    extra = "".join(sorted(needed.difference(*rows)))
    return [extra, *rows]


def _spells_blocked(row: str, language: str) -> bool:
    runs = {row[start:end] for end in range(len(row) + 1) for start in range(end - 2)}
    return any(runs & blocked_words(each) for each in (language, ENGLISH))


def _lower(text: str) -> str:
    """A character for each of the text's: Python makes two of İ."""
    return "".join(character.lower()[0] for character in plain_marks(text))


def _decoys(own: str, words: Entries, rng: Random) -> list[str]:
    """The most tempting first: a lost accent, then a like sound or a double, then any letter."""
    letters = sorted(set(filter(str.isalpha, own)))
    unaccented = {plain_letters(letter) for letter in letters} - set(letters)
    alike = {other for letter in letters for other in MISTAKEN_FOR.get(letter, "")} - set(letters)
    doubled = {
        letter
        for letter in re.findall(f"(?<=[aeiou])[{OFTEN_DOUBLED}]", own)
        if own.count(letter) == 1
    }
    others = set(filter(str.isalpha, "".join(keyboard(words)))) - set(letters)
    choices = [
        letter
        for group in (unaccented, alike | doubled, others)
        for letter in rng.sample(sorted(group), len(group))
    ]
    return list(dict.fromkeys(choices))[:DECOYS]
