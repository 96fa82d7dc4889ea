"""One list whose words are marked with their groups, by ticks or in brackets."""

import re
from collections import defaultdict
from collections.abc import Collection

from puzzles.documents.tables import Row
from puzzles.words.reading.group_lines import names_groups
from puzzles.words.reading.naming import names_a_part, names_a_week
from puzzles.words.reading.phrases import IN_ADDITION
from puzzles.words.reading.titles import is_title

_MOST_ROWS = 400
_TICK = re.compile(r"[xXyY✓✔√☑✅]|[Yy]es|[Jj]a|TRUE|WAHR")
_NO_TICK = re.compile(r"[-–nN]?|[Nn]o|[Nn]ein|FALSE|FALSCH")
_MARKED = re.compile(r"([^(),]{1,60}) \(([^()]{1,80})\)")


def under_their_groups(rows: list[Row], known: Collection[str]) -> list[Row]:
    """With each group's words below its name, as other lists have them."""
    if not known or len(rows) > _MOST_ROWS or any(row.is_hidden for row in rows):
        return rows
    return _by_ticks(rows, known) or _by_brackets(rows, known) or rows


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


def _by_brackets(rows: list[Row], known: Collection[str]) -> list[Row]:
    """As in "giraffe (Swifts only)", in one week's list. Empty if no word is marked so."""
    texts = ["".join(row.filled) for row in rows]
    if any(len(row.filled) > 1 for row in rows) or sum(map(names_a_week, texts)) > 1:
        return []
    plain, marked = [], defaultdict(list)
    for row, text in zip(rows, texts, strict=True):
        found = _MARKED.fullmatch(text)
        if found and _is_a_word(found[1]) and names_groups(found[2], known):
            marked[found[2]].append(Row(row.line, [found[1]]))
        else:
            plain.append(row)
    if not any(map(IN_ADDITION.search, marked)):  # "rojo (red)" has its meaning.
        return []
    end = len(plain)
    while end > 1 and "".join(plain[end - 1].filled).count(" ") > 1:  # "Test on Friday".
        end -= 1
    extras = [
        row for whose, own in marked.items() for row in (Row(own[0].line, [f"{whose} +:"]), *own)
    ]
    return [*plain[:end], *extras, *plain[end:]]


def _is_a_word(text: str) -> bool:
    """Unlike the title in "Group 1 (Robins)" or "Challenge words (Swifts)"."""
    return not (is_title(text) or names_a_part(text))
