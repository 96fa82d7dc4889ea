"""Telling a list's words from what stands around them, by the list as a whole."""

import re
from collections.abc import Iterator
from itertools import pairwise

from puzzles.documents.drafts import DraftRow
from puzzles.documents.tables import most
from puzzles.translation import gettext as _
from puzzles.words.grammar import ENDING, is_one_word, joined, without_article
from puzzles.words.reading import pairs, spacing
from puzzles.words.reading.breaks import mark_breaks
from puzzles.words.reading.dates import mark_dates
from puzzles.words.reading.items import (
    entries_in,
    is_loose_run,
    is_run,
    own_notes,
    parts_of,
    split_note,
    unmarked,
    with_grammar_in_brackets,
)
from puzzles.words.reading.labels import small_labels
from puzzles.words.reading.letters import mark_greetings, mark_other_homework
from puzzles.words.reading.lines import LINES_SAMPLED, Line, is_sentence
from puzzles.words.reading.messages import unfolded
from puzzles.words.reading.naming import names_a_part, names_a_week
from puzzles.words.reading.phrases import (
    ABOUT_LETTERS,
    ADDRESS,
    ADVICE,
    BONUS,
    FIELD,
    FOOTNOTE,
    FOR_WHOM,
    GROUP_NAME,
    HOW_MANY,
    INSTRUCTION,
    KIND_OF_WORDS,
    SPELLING,
    SURE_LABEL,
    TOPIC_WORDS,
    WAYS_TO_PRACTISE,
    WORDED_NUMBER,
)
from puzzles.words.reading.places import mark_titles
from puzzles.words.reading.titles import (
    is_title,
    may_be_words,
    may_head_words,
    names_their_pattern,
)


class Page:
    """A list's lines, and the habits that most of them share."""

    def __init__(self, lines: list[Line], language: str) -> None:
        self.language = language
        lines = [line for line in lines if line.text]
        for line in lines[:LINES_SAMPLED]:
            line.text = spacing.with_commas(line.text, is_alone=len(lines) == 1)
        self.lines = unfolded(lines)
        if _ends_in_footnote(self.lines):
            self.lines[-1].is_footnote = True
        dashed = [line.text for line in self.lines[:LINES_SAMPLED] if line.text[0] in "-–"]
        has_bullets = not all(map(ENDING.fullmatch, dashed))  # Or else "-e" keeps its dash.
        _drop_worded_numbers(self.lines[:LINES_SAMPLED])
        mark_dates(self.lines)
        mark_breaks(self.lines)
        for line in self.lines:
            line.text = _with_ruled_line(line.text)
            is_bare = line.text.isalpha() or (not has_bullets and ENDING.fullmatch(line.text))
            bare = line.text if is_bare else unmarked(line.text)
            if bare != line.text and not _keeps_its_number(line):
                line.is_numbered, line.text = True, bare
        mark_greetings(self.lines)
        mark_other_homework(self.lines)
        mark_titles(self.lines)
        for line in self.lines:
            text = with_grammar_in_brackets(line.text, language)
            if text != line.text and may_be_words(line):
                line.text = text
        body = [line for line in self.lines[:LINES_SAMPLED] if may_be_words(line)]
        if len(self.lines) <= LINES_SAMPLED:
            pairs.make_runs(self.lines, language)
        texts = [line.text[:1000] for line in body]
        heads = list(map(split_note, texts))
        sentences = [is_sentence(head) for head, _note in heads]
        self.is_numbered = most(line.is_numbered for line in body)
        weeks = sum(names_a_week(line.text) for line in self.lines[:LINES_SAMPLED])
        self.small_labels = small_labels(texts, heads, weeks)
        small = [head for head, note in heads if note and head[:1].islower()]
        self.has_notes = most(note and not _lists_words(head, note) for head, note in heads) or any(
            head not in self.small_labels for head in small
        )
        self.has_notes |= _are_synonyms(heads)
        self.has_named_parts = any(
            names_a_part(head) and (len(parts_of(note)) > 1 or _is_spaced_run(note))
            for head, note in heads
        )
        self.is_of_sentences = len(body) > 1 and 3 * sum(sentences) > 2 * len(body)
        self.has_sentences_below = sum(not a and b for a, b in pairwise(sentences)) > max(
            1, len(body) // 3
        )
        self.has_single_words = most(
            " " not in part.partition(" (")[0] for head, _note in heads for part in parts_of(head)
        )
        runs = [
            note if len(parts_of(note)) > 1 and self._is_label(head, note) else head
            for (head, note), is_one in zip(heads, sentences, strict=True)
            if not is_one
        ]
        self.is_spaced = spacing.is_spaced(
            [head for head in runs if not self._is_instruction(head)]
        ) and not any(line.note for line in body)

    def rows(self) -> Iterator[DraftRow]:
        """The rows of the preview: a word and its note, or what was left out and why."""
        waiting: DraftRow | None = None  # The next line may be its sentence.
        for line in self.lines:
            if waiting and self._is_note_of(waiting, line):
                waiting.cells[1] = line.text
                continue
            is_word = line.text.isalpha() and may_be_words(line)
            for row in [line.row(line.text, line.note)] if is_word else self._rows_of(line):
                if waiting:
                    yield waiting
                waiting = row
        if waiting:
            yield waiting

    def _rows_of(self, line: Line) -> Iterator[DraftRow]:
        if reason := line.why_aside():
            yield line.left_out(reason)
        elif line.is_title:
            yield line.title(line.text)
        elif line.note and not any(map(str.isalpha, line.text)):
            yield line.left_out(_("This row has no word."))
        elif self._is_advice(line):
            yield line.left_out(_("It looks like a sentence, not a word to learn."))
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
            text = note = with_grammar_in_brackets(note, self.language)
        elif is_title(head if note else text) and not (line.is_numbered and self.is_numbered):
            yield line.title(text)
            return
        elif self.is_of_sentences and is_sentence(head):
            yield line.row(head, note or line.note)
            return
        elif not line.note and self._is_aside(line, head):
            yield line.left_out(_("It looks like a sentence, not a word to learn."))
            return
        is_spaced = self.is_spaced or (text == note and spacing.is_spaced([note]))
        if text != note and any(map(str.isalpha, note)) and not any(map(str.isalpha, head)):
            yield line.left_out(_("It could not be read as words."))  # As in "[18:42] because".
        for entry in entries_in(text, self.language):
            for each in spacing.split_at_spaces(entry) if is_spaced else [entry]:
                row = line.row(each.written, joined(each.note, line.note))
                if ENDING.fullmatch(each.written):
                    row.leave_out(_("It looks like an ending, not a word to learn."))
                yield row

    def _is_label(self, head: str, rest: str) -> bool:
        """Whether it heads the words on its line, as in "Animals: cat, dog"."""
        is_part = BONUS.fullmatch(head) or (" " in head and names_a_part(head))
        if is_part and is_one_word(rest.removesuffix(".")) and not self.has_notes:
            return True
        if head.isupper() and SURE_LABEL.fullmatch(head) and is_run(rest):
            return True
        if head in self.small_labels or names_their_pattern(head, rest):
            return True
        if self.has_named_parts and names_a_part(head) and not is_sentence(rest):
            return True
        if may_head_words(head):
            return not is_sentence(rest) and (
                len(parts_of(rest)) > 1 or len(self.lines) == 1 or rest.islower()
            )
        own = own_notes(f"{head} - {rest}"[:1000])
        if own and not split_note(own[0][1])[1]:  # "der Fuß - die Füße, die Hand - die Hände".
            return False
        may_be_label = len(self.lines) == 1 or not self.has_notes
        is_words = head.islower() or (head[:1].islower() and is_run(head))
        return may_be_label and _lists_words(head, rest) and not is_words

    def _is_advice(self, line: Line) -> bool:
        """Whether it is like "Tip: say it slowly". Among meanings, it would be one more."""
        if HOW_MANY.fullmatch(line.text) or ABOUT_LETTERS.fullmatch(line.text):
            return True
        if self.has_notes or not (found := ADVICE.match(line.text)):
            return False
        rest = line.text[found.end() :][:200]
        return bool(WAYS_TO_PRACTISE.match(rest)) or (rest.count(" ") > 1 and not is_run(rest))

    def _is_aside(self, line: Line, head: str) -> bool:
        if SPELLING.match(line.text) and is_sentence(line.text) and not self.has_notes:
            return True
        if ADDRESS.search(head) and len(head.split()) == 1:
            return True
        if line.is_numbered and self.is_numbered:
            return is_sentence(head) and len(head.split()) > 4
        if is_sentence(head) and (head.endswith(".") or len(head.split()) > 3):
            return True
        return (self.is_numbered and _is_prose(head)) or self._is_instruction(head)

    def _is_instruction(self, text: str) -> bool:
        return self.has_single_words and _is_prose(text) and bool(INSTRUCTION.search(text))

    def _is_note_of(self, row: DraftRow, line: Line) -> bool:
        if self.is_of_sentences or not row.is_used or row.cells[1] or line.note:
            return False
        if not (is_sentence(line.text) and may_be_words(line)):
            return False
        head, note = split_note(line.text)
        if note and not is_sentence(head) and len(head.split()) < 3:
            return False
        uses_word = re.search(rf"\b{re.escape(row.cells[0][:50])}\b", line.text, re.I)
        return self.has_sentences_below or bool(uses_word)


def _drop_worded_numbers(lines: list[Line]) -> None:
    """Line after line like "Word 1: cat" is a numbered list, and no title."""
    found = [(line, each) for line in lines if (each := WORDED_NUMBER.fullmatch(line.text))]
    for line, each in found if len(found) > 1 else []:
        line.is_numbered, line.text = True, each[1]


def _keeps_its_number(line: Line) -> bool:
    """As "12. Woche" does, with or without its words after it."""
    if line.is_title or "oche" not in line.text:
        return line.is_title
    head, rest = split_note(line.text[:1000])
    return names_a_week(head) and len(parts_of(rest)) > 2


def _with_ruled_line(text: str) -> str:
    """Dots or dashes after a word are read as a ruled line. After more, they are a gap."""
    bare = text.rstrip(" .…-")
    dots = text[len(bare) :].replace("…", "...").replace("-", ".")
    has_dash = text.startswith(" - ", len(bare))
    is_ruled = bare and "....." in dots and (is_one_word(bare) or bare.endswith(":") or has_dash)
    return f"{bare} ____" if is_ruled else text


def _ends_in_footnote(lines: list[Line]) -> bool:
    """Whether the last line tells what a star on some words means. Stars may be bullets too."""
    if len(lines) < 2 or not (found := FOOTNOTE.fullmatch(lines[-1].text)):
        return False
    above = [line.text for line in lines[:-1][:LINES_SAMPLED]]
    if any(re.match(r"[^*]*\w ?\*+(?![\w*])", text) for text in above):
        return True
    said = found[1][:1].upper() + found[1][1:]
    is_key = said.startswith("=") or KIND_OF_WORDS.fullmatch(said) or BONUS.fullmatch(said)
    is_key = is_key or FOR_WHOM.fullmatch(said.removeprefix("Nur "))
    return bool(is_key) and any("*" in text for text in above)


def _is_spaced_run(text: str) -> bool:
    words = text.split()
    return len(words) > 2 and all(map(str.isalpha, words)) and TOPIC_WORDS.isdisjoint(words)


def _lists_words(head: str, rest: str) -> bool:
    """After a group's name they may be phrases: "Pets: cat, guinea pig, stick insect"."""
    parts = parts_of(rest)
    are_short = len(parts) > 2 and all(len(part.split()) <= 2 for part in parts)
    are_many = len(parts) > 3 and head[:1].isupper() and is_loose_run(rest)
    return is_run(rest) or are_many or (are_short and bool(GROUP_NAME.fullmatch(head)))


def _are_synonyms(heads: list[tuple[str, str]]) -> bool:
    """Like "Predator: hunter, meat eater" on every line. A label would head more words."""
    notes = [parts_of(note) for _head, note in heads]
    if len(heads) < 3 or not all(head.isalpha() and note for head, note in heads):
        return False
    are_labels = most(GROUP_NAME.fullmatch(head) or names_a_part(head) for head, _note in heads)
    # A noun's synonyms would have no article that it lacks.
    are_labels |= most(without_article(each) != each for note in notes for each in note)
    return not are_labels and max(map(len, notes)) <= 3


def _is_prose(text: str) -> bool:
    return text[:1].isupper() and len(text.split()) > 2 and not is_run(text, longest=1)
