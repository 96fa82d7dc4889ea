"""However groups' words are laid out, they are read as a title for each with its words below."""

import re
from collections.abc import Collection
from itertools import takewhile

from puzzles.documents.tables import Row
from puzzles.translation import gettext as _
from puzzles.words.grammar import is_one_word
from puzzles.words.reading.dates import says_when
from puzzles.words.reading.group_lines import names_apart
from puzzles.words.reading.groups import (
    SHORT_HEADING,
    groups_in,
    is_for_many,
    is_known,
    stands_out,
)
from puzzles.words.reading.headings import WORD_HEADING
from puzzles.words.reading.items import is_run, split_note
from puzzles.words.reading.naming import names_a_part, names_a_week
from puzzles.words.reading.phrases import ABOUT_A_LIST, BONUS, EVERYONE, FAREWELL, IN_ADDITION
from puzzles.words.reading.reference_wording import reference_in
from puzzles.words.reading.titles import LONGEST_TITLE, is_title, may_head_words

_MOST_ROWS = 400
_FEWEST_WORDS = 2  # Of a group.


def under_titles(rows: list[Row], known: Collection[str]) -> list[Row]:
    """It takes two groups to tell. Those that aren't `known` need small letters below them."""
    if len(rows) > _MOST_ROWS:
        return rows
    rows = names_apart(_in_one_column(rows, known), known)
    return _sharing_last_part(_with_titles(rows, known), known)


def _with_titles(rows: list[Row], known: Collection[str]) -> list[Row]:
    above_words = {
        (index, column): (cell, words)
        for index, row in enumerate(rows)
        for column, cell in enumerate(row.cells)
        if SHORT_HEADING.fullmatch(cell)
        and (words := _words_below(rows[index + 1 :][:3], column, known))
    }
    found = {at for at, each in above_words.items() if is_known(*each, known)}
    if found:
        many = (at for at, row in enumerate(rows) if is_for_many(row.cell(0)))
        found |= {(at, 0) for at in many if (at + 1, 0) not in found}
    adds = any(at in above_words and IN_ADDITION.search(above_words[at][0]) for at in found)
    if (len(found) < 2 and not adds) or _are_among_nouns(rows, found, known):
        found = {at for at, each in above_words.items() if stands_out(*each)}
        if len(found) < 2 or _has_words_above(rows, min(found)[0]):
            return rows
    if min(found) == (1, 0) and _is_bare_topic(rows[0].cell(0)):
        found.add((0, 0))
    found |= {(at, 0) for at, row in enumerate(rows) if EVERYONE.fullmatch(row.cell(0))}
    return [
        row._replace(
            cells=[_as_title(c) if (index, at) in found else c for at, c in enumerate(row.cells)]
        )
        for index, row in enumerate(rows)
    ]


def _is_bare_topic(text: str) -> bool:
    """A lone line above the groups is their topic. A date needs no mark to show it."""
    has_own_brackets = "(" in text and ABOUT_A_LIST.search(text)
    return bool(SHORT_HEADING.fullmatch(text)) and not (has_own_brackets or says_when(text))


def _sharing_last_part(rows: list[Row], known: Collection[str]) -> list[Row]:
    """Such as "Tricky words", which are for everyone if they come once, after a week's groups."""
    if not known:
        return rows
    kinds = "".join(_kind_of(row.cell(0), known) for row in rows)
    found = re.finditer(r"(?:^|w)\.*(?:g\.*){2,}(p)(?=[p.]*(?:w|$))", kinds)
    shared = set() if _has_columns(rows) else {each.start(1) for each in found}
    return [
        each
        for at, row in enumerate(rows)
        for each in ([Row(row.line, [_("Everyone") + ":"]), row] if at in shared else [row])
    ]


def _kind_of(text: str, known: Collection[str]) -> str:
    """The title of a group, everyone, a part or a week, as its first letter. Or else a dot."""
    head = split_note(text[:LONGEST_TITLE])[0].removesuffix(":")
    if is_title(text) and groups_in(head, known):
        return "g"
    if EVERYONE.fullmatch(head):
        return "e"
    if names_a_part(head) and not BONUS.fullmatch(head):  # A challenge may be the last group's.
        return "p"
    return "w" if names_a_week(head) else "."


def _words_below(rows: list[Row], column: int, known: Collection[str]) -> list[str]:
    if rows and reference_in(rows[0].cell(column), known):
        return [rows[0].cell(column).lower()]
    words = [word.strip() for row in rows for word in row.cell(column).split(",")][:_FEWEST_WORDS]
    return words if len(words) == _FEWEST_WORDS and all(words) else []


def _has_words_above(rows: list[Row], first: int) -> bool:
    """Then those with a capital are more likely two of them."""
    above = takewhile(lambda row: not EVERYONE.match(row.cell(0)), rows[:first])
    return any(cell[0].islower() for row in above for cell in row.filled)


def _are_among_nouns(rows: list[Row], found: set[tuple[int, int]], known: Collection[str]) -> bool:
    """As "Sonne" and "Mond" are after "Himmel", though two groups are called so."""
    above = takewhile(lambda row: not EVERYONE.match(row.cell(0)), rows[1 : min(found)[0]])
    has_nouns = any(_is_noun(row.cell(0)) for row in above)
    return has_nouns and all(rows[index].cells[column] in known for index, column in found)


def _is_noun(text: str) -> bool:
    return text.isalpha() and text.istitle() and not may_head_words(text)


def _as_title(cell: str) -> str:
    name, topic = split_note(cell)
    if is_title(name):
        return cell
    return f"{name} ({topic}):" if topic else f"{cell}:"


def _in_one_column(rows: list[Row], known: Collection[str]) -> list[Row]:
    """A table with a column for each group. What stands below it is for all of them."""
    top = next((index for index, row in enumerate(rows) if len(row.filled) > 1), len(rows))
    if top == len(rows) or any(row.is_hidden for row in rows):
        return rows
    if _has_week_in_corner(rows[top:]):
        title = Row(rows[top].line, rows[top].cells[:1])
        table = [row._replace(cells=row.cells[1:] or row.cells) for row in rows[top:]]
        flat = _in_one_column([*rows[:top], title, *table], known)
        return rows if _has_columns(flat) else flat
    heading, rest = rows[top], rows[top + 1 :]
    body = list(takewhile(lambda row: len(row.filled) > 1 or not _ends_table(row), rest))
    below, columns = rest[len(body) :], [at for at, cell in enumerate(heading.cells) if cell]
    headed = [(heading.cells[at], _words_below(body[:3], at, known)) for at in columns]
    if not all(
        words and (is_known(c, words, known) or stands_out(c, words)) for c, words in headed
    ):
        return rows
    if any(len(row.filled) != sum(bool(row.cell(at)) for at in columns) for row in body):
        return rows
    below = _in_one_column(below, known) if _has_columns(below) else for_everyone(below)
    cells = (Row(row.line, [row.cell(at)]) for at in columns for row in (heading, *body))
    flat = [*map(_packed, rows[:top]), *(row for row in cells if row.filled), *below]
    return rows if _has_columns(flat) else flat


def _has_week_in_corner(table: list[Row]) -> bool:
    """With at most the rows' numbers or "Words" below it."""
    (corner, *titles), below = table[0].cells, (r.cells[0] for r in table[1:] if len(r.cells) > 1)
    is_spare = all(not c or c.isdigit() or WORD_HEADING.fullmatch(c.lower()) for c in below)
    return names_a_week(corner) and not any(map(names_a_week, titles)) and is_spare


def _has_columns(rows: list[Row]) -> bool:
    return any(len(row.filled) > 1 for row in rows)


def _packed(row: Row) -> Row:
    return Row(row.line, row.filled)


def for_everyone(rows: list[Row]) -> list[Row]:
    """The preview shows the title that is put above any words here."""
    lines = [split_note("".join(row.filled)) for row in rows]
    has_words = any(is_run(rest) or (rest or head).islower() for head, rest in lines)
    needs_title = has_words and not EVERYONE.fullmatch(lines[0][0])
    return [*([Row(rows[0].line, [_("Everyone")])] if needs_title else []), *map(_packed, rows)]


def _ends_table(row: Row) -> bool:
    text = "".join(row.filled)
    is_phrase = text.count(" ") > 2 or (text[:1].isupper() and not is_one_word(text))
    is_label = ":" in text or is_title(text) or EVERYONE.fullmatch(text) or FAREWELL.fullmatch(text)
    return is_phrase or bool(is_label)
