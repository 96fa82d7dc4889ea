"""A table of words with a column for each group, whose ticks say which words it learns."""

import re
from collections.abc import Collection, Iterator
from itertools import groupby

from puzzles.documents.tables import Row
from puzzles.words.reading.groups import names_groups
from puzzles.words.reading.naming import names_a_week

_TICK = re.compile(r"[xXyY✓✔√☑✅]|[Yy]es|[Jj]a|TRUE|WAHR")
_NO_TICK = re.compile(r"[-–nN]?|[Nn]o|[Nn]ein|FALSE|FALSCH")
_CLOSING = re.compile(r"[A-Z][^\s,]*(?:(?: [^\s,()]+){2,}| \w+[.!])")  # "Test on Friday".


def in_one_column(rows: list[Row], known: Collection[str]) -> list[Row]:
    """The rows as they were, unless each group's column has ticks and every word has one."""
    headings = [row for row in rows if len(row.filled) > 2 and _groups_columns(row, known)]
    if not headings or any(row.is_hidden for row in rows):
        return rows
    found: list[Row] = []
    heading = headings[0]
    columns = _groups_columns(heading, known)
    top = rows.index(heading)
    body = [row for row in rows[top:] if row.filled and row.cells != heading.cells]
    for is_remark, run in groupby(body, _is_remark):
        words = list(run)
        if not (is_remark or all(_has_ticks(row, columns) for row in words)):
            return rows
        found += words if is_remark else _ticked(words, heading, columns)
    return [*rows[:top], *found] if any(_has_ticks(row, columns) for row in body) else rows


def _groups_columns(row: Row, known: Collection[str]) -> list[int]:
    return [at for at, cell in enumerate(row.cells) if cell and names_groups(cell, known)]


def _is_remark(row: Row) -> bool:
    text = "".join(row.filled)
    return len(row.filled) == 1 and bool(names_a_week(text) or _CLOSING.fullmatch(text))


def _has_ticks(row: Row, columns: list[int]) -> bool:
    marks = [row.cell(at) for at in columns if not _NO_TICK.fullmatch(row.cell(at))]
    return bool(marks) and all(map(_TICK.fullmatch, marks))


def _ticked(words: list[Row], heading: Row, columns: list[int]) -> Iterator[Row]:
    for column in columns:
        yield Row(heading.line, [f"{heading.cells[column]}:"])
        for row in words:
            if _TICK.fullmatch(row.cell(column)):
                yield Row(row.line, [c for at, c in enumerate(row.cells) if at not in columns])
