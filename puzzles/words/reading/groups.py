"""Groups' names, each above its own words with nothing to mark it as a title."""

import re
from collections.abc import Collection

from puzzles.documents.tables import Row
from puzzles.words.dictionary import common_words
from puzzles.words.reading.capitals import may_be_a_name
from puzzles.words.reading.items import split_note
from puzzles.words.reading.phrases import EVERYONE, GROUP_NAME, TOPIC_WORDS
from puzzles.words.reading.titles import is_title

_MOST_ROWS = 400
_FEWEST_WORDS = 2  # Of a group.
_SHORTEST_NAME = 3  # "A" and "2" turn up in any title.
_HEADING = re.compile(r"[^\sa-zß-ÿ][^\s,]*(?: [^\s,]+){,4}(?<![.!?:])")
_AROUND_A_NAME = re.compile(r"\([^()]*\)|\b(?:group|gruppe|groupe|grupo|table|spellings)\b")


def groups_in(title: str, names: Collection[str]) -> list[str]:
    """Those of the names that a title has: "Robins" of "Week 4: Robins" or "Robins (sh)"."""
    text, ending = title.casefold(), _bare(title.rpartition(":")[2])
    if same := [name for name in names if _bare(name) == ending]:
        return same
    long = (name for name in names if len(_bare(name)) >= _SHORTEST_NAME)
    return [name for name in long if re.search(rf"\b{re.escape(_bare(name))}\b", text)]


def _bare(name: str) -> str:
    return " ".join(_AROUND_A_NAME.sub("", name.casefold()).split()) or name


def with_colons(rows: list[Row], known: Collection[str]) -> list[Row]:
    """It takes two groups to tell. Those that aren't `known` need small letters below them."""
    if len(rows) > _MOST_ROWS:
        return rows
    if known:
        rows = [row._replace(cells=[_with_commas(c, known) for c in row.cells]) for row in rows]
    above_words = {
        (index, column): (cell, words)
        for index, row in enumerate(rows)
        for column, cell in enumerate(row.cells)
        if _HEADING.fullmatch(cell) and (words := _words_below(rows[index + 1 :][:3], column))
    }
    found = {at for at, each in above_words.items() if _is_known(*each, known)}
    if len(found) < 2:
        found = {at for at, each in above_words.items() if _stands_out(*each)}
        if len(found) < 2 or _has_words_above(rows, min(found)[0]):
            return rows
    found |= {at for at, (cell, _words) in above_words.items() if EVERYONE.fullmatch(cell)}
    return [
        row._replace(
            cells=[_as_title(c) if (index, at) in found else c for at, c in enumerate(row.cells)]
        )
        for index, row in enumerate(rows)
    ]


def _words_below(rows: list[Row], column: int) -> list[str]:
    words = [word.strip() for row in rows for word in row.cell(column).split(",")][:_FEWEST_WORDS]
    return words if len(words) == _FEWEST_WORDS and all(words) else []


def _is_known(cell: str, words: list[str], known: Collection[str]) -> bool:
    name, rest = split_note(cell)
    if rest and not (is_title(name) or _is_topic(rest)):  # It has its first words.
        return False
    others = (word for word in words if _HEADING.fullmatch(word))
    return bool(groups_in(cell, known)) and not any(groups_in(word, known) for word in others)


def _stands_out(cell: str, words: list[str]) -> bool:
    """As "Robins" does. "Saxons" has its capital anyway."""
    is_named = GROUP_NAME.fullmatch(cell) and not may_be_a_name(cell)
    return bool(is_named) and all(map(str.islower, words))


def _has_words_above(rows: list[Row], first: int) -> bool:
    """Then those with a capital are more likely two of them."""
    return any(cell[0].islower() for row in rows[:first] for cell in row.filled)


def _as_title(cell: str) -> str:
    name, topic = split_note(cell)
    if is_title(name):
        return cell
    return f"{name} ({topic}):" if topic else f"{cell}:"


def _with_commas(cell: str, known: Collection[str]) -> str:
    """For "Robins: ship shop fish", which looks like a word and its meaning."""
    name, rest = split_note(cell)
    words = rest.split()
    is_run = len(words) > _FEWEST_WORDS and all(map(str.isalpha, words)) and not _is_topic(rest)
    return f"{name}: {', '.join(words)}" if is_run and name in known else cell


def _is_topic(text: str) -> bool:
    """Such as "sh words" or "-tion"."""
    words = text.lower().split()
    return not TOPIC_WORDS.isdisjoint(words) or (len(words) == 1 and text not in common_words())
