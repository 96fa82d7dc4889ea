"""What a list can hold, and the entries that a table of words and notes comes to."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from puzzles.documents.drafts import Draft, DraftRow
from puzzles.translation import gettext as _
from puzzles.words.dictionary import Vocabulary, accepted_words
from puzzles.words.entries import APOSTROPHES, HYPHENS, Entries, ListEntry, letters_of, plain_marks
from puzzles.words.grammar import GERMAN
from puzzles.words.languages import DAYS_AND_MONTHS, ENGLISH, FAMILIAR_NAMES, FESTIVALS
from puzzles.words.reading.capitals import lacks_capital, needs_no_capital
from puzzles.words.reading.items import is_run, parts_of
from puzzles.words.rudeness import is_rude, plain_letters

WORD, NOTE = "word", "note"  # The roles of a list's columns.
MAX_WORD_LENGTH = 45
MAX_NOTE_LENGTH = 300
SHORTEST_HEAD, SHORTEST_TAIL = 3, 4  # Of a compound. Shorter words turn up in typos by chance.

_LETTERS = "a-zA-ZÀ-ÖØ-öø-\u024f\u0259\u1e00-\u1fbc\u1fc2-\u1ffc\u0386\u0388-\u0481\u048a-\u052f"
_WRITTEN = re.compile(rf"[{_LETTERS}\u0300-\u036f{APOSTROPHES}{re.escape(HYPHENS)} .,!?¿¡·]+")
# The dictionary has no contractions, but those of "not" are few enough to name.
_WRONG_NOT = re.compile(
    "(?!(?:ai|are|ca|could|dare|did|do|does|had|has|have|is|might|must|need|ought|sha|should|was"
    "|were|wo|would)n['’]t)[a-z]+(?:n['’]t|['’]nt)",
    re.I,
)
_DASH = re.compile(" [-–—] ")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
# Copying from a PDF gives "ﬁ" for "fi", and some keyboards give full-width letters.
_FANCY_LETTERS = re.compile("[\ufb00-\ufb06\uff21-\uff5a]")


def tidy(text: str) -> str:
    """The text as it looks: without invisible characters, and each accent joined to its letter."""
    if text.isascii() and text.isalpha():
        return text
    text = _INVISIBLE.sub("", text)
    if not text.isascii():
        text = _FANCY_LETTERS.sub(lambda letter: unicodedata.normalize("NFKC", letter[0]), text)
        text = unicodedata.normalize("NFC", text)
    return " ".join(text.split())


def has_rude_word(text: str, vocabulary: Vocabulary) -> bool:
    """Each word is judged alone, since "my pen is red" is a fair sentence."""
    if text.isascii() and text.isalpha():
        return is_rude(text.lower(), vocabulary)
    if ListEntry(text).is_blocked(vocabulary):
        return True
    plain = plain_letters(text) if vocabulary.language == ENGLISH else text
    return any(is_rude(word, vocabulary) for word in re.findall(r"[^\W\d_]+", plain.lower()))


def word_fault(written: str, vocabulary: Vocabulary) -> str:
    is_plain = written.isascii() and written.isalpha() and len(written) <= MAX_WORD_LENGTH
    if is_plain and not is_rude(written.lower(), vocabulary):
        return ""  # Nearly every word of a long list.
    letters = len(letters_of(written[: 3 * MAX_WORD_LENGTH]))
    if letters > MAX_WORD_LENGTH or len(written) > 2 * MAX_WORD_LENGTH:
        return _("A word can have up to %(limit)d letters.") % {"limit": MAX_WORD_LENGTH}
    if not (letters and _WRITTEN.fullmatch(written)):
        return _("A word can only have Latin, Greek or Cyrillic letters, apostrophes and hyphens.")
    return _("That word is not allowed here.") if has_rude_word(written, vocabulary) else ""


def note_fault(note: str, vocabulary: Vocabulary) -> str:
    if len(note) > MAX_NOTE_LENGTH:
        return _("A note can have up to %(limit)d characters.") % {"limit": MAX_NOTE_LENGTH}
    if note and has_rude_word(note, vocabulary):
        return _("That note has a word that is not allowed here.")
    return ""


def likely_typos(entries: Entries, vocabulary: Vocabulary) -> list[str]:
    """Words that the dictionary lacks. It has no names or phrases, and in English no accents."""
    if not accepted_words(entries.language):
        return []
    vocabulary = vocabulary.in_language(entries.language)
    written = [entry.written for entry in entries.entries]
    if entries.language == GERMAN:  # Its nouns have a capital, and often their article.
        last = {each: each.rpartition(" ")[2].lower() for each in written}
        plain = (each for each in written if last[each].isalpha() and len(last[each]) > 1)
        return [each for each in plain if not is_a_word(last[each], vocabulary) or _is_small(each)]
    words = [
        word
        for word in written
        if word.isalpha() and len(word) > 1 and (word.isascii() or entries.language != ENGLISH)
        if not (word.capitalize() in FAMILIAR_NAMES and word[0].isupper())
        if not lacks_capital(word, entries.language)
    ]
    unknown = [word for word in words if not vocabulary.accepts(word.lower())]
    # Where ordinary words all have a capital, a capital marks no name.
    is_small = any(map(str.islower, words))
    has_idle_capitals = any(needs_no_capital(word, entries.language) for word in words[1:])
    has_names = (is_small and not has_idle_capitals) or 2 * len(unknown) > len(words)

    def is_a_name(word: str) -> bool:
        # A phone gives the first word a capital.
        return not ((is_small and word == written[0]) or _is_like_a_date(word))

    typos = {word for word in unknown if word.islower() or not (has_names and is_a_name(word))}
    return [word for word in written if word in typos or _WRONG_NOT.fullmatch(word)]


def _is_like_a_date(word: str) -> bool:
    alike = get_close_matches(word, DAYS_AND_MONTHS, 1, 0.75) or get_close_matches(
        word, FESTIVALS, 1, 0.85
    )
    return len(word) > SHORTEST_TAIL and bool(alike)


def _is_small(written: str) -> bool:
    """As "die schule" is."""
    article, _space, noun = written.partition(" ")
    return article.lower() in {"der", "die", "das"} and noun.isalpha() and noun.islower()


def _lacks_an_h(word: str, vocabulary: Vocabulary) -> bool:
    """Without its silent letter, "Weihnachten" would pass as "Wein" and "achten"."""
    return any(vocabulary.accepts(f"{word[:at]}h{word[at:]}") for at in range(1, len(word)))


def is_a_word(word: str, vocabulary: Vocabulary) -> bool:
    """No dictionary has every German compound, such as "Advent-s-kranz" or "Oster-nest"."""
    places = range(SHORTEST_HEAD, len(word) - SHORTEST_TAIL + 1)
    halves = ((word[:at], word[at:]) for at in places if vocabulary.language == GERMAN)
    is_compound = any(
        vocabulary.accepts(tail)
        and any(map(vocabulary.accepts, (head, head.removesuffix("s"), f"{head}n", f"{head}en")))
        for head, tail in halves
    )
    return vocabulary.accepts(word) or (is_compound and not _lacks_an_h(word, vocabulary))


def sameness(written: str) -> str:
    """What two entries share when one repeats the other. "Polish" and "polish" are two words."""
    return plain_marks(written)


def entries_of(draft: Draft, rows: Iterable[DraftRow]) -> Iterator[tuple[DraftRow, ListEntry]]:
    """An entry for each filled cell of words. A note belongs to the nearest word on its left."""
    words = draft.columns(WORD)
    notes: dict[int, list[int]] = {word: [] for word in words}
    for column in draft.columns(NOTE) if words else ():
        notes[max((word for word in words if word < column), default=words[0])].append(column)
    for row in rows:
        for word, own in notes.items():
            if written := row.cells[word]:
                note = ""
                for column in own:
                    note = f"{note} {row.cells[column]}".strip()
                # A column of notes that is made one of words may hold a run of them.
                is_several = _DASH.search(written) or (written.count(",") > 1 and is_run(written))
                for each in parts_of(written) if is_several else [written]:
                    yield row, ListEntry(each, note)


def collected(draft: Draft, rows: Iterable[DraftRow], language: str) -> Entries:
    """The rows' entries. One that two groups' lists share is there once."""
    found: dict[str, ListEntry] = {}
    for _row, entry in entries_of(draft, rows):
        found.setdefault(sameness(entry.written), entry)
    return Entries(tuple(found.values()), language)
