"""Stars on words, where a key such as "* Swifts only" says which groups they are for."""

import re
from collections.abc import Collection

from puzzles.documents.tables import Row
from puzzles.words.reading.groups import groups_in
from puzzles.words.reading.naming import in_weeks

_LONGEST_KEY = 200
# With no gap after its star, "*der Igel" is a word to learn.
_KEY = re.compile(
    r"\(?(\*{1,3})(?:[ =:]{1,3}|(?=.*(?i:only|nur|not|nicht|for|für)\b))([^*]+?)[.)]?"
)
_OTHER_STAR = re.compile(r"\(\*\)|[⭐★]")
_NEXT_KEY = re.compile(r"[,;]? +(?=\*)")
# "Words with a * are for Swifts.", "Starred words are for Swifts."
_SENTENCE = re.compile(
    r"(?=.*(?i:words|wörter))[^*]*?(?:(?<=[ (])(\*{1,3})(?=[ )])|(?i:\bstar(?:red)?\b|stern))[^*]*"
)
_STARRED = re.compile(
    r"(?<![\w*])(?P<before>\*{1,3})(?P<word>\w[\w'’]*(?: \w+)?)"
    r"|(?<=[\w)]) ?(?P<after>\*{1,3})(?![\w*])"
)


def as_notes(rows: list[Row], known: Collection[str]) -> list[Row]:
    """With a note for each star, and no key. A week with no key of its own has the list's."""
    if not (keys := _keys_in(rows, known)):
        return rows
    noted = [
        row._replace(cells=[_noted(cell, own) for cell in row.cells])
        for week in in_weeks(rows, lambda row: row.cell(0))
        for own in [keys | _keys_in(week, known)]
        for row in week
        if not _keys(row, known)
    ]
    are_bullets = all(row.cell(0).startswith("*") for row in rows[1:])
    return rows if are_bullets or all(row in rows for row in noted) else noted


def _noted(cell: str, keys: dict[str, str]) -> str:
    def as_a_note(found: re.Match[str]) -> str:
        whose = keys.get(found["before"] or found["after"])
        return f"{(found['word'] or '').rstrip()} ({whose} +)" if whose else found[0]

    plain = _OTHER_STAR.sub("*", cell)
    return noted if (noted := _STARRED.sub(as_a_note, plain)) != plain else cell


def _keys_in(rows: list[Row], known: Collection[str]) -> dict[str, str]:
    """Whom each number of stars stands for."""
    return {stars: whose for row in rows for stars, whose in _keys(row, known).items()}


def _keys(row: Row, known: Collection[str]) -> dict[str, str]:
    if len(text := _OTHER_STAR.sub("*", " ".join(row.filled))) > _LONGEST_KEY:
        return {}
    parts = [_KEY.fullmatch(part) for part in _NEXT_KEY.split(text)]
    if not all(parts):
        is_sentence = text.count(" ") > 3 and "," not in text
        found = _SENTENCE.fullmatch(text) if is_sentence else None
        keys = {found[1] or "*": text} if found else {}
    else:
        keys = {part[1]: part[2] for part in parts if part}
    named = {stars: groups_in(said, known) for stars, said in keys.items()}
    return {stars: " & ".join(names) for stars, names in named.items() if names}
