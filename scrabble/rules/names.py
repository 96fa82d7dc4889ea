"""Days, months, festivals and places, which the dictionary leaves out and a board may have."""

from functools import cache

from puzzles.paths import SEEDS
from puzzles.words.dictionary import Vocabulary
from puzzles.words.entries import letters_of
from puzzles.words.languages import ENGLISH


def everyday_names(language: str) -> dict[str, str]:
    """Each name as it is written, by its letters."""
    return _english_names() if language == ENGLISH else {}


def is_word(tiles: str, vocabulary: Vocabulary) -> bool:
    """Whether a board may have this word (J11)."""
    if tiles.lower() in everyday_names(vocabulary.language):
        return not vocabulary.blocks(tiles.lower())
    return vocabulary.accepts(letters_of(tiles))


@cache
def _english_names() -> dict[str, str]:
    names = (SEEDS / "boards" / "names.txt").read_text(encoding="utf-8").split()
    return {name.lower(): name for name in names}
