"""The names that people give to themselves, their classes and their boards."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable
from itertools import count

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD, Vocabulary, accepted_words
from puzzles.words.rudeness import plain_letters, rude_elsewhere, rude_words

MAX_NAME_LENGTH = 40

# Blocked words that many people are called.
_EVERYDAY_NAMES = {
    "cumming", "fanny", "ho", "lech", "lolita", "mick", "mong", "poon", "randy", "willy",
    "marica",
}  # fmt: skip
# Real names too, but more often a joke. They need a full name around them, or a teacher's word.
_DOUBTFUL_NAMES = {
    "abo", "anal", "boner", "cock", "cocks", "coon", "coons", "dick", "dicks", "dyke", "dykes",
    "fuk", "gook", "hooker", "jap", "kike", "kraut", "merkin", "negro", "paki", "raper", "sambo",
    "semen",
    "bimbo", "bite", "boche", "conard", "conne", "gouin", "luder", "mohr", "mongo", "nique",
    "pene", "pinche", "polla", "sarasa", "salop", "teta", "verga", "zizi",
}  # fmt: skip
_JOINERS = "\u200c\u200d"  # Invisible, but Persian and Indian names are spelled with them.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def clean_name(
    text: str,
    vocabulary: Vocabulary = STANDARD,
    *,
    max_length: int = MAX_NAME_LENGTH,
    from_teacher: bool = False,
) -> str:
    """The name with tidy spaces. An empty, overlong or rude one is refused."""
    name = _tidy(text)
    if not plain_letters(name).strip():
        raise Refused(_("Please type a name."))
    if len(name) > max_length:
        raise Refused(
            _("That name is too long. Use up to %(limit)d letters.") % {"limit": max_length}
        )
    rude = rude_words(name, vocabulary)
    if not from_teacher:  # A name is in no one language, but a teacher knows their pupils' names.
        rude |= rude_elsewhere(name, vocabulary.language)
    rude -= _EVERYDAY_NAMES - vocabulary.blocked
    if from_teacher or _is_full_name(name):
        rude -= _DOUBTFUL_NAMES - vocabulary.blocked
    if rude:
        raise Refused(_("That name can't be used here. Please choose another."))
    return name


def shortened(text: str, length: int = MAX_NAME_LENGTH) -> str:
    """As much as fits, in whole words: half of one would read as a misspelling."""
    return "".join(textwrap.wrap(text[: length + 1], length)[:1])


def _tidy(text: str) -> str:
    visible = "".join(
        c
        for c in text
        if (c.isprintable() or c.isspace() or c in _JOINERS) and c not in _BLANK_LETTERS
    )
    return unicodedata.normalize("NFC", " ".join(visible.split())).strip(_JOINERS + " ")


def _is_full_name(name: str) -> bool:
    """Whether it reads like "Anika van Dyke": several words, one of them only a name."""
    words = re.split("[ -]", plain_letters(name).lower())
    others = [word for word in words if word.isalpha() and word not in _DOUBTFUL_NAMES]
    return len(words) > 1 and any(len(word) > 2 and word not in accepted_words() for word in others)


def numbered(name: str, taken: Iterable[str]) -> str:
    """The name, or else "name (2)" or the next that is free."""
    others = set(taken)
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (shortened(name, MAX_NAME_LENGTH - len(ending)) + ending for ending in endings)
    return next(each for each in names if each not in others)
