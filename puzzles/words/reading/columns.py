"""Deciding what each column of a list is, from its heading and from all that is in it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from puzzles.documents.tables import (
    MAX_CELL_LENGTH,
    MAX_COLUMNS,
    MAX_ROWS,
    SEPARATORS,
    Row,
    lines_of,
    most,
    text_rows,
)
from puzzles.words.cues import is_form_of
from puzzles.words.dictionary import accepted_words, common_words
from puzzles.words.grammar import ENDING, GERMAN, in_brackets, is_grammar, without_article
from puzzles.words.reading.dates import says_when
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
from puzzles.words.reading.items import parts_of, split_note, unmarked
from puzzles.words.reading.lines import Line, is_sentence
from puzzles.words.reading.phrases import FIELD, GREETING, LEAD_IN, NUMBERED_TITLE
from puzzles.words.reading.titles import is_title, names_their_pattern

_NUMBERING = re.compile(r"[\W\d_]*|\(?(?:[a-z]|[ivx]{2,5})[.)]", re.I)
_CONTRACTION = re.compile(r"(?:(?<!ca)(?<!wo)n['’]t|['’](?:s|t|d|m|ll|re|ve))\b")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_MARKUP = re.compile(r"</?(?:b|i|u|p|em|strong|span|li|br)>|^```\w{0,20}", re.M)
_LONGEST_GRID = 5000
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


def cut(text: str) -> list[Row]:
    """Text as rows: of several cells if it is a table, or else of one whole line each."""
    text = _MARKUP.sub("", _ODD_SPACE.sub(" ", text))
    text = _with_tabs_under_weeks(text) if len(text) < _LONGEST_GRID else text
    lines = lines_of(text)
    if len(lines) <= MAX_ROWS and max(map(len, lines), default=0) <= MAX_CELL_LENGTH:
        cuts = {mark: text_rows(text, mark) for mark in SEPARATORS if mark in text}
        for mark in sorted(cuts, key=lambda mark: not find_heading(cuts[mark])):
            rows = cuts[mark]
            if _is_table(rows, mark) and max(len(row.cells) for row in rows) < MAX_COLUMNS:
                return rows
    return [Row(number, [line]) for number, line in enumerate(map(str.strip, lines), 1) if line]


def with_patterns_joined(rows: list[Row]) -> list[Row]:
    """A table of "oi" beside "coin, join" is read as the line "oi: coin, join" is."""
    pairs = ([cell for cell in row.filled if not cell.isdigit()] for row in rows)
    if not all(len(pair) == 2 and names_their_pattern(*pair) for pair in pairs):
        return rows
    return [
        row._replace(cells=[": ".join(c for c in row.filled if not c.isdigit())]) for row in rows
    ]


def _with_tabs_under_weeks(text: str) -> str:
    """A grid that is copied from a PDF has only spaces between its columns."""
    lines = lines_of(text)
    for index, line in enumerate(lines[:ROWS_SAMPLED]):
        titles = NUMBERED_TITLE.findall(line)
        are_alike = len({title.split()[0] for title in titles}) == 1  # Unlike "Year 2 Week 5".
        if len(titles) > 1 and are_alike and " ".join(titles) == line.strip():
            rows = [each.split() for each in lines[index + 1 :] if each.strip()]
            if len(rows) > 1 and all(len(row) == len(titles) for row in rows):
                return "\n".join([*lines[:index], *map("\t".join, [titles, *rows])])
    return text


def _is_table(rows: list[Row], separator: str) -> bool:
    split = [row for row in rows if len(row.cells) > 1]
    if not split:
        return False
    if separator == "," and split[0] is rows[0] and _is_dated_title(rows):
        return False
    if separator == "\t" or find_heading(rows):
        return True
    # A comma after "because - weil" or "Animals: cat" belongs to that line, and makes no column.
    if any(split_note(unmarked(row.cells[0]))[1] for row in split if len(row.filled) > 1):
        return False
    # Nor does the comma of "Dear parents," or of "der Hund, -e".
    if GREETING.fullmatch(rows[0].cells[0]) or (
        separator == "," and any(map(_has_grammar, split[:ROWS_SAMPLED]))
    ):
        return False
    if separator == "," and any(map(_leads_in, split[:ROWS_SAMPLED])):
        return False
    width, count = Counter(len(row.cells) for row in split).most_common(1)[0]
    is_even = count > 1 and 3 * count >= 2 * len(rows)
    return is_even and not any(is_sentence(row.cells[0]) for row in split[1:width])


def _is_dated_title(rows: list[Row]) -> bool:
    """Whether the first is like "Spellings, 15 January", and unlike "Week 1,Week 2"."""
    return says_when(", ".join(rows[0].filled)) and not all(map(is_title, rows[0].filled))


def _leads_in(row: Row) -> bool:
    """Whether it is a sentence such as "This week's words are knee, knock and know."."""
    found = LEAD_IN.fullmatch(", ".join(row.filled)[:MAX_CELL_LENGTH])
    return found is not None and len(found[1]) < len(row.filled[0])


def _has_grammar(row: Row) -> bool:
    """Whether its commas only part a word from its grammar."""
    text = ", ".join(row.filled)
    read = in_brackets(text, GERMAN)
    return len(row.filled) > 1 and read != text and len(parts_of(split_note(read)[0])) == 1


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
        elif len(words) == 2 and _is_translation(*(texts[column] for column in words)):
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


def lines_in(rows: list[Row], layout: Layout) -> Iterator[Line]:
    """A line for each cell of words, in reading order, and for each row that is something else."""
    heading = layout.heading
    if heading:
        for row in rows:
            if row.line < heading.line:
                yield from _above_headings(row)
        rows = [row for row in rows if row.line > heading.line]
    elif layout.parts:
        first = layout.parts[0].rows[0].line
        yield from (line for row in rows if row.line < first for line in _above_headings(row))
    parts = layout.parts or _parts_by_column(rows, layout)
    if heading and (layout.parts or not parts[0].titles):
        yield _whole(heading, is_heading=True)
    is_plain = not heading and layout.blocks == [Block(0)] and not layout.spare
    for part in parts:
        yield from map(replace, part.titles)  # Copies, since a page marks its lines.
        is_first_pass = part.blocks[0] == layout.blocks[0]
        for row in part.rows:
            if is_plain and len(row.cells) == 1:  # A long list has no other kind.
                yield Line(row.line, row.cells[0], is_hidden=row.is_hidden)
            elif isinstance(row, StrayRow):
                yield from [Line(row.line, row.cells[0], is_stray=True)] * is_first_pass
            else:
                yield from _lines_of_row(row, part.blocks, layout)


def _parts_by_column(rows: list[Row], layout: Layout) -> list[Part]:
    heading, blocks = layout.heading, layout.blocks
    if heading and len(blocks) > 1 and all(map(is_title, heading.filled)):
        titles = (Line(heading.line, heading.cell(each.word), is_title=True) for each in blocks)
        return [Part([title], rows, [each]) for title, each in zip(titles, blocks, strict=True)]
    runs = [[each] for each in blocks] if layout.runs_down else [blocks]
    return [Part([], rows, each) for each in runs]


def _lines_of_row(row: Row, blocks: list[Block], layout: Layout) -> Iterator[Line]:
    is_repeated = layout.heading and row.cells == layout.heading.cells
    is_first_pass = blocks[0] == layout.blocks[0]
    if is_repeated or not any(row.cell(block.word) for block in layout.blocks):
        if is_first_pass:
            yield _whole(row, is_heading=bool(is_repeated))
        return
    is_numbered = len(row.cells) > 1 and row.cells[0][:1].isdigit()
    spare = [row.cell(column) for column in layout.spare]
    for block in blocks:
        if text := row.cell(block.word):
            yield Line(row.line, text, row.cell(block.note), spare, is_numbered, row.is_hidden)
        elif note := row.cell(block.note):
            yield Line(row.line, note, is_hidden=row.is_hidden, is_stray=True)
    if is_first_pass and len(row.cells) > 1:
        known = {*layout.spare, *(column for block in layout.blocks for column in block)}
        for column, cell in enumerate(row.cells):
            if column not in known and not _NUMBERING.fullmatch(cell) and len(cell) > 1:
                yield Line(row.line, cell, is_hidden=row.is_hidden, is_stray=True)


def _above_headings(row: Row) -> Iterator[Line]:
    """A title, but not "Name: ____" or an instruction, for which the list would be named."""
    cells = row.filled
    field = next((index for index, cell in enumerate(cells) if FIELD.match(cell)), 0)
    for part in filter(None, (cells[:field], cells[field:])):  # A title may have one beside it.
        line = _whole(row._replace(cells=part))
        line.is_stray = bool(FIELD.match(line.text)) or (
            is_sentence(line.text) and not says_when(line.text)
        )
        line.is_title = not line.is_stray
        if line.text or not field:
            yield line


def _whole(row: Row, *, is_heading: bool = False) -> Line:
    text = ", ".join(c for c in row.filled if says_when(c) or not _NUMBERING.fullmatch(c))
    return Line(row.line, text, is_hidden=row.is_hidden, is_heading=is_heading)


def _is_numbering(cells: list[str]) -> bool:
    is_lettered = len(cells) > 2 and "abcdefghijklmnopqrstuvwxyz".startswith("".join(cells).lower())
    is_roman = [cell.lower() for cell in cells[:3]] == ["i", "ii", "iii"]
    return is_lettered or is_roman or most(map(_NUMBERING.fullmatch, cells))


def _counts_down(columns: dict[int, list[str]]) -> bool:
    """Whether the first column is numbered 1, 2, 3, and not 1, 3, 5."""
    first = next(iter(columns.values()), [])
    numbers = [int(found[0]) for cell in first[:2] if (found := re.match(r"\d{1,6}", cell))]
    return len(numbers) == 2 and numbers[1] == numbers[0] + 1


def _is_prose(cell: str) -> bool:
    head = split_note(unmarked(cell))[0]
    return is_sentence(cell) or len(in_brackets(head).partition(" (")[0].split()) > 2


def _is_translation(left: list[str], right: list[str]) -> bool:
    """Whether one column is English and the other is not, or only the second has phrases."""
    pairs = zip(left, right, strict=False)
    if most(" " in b and is_form_of(unmarked(a), b, GERMAN) for a, b in pairs):
        return False
    has_phrases = [most(" " in unmarked(cell) for cell in cells) for cells in (left, right)]
    shares = [english_share(map(_not_as_a_name, cells)) for cells in (left, right)]
    english, other = (left, right) if shares[0] > shares[1] else (right, left)
    differ = abs(shares[0] - shares[1]) >= 0.5 and not _is_german(english, other)
    return has_phrases == [False, True] or differ


def _is_german(english: list[str], other: list[str]) -> bool:
    """Whether a column only looks English, as the German Hand, Arm and warm do."""
    cells = [unmarked(cell) for cell in english + other]
    rest = [cell for cell in cells if not set(cell.lower().split()) <= accepted_words(GERMAN)]
    # Meanings such as "hat" and "art" are German words too, but have no noun's capital among them.
    are_meanings = english_share(english) == 1 and all(map(str.islower, english))
    return 2 * len(rest) < len(cells) and not (english_share(rest) or are_meanings)


def _not_as_a_name(cell: str) -> str:
    """A German noun's capital makes it look like one."""
    return cell.lower() if cell.istitle() and cell.lower() in common_words(GERMAN) else cell


def english_share(texts: Iterable[str]) -> float:
    """How many of the texts are English. A name or a single letter says nothing either way."""
    known = []
    for text in texts:
        words = re.findall(r"[^\W\d_]{2,}", _CONTRACTION.sub("", text).lower())
        is_known = set(words) <= accepted_words()
        if words and (is_known or not (text.isascii() and text.istitle() and len(words) == 1)):
            known.append(is_known)
    return sum(known) / len(known) if known else 0
