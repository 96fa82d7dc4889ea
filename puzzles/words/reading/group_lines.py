"""A line that begins with a group's name has that group's words, however they are written."""

from collections.abc import Collection

from puzzles.documents.tables import Row
from puzzles.words.grammar import with_their_articles
from puzzles.words.reading.groups import is_called, is_topic, without_addition
from puzzles.words.reading.items import is_loose_run, is_run, parts_of, split_note
from puzzles.words.reading.lines import is_sentence
from puzzles.words.reading.naming import names_a_week
from puzzles.words.reading.phrases import EVERYONE
from puzzles.words.reading.references import reference_in

_FEWEST_SPACED = 3  # Two words may be a phrase, or the group's topic.


def names_apart(rows: list[Row], known: Collection[str]) -> list[Row]:
    """Each name as a title. "Robins: ship shop fish" would be read as a word and its meaning."""
    if not known or any(len(row.filled) > 1 for row in rows):
        return rows
    halves = [_name_and_rest("".join(row.filled)) for row in rows]
    named = {at for at, (name, _rest) in enumerate(halves) if _is_whose(name, known)}
    runs = {}
    for at in named:
        is_last = at + 1 in named or at + 1 == len(rows) or names_a_week(halves[at + 1][0])
        if not rows[at].is_hidden and (run := _as_run(halves[at][1], is_last, known)):
            runs[at] = f"{halves[at][0][0].upper()}{halves[at][0][1:]}:", run
    if len(named) < 2 and not any(reference_in(run, known) for _name, run in runs.values()):
        return rows
    return [
        each
        for at, row in enumerate(rows)
        for each in ([Row(row.line, [text]) for text in runs[at]] if at in runs else [row])
    ]


def _name_and_rest(text: str) -> tuple[str, str]:
    name, colon, rest = text.partition(": ")
    return (name, rest) if colon else split_note(text)


def _is_whose(name: str, known: Collection[str]) -> bool:
    is_for_all = EVERYONE.fullmatch(name.capitalize())
    return bool(is_for_all) or is_called(without_addition(name, known), known)


def _as_run(rest: str, is_last: bool, known: Collection[str]) -> str:
    """Empty if it is a topic or a sentence. No topic `is_last`, with no words below it."""
    if is_run(rest) or is_loose_run(rest) or reference_in(rest, known):
        return rest
    if is_sentence(rest):
        return ""
    words = with_their_articles(rest.split())
    is_spaced = all(word.replace(" ", "").isalpha() for word in words)
    if is_spaced and len(words) >= _FEWEST_SPACED:
        return "" if is_topic(" ".join(w for w in words if " " not in w)) else ", ".join(words)
    if is_spaced and is_last and rest.istitle():
        return ", ".join(words)
    return rest if is_last and (len(parts_of(rest)) > 1 or len(words) == 1) else ""
