"""The languages that have a dictionary. Each is a folder of data, with an alphabet.toml."""

import tomllib
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from puzzles.paths import SEEDS
from puzzles.words.languages import ENGLISH, LANGUAGES

FOLDER = SEEDS / "dictionary"
_FILE = "alphabet.toml"


@dataclass(frozen=True)
class Alphabet:
    """The tiles of a language's word games, in lower case."""

    language: str
    letters: str
    vowels: str
    weights: tuple[int, ...]  # How common each letter is, from 1 to 5.
    respelled: tuple[tuple[str, str], ...]  # A letter with no tile, and the tiles that spell it.

    @property
    def name(self) -> str:
        return LANGUAGES.get(self.language, self.language)

    @property
    def consonants(self) -> str:
        return "".join(letter for letter in self.letters if letter not in self.vowels)

    def tiles(self, text: str) -> str:
        """The text as tiles spell it: "Straße" is "strasse". Anything else in it is kept."""
        text = unicodedata.normalize("NFC", text).lower()
        for letter, tiles in self.respelled:
            text = text.replace(letter, tiles)
        return text


def data_file(name: str, language: str) -> Path:
    """English is at the top of the dictionary's folder, and any other language in its own."""
    return FOLDER / ("" if language == ENGLISH else language) / name


@cache
def dictionary_languages() -> tuple[str, ...]:
    """English, and then the others."""
    return ENGLISH, *sorted(file.parent.name for file in FOLDER.glob(f"*/{_FILE}"))


def language_choices() -> list[tuple[str, str]]:
    return [(code, alphabet_of(code).name) for code in dictionary_languages()]


@cache
def alphabet_of(language: str) -> Alphabet:
    """A language with no dictionary has no tiles of its own, and gets English ones."""
    if language not in dictionary_languages():
        return alphabet_of(ENGLISH)
    data = tomllib.loads(data_file(_FILE, language).read_text(encoding="utf-8"))
    weights = {each: int(weight) for weight, some in data["weights"].items() for each in some}
    respelled = data.get("respelled", {})
    return Alphabet(
        language,
        data["letters"],
        data["vowels"],
        tuple(weights[letter] for letter in data["letters"]),
        tuple((letter, tiles) for tiles, some in respelled.items() for letter in some),
    )
