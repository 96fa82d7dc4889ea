"""One list whose words are marked with their groups, by ticks, notes or stars."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import pairwise

from puzzles.documents.tables import Row
from puzzles.words.grammar import is_one_word, without_article
from puzzles.words.reading.group_lines import names_groups
from puzzles.words.reading.items import is_run, parts_of, split_note
from puzzles.words.reading.naming import names_a_part, names_a_week, tells_time
from puzzles.words.reading.phrases import EVERYONE, EXCEPT, FOOTNOTE, IN_ADDITION
from puzzles.words.reading.titles import is_title

_MOST_ROWS = 400
_TICK = re.compile(r"[xXyY✓✔√☑✅]|[Yy]es|[Jj]a|TRUE|WAHR")
_NO_TICK = re.compile(r"[-–nN]?|[Nn]o|[Nn]ein|FALSE|FALSCH")
_NOTED = re.compile(r"([^(),:]{1,60}?) (?:\(([^()]{1,80})\)|[-–] ([^():]{1,80}))")
_STAR = re.compile(r"(?<=\w) ?\*(?![\w*])")
_CLOSING = re.compile(r"[A-Z][^\s,]*(?: [^\s,()]+){2,}")  # "Test on Friday".


def under_their_groups(rows: list[Row], known: Collection[str]) -> list[Row]:
    """With each group's words below its name, as other lists have them."""
    if not known or len(rows) > _MOST_ROWS or any(row.is_hidden for row in rows):
        return rows
    if any(len(row.filled) > 1 for row in rows):
        return _by_ticks(rows, known) or rows
    return [row for week in _weeks(rows) for row in _by_notes(week, known)]


def _by_ticks(rows: list[Row], known: Collection[str]) -> list[Row]:
    """Empty unless a column for each group has ticks, and every row has one."""
    top = next((at for at, row in enumerate(rows) if len(row.filled) > 2), len(rows) - 1)
    heading, body = rows[top : top + 1], [row for row in rows[top + 1 :] if row.filled]
    cells = heading[0].cells if body else []
    columns = [at for at, cell in enumerate(cells) if cell and names_groups(cell, known)]
    marks = [[row.cell(at) for at in columns] for row in body]
    are_marks = all(_TICK.fullmatch(m) or _NO_TICK.fullmatch(m) for each in marks for m in each)
    if not (columns and are_marks and all(any(map(_TICK.fullmatch, each)) for each in marks)):
        return []
    found = rows[:top]
    for column in columns:
        found.append(Row(heading[0].line, [f"{cells[column]}:"]))
        found += [
            Row(row.line, [cell for at, cell in enumerate(row.cells) if at not in columns])
            for row in body
            if _TICK.fullmatch(row.cell(column))
        ]
    return found


def _weeks(rows: list[Row]) -> list[list[Row]]:
    starts = [at for at, row in enumerate(rows) if at and names_a_week(_text(row))]
    return [rows[start:end] for start, end in pairwise([0, *starts, len(rows)])]


def _by_notes(rows: list[Row], known: Collection[str]) -> list[Row]:
    """One week's rows, with such words as "giraffe (Swifts only)" after the others."""
    plain, marked = [], defaultdict(list)
    for row in _one_word_each(_stars_spelt_out(rows, known), known):
        word, whose = _word_and_note(_text(row))
        if EVERYONE.fullmatch(whose.capitalize()):
            plain.append(Row(row.line, [word]))
        elif whose and names_groups(whose, known):
            marked[whose].append(Row(row.line, [word]))
        else:
            plain.append(row)
    if not (marked and _are_marks(marked, plain)):
        return rows
    end = len(plain)
    while end > 1 and _CLOSING.fullmatch(_text(plain[end - 1])):
        end -= 1
    extras = []
    for whose, own in marked.items():
        title = whose if IN_ADDITION.search(whose) else f"{whose} +"
        extras += [Row(own[0].line, [f"{title[0].upper()}{title[1:]}:"]), *own]
    return [*plain[:end], *extras, *plain[end:]]


def _stars_spelt_out(rows: list[Row], known: Collection[str]) -> list[Row]:
    """Where the last line is like "* Swifts only"."""
    key = FOOTNOTE.fullmatch(_text(rows[-1])) if rows else None
    whose = key[1].lstrip("= ") if key else ""
    if not (whose and names_groups(whose, known) and any(_STAR.search(_text(e)) for e in rows)):
        return rows
    return [Row(row.line, [_STAR.sub(lambda _: f" ({whose})", _text(row))]) for row in rows[:-1]]


def _one_word_each(rows: list[Row], known: Collection[str]) -> Iterator[Row]:
    """Only a run that has a marked word is parted."""
    for row in rows:
        parts = parts_of(text) if is_run(text := _text(row)) and not split_note(text)[1] else []
        notes = (_word_and_note(part)[1] for part in parts)
        is_marked = any(note and names_groups(note, known) for note in notes)
        yield from [Row(row.line, [part]) for part in parts] if is_marked else [row]


def _are_marks(marked: dict[str, list[Row]], plain: list[Row]) -> bool:
    """Unlike the meaning in "rojo (red)" the plural in "Fuchs (Füchse)", or "Food (Wrens)"."""
    if any(IN_ADDITION.search(whose) or EXCEPT.search(whose) for whose in marked):
        return True
    are_plurals = all(
        without_article(whose)[0] == without_article(_text(row))[0]
        for whose, own in marked.items()
        for row in own
    )
    has_notes = any(_word_and_note(_text(row))[1] for row in plain)
    unmarked = {row.line for row in plain}
    are_titles = all(
        _text(row)[0].isupper() and row.line + 1 in unmarked
        for own in marked.values()
        for row in own
    )
    return not (are_plurals or are_titles or has_notes or any(map(str.islower, marked)))


def _word_and_note(text: str) -> tuple[str, str]:
    """A title has no note: "Group 1 (Robins)", "Challenge words - Swifts"."""
    found = _NOTED.fullmatch(text)
    if not found or is_title(word := found[1]) or names_a_part(word) or tells_time(word):
        return text, ""
    is_topic = word[0].isupper() and not is_one_word(word)
    return (text, "") if is_topic else (word, found[2] or found[3])


def _text(row: Row) -> str:
    return "".join(row.filled)
