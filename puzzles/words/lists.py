"""A list as bare words in the letters a to z, which is all that an English board can spell."""

from dataclasses import dataclass

from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.reading import MAX_LIST_BYTES, MAX_LIST_WORDS, read_list
from puzzles.words.reading.checking import MAX_WORD_LENGTH, entries_of
from puzzles.words.rudeness import plain_letters
from puzzles.words.skipped import Skipped

__all__ = ["MAX_LIST_BYTES", "MAX_LIST_WORDS", "MAX_WORD_LENGTH", "WordList", "read_word_list"]


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]
    skipped: tuple[Skipped, ...]


def read_word_list(
    text: str,
    vocabulary: Vocabulary = STANDARD,
    *,
    max_words: int = MAX_LIST_WORDS,
    keeps_accents: bool = False,
) -> WordList:
    """The words in order, each once. `read_list` keeps their capitals, marks and notes too."""
    reading = read_list(text, vocabulary, max_words=max_words)
    draft, log = reading.draft, reading.skip_log()
    words: dict[str, None] = {}
    for row, entry in entries_of(draft, draft.used):
        is_kept = keeps_accents and entry.written.isalpha()
        word = entry.letters if is_kept else _in_english_letters(entry.written)
        if fault := _length_fault(word) if is_kept else _fault(word):
            log.add(row.line, entry.written, fault)
        else:
            words[word] = None
        if entry.note:
            log.add(row.line, entry.note, _("It looks like a note."))
    return WordList(tuple(words), log.report())


def _in_english_letters(word: str) -> str:
    return plain_letters(word).casefold().replace("æ", "ae").replace("œ", "oe")


def _fault(word: str) -> str | None:
    if " " in word:
        return _("It is more than one word. Put commas between words.")
    if not (word.isascii() and word.isalpha()):
        return _("A word can only have the letters A to Z.")
    return _length_fault(word)


def _length_fault(word: str) -> str | None:
    if not 2 <= len(word) <= MAX_WORD_LENGTH:
        return _("A word needs from 2 to %(limit)d letters.") % {"limit": MAX_WORD_LENGTH}
    return None
