"""The names that people give to themselves, their classes and their boards."""

import unicodedata

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.rudeness import rude_words

MAX_NAME_LENGTH = 40


def clean_name(
    text: str, vocabulary: Vocabulary = STANDARD, *, max_length: int = MAX_NAME_LENGTH
) -> str:
    """The name with tidy spaces. An empty, overlong or rude one is refused."""
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    name = "".join(c for c in name if c.isprintable()).strip()
    if not name:
        raise Refused(_("Please type a name."))
    if len(name) > max_length:
        raise Refused(
            _("That name is too long. Use up to %(limit)d letters.") % {"limit": max_length}
        )
    if rude_words(name, vocabulary):
        raise Refused(_("That name can't be used here. Please choose another."))
    return name
