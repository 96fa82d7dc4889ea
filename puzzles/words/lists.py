"""Reading a word list, from ten pasted spellings to a whole WORDS.TXT."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from puzzles.documents.files import MEGABYTE
from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.rudeness import is_rude, plain_letters
from puzzles.words.skipped import MASK, SkipLog, Skipped

MAX_LIST_BYTES = 4 * MEGABYTE
MAX_LIST_WORDS = 300_000
MAX_WORD_LENGTH = 45
_MAX_SEPARATORS = 2 * MAX_LIST_WORDS  # Counted first, so that a huge list is refused cheaply.

# Separators, bullets (Word's paste as private-use characters), and numbering such as "2)" or "b.".
_SEPARATOR = re.compile(
    r"[,;|/&\t•◦▪■□●○‣·☐☑✓✔➢►→、，\uf000-\uf0ff]|(?<!\S)\(?(?:\d{1,6}|[a-zA-Z](?=[.)]\s))[.):]"  # noqa: RUF001
)
_DECORATION = " \"'‘’“”«»*_-–—+>.!?()[]=~`#:"
_NOTE = re.compile(r"(?<=[^\W\d])(?:\s[-–—=]\s|:\s|\s\()")
_NUMBERED_TITLE = re.compile(
    r"\b(?:week|year|grade|term|class|unit|lesson|list|set|page|level|group) ?#?\d+(?![.)\d])", re.I
)
_TITLE_WORD = re.compile(r"\b(?:spellings?|words|list|vocabulary|homework|name|date)\b", re.I)
_COLUMN_HEADING = re.compile(r"\W*(?:Words?|Spellings?|spellings|Vocabulary|WORDS|SPELLINGS)\W*")
_SENTENCE = re.compile(r"[.!?]$|\b(?:the|these|your|for|to)\b")


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]
    skipped: tuple[Skipped, ...]


class _Entry(NamedTuple):
    line: int
    text: str


def read_word_list(
    text: str, vocabulary: Vocabulary = STANDARD, *, max_words: int = MAX_LIST_WORDS
) -> WordList:
    """The words in order, each once, in the letters a-z. They need not be in the dictionary."""
    if len(text) > MAX_LIST_BYTES:
        raise Refused(
            _("That list is too long. The limit is %(size)d KB.") % {"size": MAX_LIST_BYTES // 1024}
        )
    if sum(map(text.count, "\n,;\t ")) > _MAX_SEPARATORS:
        raise _too_many(max_words)
    log = SkipLog(vocabulary)
    words: dict[str, None] = {}
    for line, typed in _single_words(list(_entries(text, log)), log):
        word = plain_letters(typed).casefold().replace("æ", "ae").replace("œ", "oe")
        if fault := _fault(word):
            log.add(line, typed, fault)
        elif is_rude(word, vocabulary):
            log.add(line, MASK, _("That word is not allowed here."))
        else:
            words[word] = None
            if len(words) > max_words:
                raise _too_many(max_words)
    return WordList(tuple(words), log.report())


def _too_many(limit: int) -> Refused:
    return Refused(_("That list has too many words. The limit is %(limit)d.") % {"limit": limit})


def _fault(word: str) -> str | None:
    if not (word.isascii() and word.isalpha()):
        return _("A word can only have the letters A to Z.")
    if not 2 <= len(word) <= MAX_WORD_LENGTH:
        return _("A word needs from 2 to %(limit)d letters.") % {"limit": MAX_WORD_LENGTH}
    return None


def _entries(text: str, log: SkipLog) -> Iterator[_Entry]:
    """What stands between the separators, leaving out titles and notes."""
    lines = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1)]
    lines = [(number, line) for number, line in lines if line]
    for index, (number, line) in enumerate(lines):
        following = lines[index + 1][1] if index + 1 < len(lines) else ""
        title, rest = _split_title(line, following, is_first=index == 0)
        if title:
            log.add(number, title, _("It looks like a title."))
        if rest.isalpha():
            yield _Entry(number, rest)
            continue
        rest, note = _split_note(rest)
        if note:
            log.add(number, note, _("It looks like a note."))
        for part in _SEPARATOR.split(rest):
            if any(map(str.isalpha, part)):
                yield _Entry(number, part.strip())


def _split_title(line: str, following: str, *, is_first: bool) -> tuple[str, str]:
    """A line as its title and its words. Either may be empty."""
    is_underlined = len(following) > 2 and following[0] == "=" and not following.strip("=")
    if is_first and following and (_COLUMN_HEADING.fullmatch(line) or not following.strip("-=_")):
        return line, ""
    if line.isalpha() and not is_underlined:
        return "", line
    if (
        is_underlined
        or line.rstrip(',;\t"').endswith(":")
        or re.match(r"#+ ?[^\d\s]|//|sep=", line)
    ):
        return line, ""
    label, colon, rest = line.partition(":")
    if colon and (_NUMBERED_TITLE.search(label) or _TITLE_WORD.search(label) or "," in rest):
        is_field = re.fullmatch("name|date|class|teacher", label, re.I)
        return (line, "") if is_field else (label, rest.strip())
    is_phrase = " " in line and not _SEPARATOR.search(line.rstrip(",;"))
    if _NUMBERED_TITLE.search(line) or (
        is_first and following and is_phrase and _TITLE_WORD.search(line)
    ):
        return line, ""
    return "", line


def _split_note(line: str) -> tuple[str, str]:
    """Part "cat - a furry pet" into its word and its note, but leave "cat - dog - hen" whole."""
    head, *notes = _NOTE.split(line, maxsplit=2)
    if len(notes) != 1:
        return line, ""
    first, *others = _SEPARATOR.split(notes[0], maxsplit=1)
    return (line, "") if others and " " not in first else (head, notes[0].rstrip(")"))


def _single_words(entries: list[_Entry], log: SkipLog) -> Iterator[_Entry]:
    """Split at spaces too, unless the rest of the list shows that "ice cream" is one entry."""
    pieces = [_pieces(entry.text) for entry in entries]
    mostly_single = 2 * sum(len(words) == 1 for words in pieces) > len(pieces)
    for index, (entry, words) in enumerate(zip(entries, pieces, strict=True)):
        is_phrase = len(words) == 2 or (
            len(words) > 2 and (index == 0 or _SENTENCE.search(entry.text))
        )
        if mostly_single and is_phrase:
            log.add(*entry, _("It is more than one word. Put commas between words."))
        else:
            yield from (_Entry(entry.line, word) for word in words)


def _pieces(text: str) -> list[str]:
    if text.isalpha():
        return [text]
    pieces = (piece.strip(_DECORATION) for piece in text.split())
    return [piece for piece in pieces if any(map(str.isalpha, piece))]
