"""Lines like "mouse - mice" or "here - hear", where the second is no note but a word to learn."""

import re

from puzzles.documents.tables import most
from puzzles.words.cues import is_mistakable
from puzzles.words.grammar import is_one_word
from puzzles.words.languages import ENGLISH
from puzzles.words.reading.items import DERIVED, parts_of, split_note
from puzzles.words.reading.lines import Line
from puzzles.words.reading.naming import names_a_part
from puzzles.words.reading.phrases import PAIRED_TITLE
from puzzles.words.reading.titles import may_be_words, names_their_pattern

_LONGEST_PAIR = 200
_LINKED = re.compile(r"(\S+) (?:or|and) (\S+)")


def make_runs(lines: list[Line], language: str) -> None:
    """Where their title says so, or an English list has the habit."""
    is_under_title = False
    for line in lines:
        if not may_be_words(line):
            is_under_title = bool(PAIRED_TITLE.fullmatch(line.text))
        elif is_under_title:
            head, note = split_note(line.text[:_LONGEST_PAIR])
            if note and all(map(is_one_word, [head, *parts_of(note)])):
                _join(line, head, note)
    if language == ENGLISH:
        _join_forms(list(filter(may_be_words, lines)))


def _join_forms(lines: list[Line]) -> None:
    """In "copy → copied", the second alone is to learn."""
    split = ((line, *_halves(line.text[:_LONGEST_PAIR])) for line in lines)
    noted = [(line, head, note) for line, head, note in split if _may_be_pair(head, note)]
    runs = [[head, *parts_of(note)] for _line, head, note in noted]
    if not all(is_one_word(word) for run in runs for word in run):
        return
    if most(DERIVED.fullmatch(line.text) for line, _head, _note in noted):
        return
    # Some forms can't be told, such as "see - saw". A list of meanings would have none.
    forms = sum(all(is_mistakable(first, each, ENGLISH) for each in rest) for first, *rest in runs)
    if 3 * forms > len(runs):
        for line, head, note in noted:
            _join(line, head, note)


def _join(line: Line, head: str, note: str) -> None:
    line.text = f"{head}, {note}{line.text[_LONGEST_PAIR:]}"


def _halves(text: str) -> tuple[str, str]:
    return (found[1], found[2]) if (found := _LINKED.fullmatch(text)) else split_note(text)


def _may_be_pair(head: str, note: str) -> bool:
    return bool(parts_of(note)) and not (names_a_part(head) or names_their_pattern(head, note))
