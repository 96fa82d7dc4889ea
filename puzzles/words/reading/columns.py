"""Deciding what each column of a list is, from its heading and from all that is in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzles.documents.tables import (
    Row,
    most,
)
from puzzles.words.grammar import ENDING, in_brackets, is_grammar, without_article
from puzzles.words.reading.headings import (
    KIND_HEADING,
    LANGUAGE_HEADING,
    NOTE_HEADING,
    OTHER_HEADING,
    ROWS_SAMPLED,
    WORD_HEADING,
    find_heading,
    key_of,
)
from puzzles.words.reading.items import split_note, unmarked
from puzzles.words.reading.lines import Line, is_sentence
from puzzles.words.reading.translations import is_translation

NUMBERING = re.compile(r"[\W\d_]*|\(?(?:[a-z]|[ivx]{2,5})[.)]", re.I)
_GENDERS = [{"m", "f"}, {"m", "f", "n"}, {"m.", "f."}, {"m.", "f.", "n."}]


class Block(NamedTuple):
    """A column of words, with the column of their notes."""

    word: int
    note: int | None = None


class StrayRow(Row):
    """One that a plan has among its weeks, with no words."""


class Part(NamedTuple):
    """The cells that are read together, with the titles that they stand under."""

    titles: list[Line]
    rows: list[Row]
    blocks: list[Block]


@dataclass
class Layout:
    blocks: list[Block]
    spare: list[int] = field(default_factory=list)  # Filled columns that are neither.
    heading: Row | None = None
    runs_down: bool = False  # Whether one block is finished before the next begins.
    parts: list[Part] = field(default_factory=list)  # Only of a term's plan.


def layout_of(rows: list[Row]) -> Layout:
    heading = find_heading(rows)
    body = [row for row in rows if row.line > heading.line] if heading else rows
    body = body[:ROWS_SAMPLED]
    wide = [row for row in body if len(row.filled) > 1]
    narrow = [row for row in body if len(row.filled) == 1]
    if len(wide) > 1:  # What stands around a small table doesn't outnumber it.
        narrow = [row for row in narrow if not _is_prose(row.filled[0])]
    if not heading and len(wide) >= len(narrow):
        body = wide  # The others are titles, which would make a column of numbers look like words.
    width = max((len(row.cells) for row in rows), default=0)
    every = ([cell for row in body if (cell := row.cell(column))] for column in range(width))
    columns = {column: cells for column, cells in enumerate(every) if cells}
    texts = {column: cells for column, cells in columns.items() if not _is_numbering(cells)}
    keys = {column: key_of(heading.cell(column)) if heading else "" for column in texts}
    words, notes = _words_and_notes(texts, keys)
    blocks = []
    for word, following in zip(words, [*words[1:], width], strict=False):
        own = notes if len(words) == 1 else [note for note in notes if word < note < following]
        if not own and word == words[0] and word - 1 in _grammar(texts):
            own = [word - 1]
        blocks.append(Block(word, own[0] if own else None))
    spare = [column for column in texts if not any(column in block for block in blocks)]
    return Layout(blocks or [Block(0)], spare, heading, bool(heading) or _counts_down(columns))


def _words_and_notes(
    texts: dict[int, list[str]], keys: dict[int, str]
) -> tuple[list[int], list[int]]:
    def headed(pattern: re.Pattern[str]) -> list[int]:
        return [column for column, key in keys.items() if pattern.fullmatch(key)]

    prose = [column for column, cells in texts.items() if most(map(_is_prose, cells))]
    notes = headed(NOTE_HEADING) + headed(LANGUAGE_HEADING) + prose
    grammar = _grammar(texts)
    words = [column for column in headed(WORD_HEADING) if column not in grammar]
    if words:  # Beside several columns of words, one more is like them.
        unknown = [at for at in texts if len(words) > 1 and not OTHER_HEADING.fullmatch(keys[at])]
        words = sorted({*words, *({*unknown, *headed(KIND_HEADING)} - {*notes, *grammar})})
    words = words or headed(LANGUAGE_HEADING)[:1]
    # A column that says "noun" or "done" all the way down holds neither words nor their notes.
    varied = [column for column, cells in texts.items() if len(cells) < 3 or most(_firsts(cells))]
    if not words:
        words = [column for column in varied if column not in notes + grammar] or list(texts)[:1]
        if prose:  # Each column of sentences has one of words: the first since the last.
            firsts = {sum(note < word for note in prose): word for word in reversed(words)}
            words = sorted(firsts.values())[: len(prose)]
        elif len(words) == 2 and is_translation(*(texts[column] for column in words)):
            notes.insert(0, words.pop())
    others = [column for column in varied if not OTHER_HEADING.fullmatch(keys[column])]
    notes += others + grammar
    return words, [column for column in dict.fromkeys(notes) if column not in words]


def _grammar(texts: dict[int, list[str]]) -> list[int]:
    """The columns of endings or genders, and those of articles that stand before their nouns."""
    found = [
        column
        for column, cells in texts.items()
        if most(map(ENDING.fullmatch, cells)) or set(cells) in _GENDERS
    ]
    for column, cells in texts.items():
        nouns = zip(cells, texts.get(column + 1, ()), strict=False)
        fits = [without_article(f"{a} {b}") == b and not is_grammar(b) for a, b in nouns]
        if len(fits) > 1 and all(fits):
            found.append(column)
    return found


def _firsts(cells: list[str]) -> Iterator[bool]:
    """Whether each cell is the first of its kind."""
    return (cells.index(cell) == index for index, cell in enumerate(cells))


def _is_numbering(cells: list[str]) -> bool:
    is_lettered = len(cells) > 2 and "abcdefghijklmnopqrstuvwxyz".startswith("".join(cells).lower())
    is_roman = [cell.lower() for cell in cells[:3]] == ["i", "ii", "iii"]
    return is_lettered or is_roman or most(map(NUMBERING.fullmatch, cells))


def _counts_down(columns: dict[int, list[str]]) -> bool:
    """Whether the first column is numbered 1, 2, 3, and not 1, 3, 5."""
    first = next(iter(columns.values()), [])
    numbers = [int(found[0]) for cell in first[:2] if (found := re.match(r"\d{1,6}", cell))]
    return len(numbers) == 2 and numbers[1] == numbers[0] + 1


def _is_prose(cell: str) -> bool:
    head = split_note(unmarked(cell))[0]
    return is_sentence(cell) or len(in_brackets(head).partition(" (")[0].split()) > 2
