"""Cutting text into rows and cells, and telling a table from lines that have commas."""

import re
from collections import Counter

from puzzles.documents.tables import (
    MAX_CELL_LENGTH,
    MAX_COLUMNS,
    MAX_ROWS,
    SEPARATORS,
    Row,
    lines_of,
    text_rows,
)
from puzzles.words.grammar import GERMAN, in_brackets
from puzzles.words.reading.dates import says_when
from puzzles.words.reading.headings import (
    ROWS_SAMPLED,
    find_heading,
)
from puzzles.words.reading.items import parts_of, split_note, unmarked
from puzzles.words.reading.lines import is_sentence
from puzzles.words.reading.phrases import GREETING, LEAD_IN, NUMBERED_TITLE
from puzzles.words.reading.titles import is_title, names_their_pattern

_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_MARKUP = re.compile(r"</?(?:b|i|u|p|em|strong|span|li|br)>|^```\w{0,20}", re.M)
_LONGEST_GRID = 5000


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
    joined = []
    for row in rows:
        pair = [cell for cell in row.filled if not cell.isdigit()]
        if len(pair) != 2 or not names_their_pattern(*pair):
            return rows
        joined.append(row._replace(cells=[": ".join(pair)]))
    return joined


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
