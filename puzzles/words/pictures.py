"""Pictures of English words. seeds/pictures/words.txt says which word has which."""

import gzip
import hashlib
import json
import re
from functools import cache

from puzzles.paths import SEEDS
from puzzles.words.languages import ENGLISH

FOLDER = SEEDS / "pictures"
NO_DRAWING = "none"


def picture_of(word: str, language: str = ENGLISH) -> str:
    """The key of the word's picture, or "" when it has none. A key doesn't give the word away."""
    if language != ENGLISH:
        return ""
    drawings = drawings_by_word()
    drawing = drawings.get(word) or drawings.get(word.lower(), NO_DRAWING)
    return _keys().get(drawing, "")


def svg_of(key: str) -> str | None:
    return _by_key().get(key)


def listed() -> dict[str, list[str]]:
    """Each drawing's words, as the file has them."""
    lines = (FOLDER / "words.txt").read_text(encoding="utf-8").splitlines()
    pairs = (line.split(": ") for line in lines if not line.startswith("#"))
    return {drawing: words.split(", ") for drawing, words in pairs}


@cache
def drawings_by_word() -> dict[str, str]:
    singulars = {word: drawing for drawing, words in listed().items() for word in words}
    return {_plural(word): drawing for word, drawing in singulars.items()} | singulars


def _plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return f"{word}es" if word.endswith(("s", "x", "ch", "sh")) else f"{word}s"


@cache
def _drawings() -> dict[str, str]:
    drawings: dict[str, str] = json.loads(gzip.decompress((FOLDER / "svg.json.gz").read_bytes()))
    return drawings


@cache
def _keys() -> dict[str, str]:
    """Made from the contents, so that a browser can keep a picture for ever."""
    return {
        name: hashlib.sha256(svg.encode()).hexdigest()[:12] for name, svg in _drawings().items()
    }


@cache
def _by_key() -> dict[str, str]:
    return {key: _drawings()[name] for name, key in _keys().items()}
