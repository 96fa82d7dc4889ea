"""Reading a word list, from ten pasted spellings to a whole WORDS.TXT."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from puzzles.files import MEGABYTE
from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.rudeness import plain_letters, rude_words
from puzzles.words.skipped import MASK, Skipped, excerpt

MAX_LIST_BYTES = 4 * MEGABYTE
MAX_LIST_WORDS = 300_000
MAX_WORD_LENGTH = 45


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]
    skipped: tuple[Skipped, ...]


def read_word_list(
    text: str, vocabulary: Vocabulary = STANDARD, *, max_words: int = MAX_LIST_WORDS
) -> WordList:
    words: dict[str, None] = {}
    skipped = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.rstrip().endswith(":"):
            shown = MASK if rude_words(line, vocabulary) else excerpt(line)
            skipped.append(Skipped(number, shown, _("It looks like a title.")))
            continue
        for word in _words(line):
            if vocabulary.blocks(word):
                skipped.append(Skipped(number, MASK, _("That word is not allowed here.")))
            elif re.fullmatch("[a-z]{2,45}", word):
                words[word] = None
    if len(words) > max_words:
        raise Refused(
            _("That list has too many words. The limit is %(limit)d.") % {"limit": max_words}
        )
    return WordList(tuple(words), tuple(skipped))


def _words(line: str) -> Iterator[str]:
    yield from re.findall(r"[^\W\d_]+", plain_letters(line).lower())
