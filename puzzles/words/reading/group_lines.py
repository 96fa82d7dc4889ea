"""A line that begins with a group's name has that group's words, however they are written."""

import re
from collections.abc import Collection

from puzzles.documents.tables import Row
from puzzles.words.grammar import is_one_word, with_their_articles
from puzzles.words.reading.groups import (
    BETWEEN_NAMES,
    excepted,
    is_called,
    is_topic,
    without_addition,
)
from puzzles.words.reading.items import is_loose_run, is_run, parts_of, split_note
from puzzles.words.reading.lines import is_sentence
from puzzles.words.reading.naming import names_a_week
from puzzles.words.reading.phrases import EVERYONE, HOW_MANY, OTHERS
from puzzles.words.reading.reference_wording import reference_in
from puzzles.words.reading.titles import is_title

_FEWEST_SPACED = 3  # Two words may be a phrase, or the group's topic.
_LONGEST_LINE = 1000
_FOR_THE = re.compile(r"\b(?:(?:für|for) )?(?:die|the) ", re.I)
_NEXT_GROUP = re.compile(
    r"(?:^|[;.] )(?P<name>[A-ZÄÖÜ][^.;:,]{,40}?)(?:: |(?: will| should| must)?(?: (?P<also>also))?"
    r" (?:learn|lernen|üben)(?: (?P<auch>auch|außerdem|zusätzlich))?(?: noch)?:? (?=[^,.:]+, ))"
)


def names_apart(rows: list[Row], known: Collection[str]) -> list[Row]:
    """Each name as a title. "Robins: ship shop fish" would be read as a word and its meaning."""
    if not known or any(len(row.filled) > 1 for row in rows):
        return rows
    rows = [each for row in rows for each in _one_group_each(row, known)]
    halves = [_name_and_rest("".join(row.filled), known) for row in rows]
    named = {at for at, (name, _rest) in enumerate(halves) if _is_whose(name, known)}
    runs = {}
    for at in named:
        is_last = at + 1 in named or at + 1 == len(rows) or names_a_week(halves[at + 1][0])
        is_aside = rows[at].is_hidden or HOW_MANY.fullmatch(rows[at].filled[0])
        if not is_aside and (run := _as_run(halves[at][1], is_last, known)):
            runs[at] = f"{halves[at][0][0].upper()}{halves[at][0][1:]}:", run
    if len(named) < 2 and not any(reference_in(run, known) for _name, run in runs.values()):
        return rows
    return [
        each
        for at, row in enumerate(rows)
        for each in ([Row(row.line, [text]) for text in runs[at]] if at in runs else [row])
    ]


def is_for_many(title: str) -> bool:
    """Such as "Everyone" or "Rest of the class". Alone, "rest" is a word to learn."""
    is_worded = " " in title and title[0].isupper()
    return bool(EVERYONE.fullmatch(title) or (is_worded and OTHERS.fullmatch(title.rstrip(":"))))


def names_groups(text: str, known: Collection[str]) -> bool:
    """Whether it is no more than "Wrens", "Wrens and Swifts also" or "All except Robins"."""
    names = BETWEEN_NAMES.split(_FOR_THE.sub("", text).removesuffix(" +"))
    are_names = all(is_called(without_addition(each, known), known) for each in names)
    return are_names or is_called(text, known) or bool(excepted(text, known))


def _one_group_each(row: Row, known: Collection[str]) -> list[Row]:
    """For "Robins: cat, dog; Wrens: ship, shop" and "Wrens will learn ship, shop and fish."."""
    if row.is_hidden or len(text := "".join(row.filled)) > _LONGEST_LINE:
        return [row]

    def as_a_line(found: re.Match[str]) -> str:
        name = " ".join(filter(None, found.group("name", "also", "auch")))
        return f"\n{name}: " if names_groups(found["name"], known) else found[0]

    lines = _NEXT_GROUP.sub(as_a_line, text).strip().split("\n")
    return [row] if lines == [text] else [Row(row.line, [line]) for line in lines]


def _name_and_rest(text: str, known: Collection[str]) -> tuple[str, str]:
    """A topic between them goes with the name: "Robins - sh words: ship, shop"."""
    name, colon, rest = text.partition(": ")
    if not colon:
        name, rest = split_note(text)
    name = f"{name[2:]} +" if name.startswith("+ ") else name  # Or it would pass for a bullet.
    whose, topic = split_note(name)
    if topic and names_groups(whose, known):
        return f"{whose} ({topic.strip('()')})", rest
    topic, words = split_note(rest)
    is_label = is_title(topic) or is_topic(topic) or not is_one_word(topic) or topic.islower()
    is_named = is_run(words) and is_label and not (is_run(topic) or reference_in(rest, known))
    return (f"{name} ({topic})", words) if is_named and "(" not in name + topic else (name, rest)


def _is_whose(name: str, known: Collection[str]) -> bool:
    return is_for_many(name.capitalize()) or names_groups(name, known)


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
