"""Groups' names, each above its own words with nothing to mark it as a title."""

from collections.abc import Collection

from puzzles.documents.tables import Row
from puzzles.words.reading.capitals import may_be_a_name
from puzzles.words.reading.phrases import GROUP_NAME

_MOST_ROWS = 400
_FEWEST_WORDS = 2  # Of a group.


def with_colons(rows: list[Row], known: Collection[str]) -> list[Row]:
    """It takes two groups to tell. One that isn't `known` needs small letters below it."""
    if len(rows) > _MOST_ROWS:
        return rows
    known = {*known, *map(str.upper, known)}
    found = {
        (index, column)
        for index, row in enumerate(rows)
        for column, cell in enumerate(row.cells)
        if _heads_a_group(cell, [each.cell(column) for each in rows[index + 1 :][:3]], known)
    }
    if len(found) < 2 or _has_words_above(rows, min(found)[0]):
        return rows
    return [
        row._replace(cells=[c + ":" * ((index, at) in found) for at, c in enumerate(row.cells)])
        for index, row in enumerate(rows)
    ]


def _heads_a_group(cell: str, below: list[str], known: Collection[str]) -> bool:
    words = [word.strip() for text in below for word in text.split(",")][:_FEWEST_WORDS]
    if len(words) < _FEWEST_WORDS or not all(words):
        return False
    if cell.partition(" (")[0] in known:
        return not any(word in known for word in words)
    # "Saxons" has its capital anyway.
    is_named = GROUP_NAME.fullmatch(cell) and not may_be_a_name(cell)
    return bool(is_named) and all(map(str.islower, words))


def _has_words_above(rows: list[Row], first: int) -> bool:
    """Then "Romans" and "Vikings" are more likely two of them."""
    return any(cell[0].islower() for row in rows[:first] for cell in row.filled)
