"""Telling a list's words from its titles, sentences and instructions, by the list as a whole."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, pairwise

from puzzles.documents.drafts import DraftRow
from puzzles.documents.tables import most
from puzzles.translation import gettext as _
from puzzles.words.dictionary import common_words
from puzzles.words.entries import ListEntry
from puzzles.words.reading.items import (
    BARE_ENDING,
    entries_in,
    loose_endings,
    parts_of,
    split_note,
    undecorated,
    unmarked,
)
from puzzles.words.reading.phrases import (
    COMMENT,
    DATED_TITLE,
    FAREWELL,
    FIELD,
    GREETING,
    HEADING,
    INSTRUCTION,
    KIND_OF_WORDS,
    LEAD_IN,
    LINKS,
    NUMBERED_TITLE,
    RUN_THEN_SENTENCE,
    SPACED_ENTRY,
    TITLE_WORD,
    TOPIC,
    TOPIC_LABEL,
    TOPIC_WORDS,
)

_LONGEST_TITLE = 200
_LINES_SAMPLED = 500
_LONGEST_MESSAGE = 500


@dataclass(slots=True)
class Line:
    number: int
    text: str
    note: str = ""
    spare: Sequence[str] = ()
    is_numbered: bool = False
    is_hidden: bool = False
    is_title: bool = False
    is_heading: bool = False
    is_stray: bool = False
    is_greeting: bool = False

    def row(self, written: str, note: str = "") -> DraftRow:
        return DraftRow(self.number, [written, note, *self.spare])

    def left_out(self, reason: str) -> DraftRow:
        return self.row(self.text, self.note).leave_out(reason)

    def title(self, text: str) -> DraftRow:
        return DraftRow(
            self.number, [text, self.note], False, _("It looks like a title."), is_title=True
        )


def is_title(text: str) -> bool:
    """Whether the text is a title wherever it stands. "shopping list" is not."""
    if len(text) > _LONGEST_TITLE:
        return False
    if text.rstrip(',;"').endswith(":") or COMMENT.match(text) or NUMBERED_TITLE.search(text):
        return True
    if KIND_OF_WORDS.fullmatch(text) or DATED_TITLE.match(text):
        return True
    is_phrase = " " in text and not text[0].islower() and len(parts_of(text)) == 1
    return is_phrase and bool(TITLE_WORD.search(text)) and not is_sentence(text)


def may_hold_words(title: str) -> bool:
    """Whether it has more than labels and one capitalised word, as "Autumn spellings" has.

    Only sense tells "Week 4 long vowels" from two words.
    """
    is_lead_in = title.endswith(":") and not NUMBERED_TITLE.search(title)
    if " " not in title or is_lead_in or HEADING.fullmatch(title):
        return False
    unlabelled = TITLE_WORD.sub("\n", NUMBERED_TITLE.sub("\n", title))
    opening, _label, rest = unlabelled.rpartition("\n")
    words = [word for word in opening.split() if word[0].isalpha()]
    words = [word for word in words if not word.endswith(("'s", "’s"))]  # "This week's spellings"
    return len(words) > 1 or any(map(str.islower, words)) or any(map(str.isalpha, rest))


def is_sentence(text: str) -> bool:
    if " " not in text or not text.rstrip("\"”’'»").endswith((".", "!", "?")):
        return False
    longest = max((len(part.split()) for part in parts_of(text)), default=0)
    return longest > 2 or (longest == 2 and not text[0].islower())


class Page:
    """A list's lines, and the habits that most of them share."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = [line for line in lines if line.text]
        if len(self.lines) == 1:
            self.lines = _unfolded(self.lines[0])
        dashed = [line.text for line in self.lines[:_LINES_SAMPLED] if line.text[0] in "-–"]
        has_bullets = not all(map(BARE_ENDING.fullmatch, dashed))  # Or else "-e" keeps its dash.
        for line in self.lines:
            is_bare = line.text.isalpha() or (not has_bullets and BARE_ENDING.fullmatch(line.text))
            if not is_bare and (bare := unmarked(line.text)) != line.text:
                line.is_numbered, line.text = True, bare
        self._mark_greetings()
        self._mark_titles()
        body = [line for line in self.lines[:_LINES_SAMPLED] if _may_be_words(line)]
        heads = [split_note(line.text[:1000]) for line in body]
        sentences = [is_sentence(head) for head, _note in heads]
        self.is_numbered = most(line.is_numbered for line in body)
        self.has_notes = most(note and not _is_run(note) for _head, note in heads) or any(
            note and head[:1].islower() for head, note in heads
        )
        self.is_of_sentences = len(body) > 1 and 3 * sum(sentences) > 2 * len(body)
        self.has_sentences_below = sum(not a and b for a, b in pairwise(sentences)) > max(
            1, len(body) // 3
        )
        self.has_single_words = most(
            " " not in part for head, _note in heads for part in parts_of(head)
        )
        runs = [head for (head, _note), is_one in zip(heads, sentences, strict=True) if not is_one]
        self.is_spaced = _is_spaced(
            [head for head in runs if not self._is_instruction(head)]
        ) and not any(line.note for line in body)

    def rows(self) -> Iterator[DraftRow]:
        """The rows of the preview: a word and its note, or what was left out and why."""
        waiting: DraftRow | None = None  # The next line may be its sentence.
        for line in self.lines:
            if waiting and self._is_note_of(waiting, line):
                waiting.cells[1] = line.text
                continue
            is_word = line.text.isalpha() and _may_be_words(line)
            for row in [line.row(line.text, line.note)] if is_word else self._rows_of(line):
                if waiting:
                    yield waiting
                waiting = row
        if waiting:
            yield waiting

    def _rows_of(self, line: Line) -> Iterator[DraftRow]:
        if line.is_hidden:
            yield line.left_out(_("It is hidden in the spreadsheet."))
        elif line.is_heading:
            yield line.left_out(_("These are the columns’ headings."))
        elif line.is_stray:
            yield line.left_out(_("It is outside the columns of words."))
        elif line.is_greeting:
            yield line.left_out(_("It looks like the start or end of a letter."))
        elif line.is_title:
            yield line.title(line.text)
        elif line.note and not any(map(str.isalpha, line.text)):
            yield line.left_out(_("This row has no word."))
        else:
            yield from self._rows_of_text(line)

    def _rows_of_text(self, line: Line) -> Iterator[DraftRow]:
        head, note = split_note(line.text)
        text = line.text
        if FIELD.match(text) and ("__" in text or not (self.has_notes and note)):
            yield line.left_out(_("It looks like a title."))
            return
        if note and self._is_label(head, note):
            yield line.title(head)
            text = note
        elif is_title(head if note else text) and not (line.is_numbered and self.is_numbered):
            yield line.title(text)
            return
        elif self.is_of_sentences and is_sentence(head):
            yield line.row(head, note or line.note)
            return
        elif not line.note and self._is_aside(line, head):
            yield line.left_out(_("It looks like a sentence, not a word to learn."))
            return
        is_spaced = self.is_spaced or (text == note and _is_spaced([note]))
        endings = loose_endings(text)
        for entry in entries_in(text):
            if ending := endings.get(entry.written):
                row = line.row(ending, entry.note)
                yield row.leave_out(_("It looks like an ending, not a word to learn."))
                continue
            for each in _split(entry) if is_spaced else [entry]:
                yield line.row(each.written, " ".join(filter(None, [each.note, line.note])))

    def _is_label(self, head: str, rest: str) -> bool:
        """Whether it heads the words on its line, as in "Animals: cat, dog"."""
        if is_title(head) or HEADING.fullmatch(head):
            return not is_sentence(rest) and (
                len(parts_of(rest)) > 1 or len(self.lines) == 1 or rest.islower()
            )
        return (len(self.lines) == 1 or not self.has_notes) and _is_run(rest) and not head.islower()

    def _is_aside(self, line: Line, head: str) -> bool:
        if line.is_numbered and self.is_numbered:
            return is_sentence(head) and len(head.split()) > 4
        if is_sentence(head) and (head.endswith(".") or len(head.split()) > 3):
            return True
        return (self.is_numbered and _is_prose(head)) or self._is_instruction(head)

    def _is_instruction(self, text: str) -> bool:
        return self.has_single_words and _is_prose(text) and bool(INSTRUCTION.search(text))

    def _is_note_of(self, row: DraftRow, line: Line) -> bool:
        if (
            " " not in line.text
            or not row.is_used
            or row.cells[1]
            or line.note
            or not _may_be_words(line)
        ):
            return False
        if self.is_of_sentences or not is_sentence(line.text):
            return False
        head, note = split_note(line.text)
        if note and not is_sentence(head) and len(head.split()) < 3:
            return False
        uses_word = re.search(rf"\b{re.escape(row.cells[0][:50])}\b", line.text, re.I)
        return self.has_sentences_below or bool(uses_word)

    def _mark_greetings(self) -> None:
        """Spellings often come home inside a letter to parents."""
        if len(self.lines) > 2 and GREETING.fullmatch(self.lines[0].text):
            ending = dropwhile(lambda line: not FAREWELL.fullmatch(line.text), self.lines[-3:])
            for line in (self.lines[0], *ending):
                line.is_greeting = True

    def _mark_titles(self) -> None:
        """Find the titles that only their place gives away."""
        lines = self.lines
        for index, (line, following) in enumerate(pairwise(lines)):
            rule = following.text
            if rule[:1] in "=-_" and len(rule) > 1 and not rule.strip("=-_"):
                line.is_title |= index == 0 or rule[0] == "="
        for index, line in enumerate(lines[:_LINES_SAMPLED]):
            line.is_title |= _names_topic(line, lines[index + 1 : index + 3])
        if len(lines) < 2:
            return
        starts = [
            0,
            *(i for i in range(1, len(lines)) if lines[i].number > lines[i - 1].number + 1),
        ]
        blocks = [lines[a : min(b, a + 20)] for a, b in pairwise([*starts, len(lines)][:100])]
        if len(blocks) > 1 and all(map(_has_own_title, blocks)):
            for block in blocks:
                block[0].is_title = True
        first, words = lines[0], lines[0].text.split()
        is_phrase = len(words) > 1 and words[0].lower() in common_words() and words[-1].islower()
        is_apart = not first.is_numbered and all(line.is_numbered for line in lines[1:20])
        is_apart |= len(words) > 1 and not first.note and all(line.note for line in lines[1:20])
        is_own = (is_phrase or (is_apart and len(lines) > 2)) and _has_own_title(lines[:20])
        is_heading = HEADING.fullmatch(first.text) and not (first.note or first.is_numbered)
        first.is_title |= bool(is_heading) or is_own


def _unfolded(line: Line) -> list[Line]:
    """A message typed in one line, as its lead-in, its words and what follows them."""
    text, before, after = line.text, "", ""
    if line.note or len(text) > _LONGEST_MESSAGE:
        return [line]
    if found := LEAD_IN.fullmatch(text):
        before, text = f"{found[1]}:", found[2]
    if (found := RUN_THEN_SENTENCE.fullmatch(text)) and (before or found[2]):
        text, after = found[1], found[2] or ""
    head, note = split_note(text)
    if not _is_run(note or text) or (note and not (is_title(head) or HEADING.fullmatch(head))):
        return [line]
    return [replace(line, text=each) for each in (before, text, after) if each]


def _is_prose(text: str) -> bool:
    return text[:1].isupper() and len(text.split()) > 2 and not _is_run(text, longest=1)


def _may_be_words(line: Line) -> bool:
    if line.is_title or line.is_heading or line.is_hidden or line.is_stray or line.is_greeting:
        return False
    if line.text.isalpha():
        return True
    is_other = FIELD.match(line.text) or (is_title(line.text) and not is_sentence(line.text))
    return not is_other and any(map(str.isalpha, line.text))


def _names_topic(line: Line, below: list[Line]) -> bool:
    """Whether it is like "Week 4: silent letters", whose words are on the lines below it."""
    if line.note or line.is_numbered or len(line.text) > _LONGEST_TITLE:
        return False
    head, rest = split_note(line.text)
    if not (rest and below and _may_be_words(below[0])):
        return False
    heads, notes = zip(*(split_note(each.text[:_LONGEST_TITLE]) for each in below), strict=True)
    if TOPIC_LABEL.fullmatch(head):
        return not any(notes)  # Or else it is a word with its meaning, like them.
    if not (is_title(head) or (HEADING.fullmatch(head) and not any(notes))):
        return False
    is_run = len(parts_of(heads[0])) > 1
    is_listed_below = is_run or (len(below) > 1 and len(heads[0].split()) < 3)
    words = rest.split()
    is_short = len(words) == 2 and not KIND_OF_WORDS.fullmatch(head)  # "Bonus words: ice cream".
    is_worded = is_short or not TOPIC_WORDS.isdisjoint(words)  # Unlike "cat dog hen".
    is_phrase = len(words) > 1 and len(parts_of(rest)) == 1 and is_worded
    return bool(TOPIC.search(rest)) or (is_phrase and is_listed_below)


def _has_own_title(block: list[Line]) -> bool:
    """Whether one short line with a capital stands above single words that have none."""
    first, *rest = block
    is_short = len(first.text) < 60 and len(parts_of(first.text)) == 1
    if not (is_short and first.text[:1].isupper()) or first.note or split_note(first.text)[1]:
        return False
    words = [part for line in rest for part in parts_of(split_note(line.text[:200])[0])]
    is_plain = all(word[0].islower() for word in words) and most(" " not in w for w in words)
    return len(words) > 1 and is_plain and not first.is_numbered


def _is_run(text: str, longest: int = 2) -> bool:
    parts = parts_of(text)
    is_short = all(len(part.split()) <= longest for part in parts)
    return len(parts) > 1 and is_short and most(" " not in part for part in parts)


def _is_spaced(texts: list[str]) -> bool:
    """Whether spaces part the words, as in "cat dog hen", and don't join them: "polar bear"."""
    parts = [re.sub(r"\(.*", "", part).split() for text in texts for part in parts_of(text)]
    runs = [words for words in parts if len(words) > 5 or LINKS.isdisjoint(map(str.lower, words))]
    if len(parts) == 1:
        return bool(runs) or len(parts[0]) > 3
    in_long_runs = sum(len(words) for words in runs if len(words) > 3)
    is_grid = len(runs) == len(parts) > 2 and all(len(words) > 2 for words in parts[:-1])
    return is_grid or 2 * in_long_runs > sum(map(len, parts)) > 5


def _split(entry: ListEntry) -> list[ListEntry]:
    if entry.note:
        return [entry]
    words = (
        " ".join(map(undecorated, each.split())) for each in SPACED_ENTRY.findall(entry.written)
    )
    return [ListEntry(word) for word in words if any(map(str.isalpha, word))]
