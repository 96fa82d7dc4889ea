"""A line that begins with a group's name has that group's words, however they are written."""

import re
from collections.abc import Collection
from itertools import permutations

from puzzles.documents.tables import Row
from puzzles.words.grammar import is_one_word, with_their_articles
from puzzles.words.reading.groups import (
    groups_in,
    is_called,
    is_for_many,
    is_topic,
    names_groups,
)
from puzzles.words.reading.items import is_loose_run, is_run, parts_of, split_note, unmarked
from puzzles.words.reading.lines import is_sentence
from puzzles.words.reading.naming import names_a_part, names_a_week
from puzzles.words.reading.phrases import HOW_MANY, IN_ADDITION, SURE_LABEL
from puzzles.words.reading.reference_wording import reference_in
from puzzles.words.reading.titles import is_title

_FEWEST_SPACED = 3  # Two words may be a phrase, or the group's topic.
_LONGEST_LINE = 1000
_LONGEST_TOPIC = 40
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
        name, rest = halves[at][0][:1].upper() + halves[at][0][1:], halves[at][1]
        if is_aside:
            continue
        if run := _as_run(rest, is_last, known):
            runs[at] = [f"{name}:", run]
        elif rest and not is_last and _is_a_topic(rest) and "(" not in name:
            runs[at] = [f"{_with_topic(name, rest)}:"]
    if runs:
        bare = (at for at in named if not halves[at][1] and is_for_many(halves[at][0]))
        runs |= {at: [f"{halves[at][0].removesuffix(':')}:"] for at in bare}
    adds = any(IN_ADDITION.search(e[0]) or reference_in(e[-1], known) for e in runs.values())
    if len(named) < 2 and not adds:
        return rows
    return [
        each
        for at, row in enumerate(rows)
        for each in ([Row(row.line, [text]) for text in runs[at]] if at in runs else [row])
    ]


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
    """A topic on either side goes with the name: "Robins - sh words: ship, shop"."""
    text = text[2:].replace(":", " +:", 1) if text.startswith("+ ") else unmarked(text)
    name, colon, rest = text.partition(": ")
    if not colon:
        name, rest = split_note(text)
    first, _space, after = text.partition(" ")
    if not rest and is_called(first, known) and _are_bare(after):
        return first, after
    for whose, topic in permutations(split_note(name)):
        if whose and topic and names_groups(whose, known):
            return _with_topic(whose, topic), rest
    topic, words = split_note(rest)
    is_label = is_title(topic) or is_topic(topic) or not is_one_word(topic) or topic.islower()
    is_named = is_run(words) and is_label and not (is_run(topic) or reference_in(rest, known))
    return (_with_topic(name, topic), words) if is_named and "(" not in name else (name, rest)


def _are_bare(text: str) -> bool:
    """Whether it is small words alone, as after the name in "Robins bed, red, pen"."""
    words = text.replace(",", " ").split()
    is_first_alone = "," not in text or words[0] == text.partition(",")[0]
    return len(words) > 2 and text.islower() and is_first_alone and not IN_ADDITION.search(text)


def _with_topic(name: str, topic: str) -> str:
    return f"{topic} {name}" if names_a_week(topic) else f"{name} ({topic.strip('()')})"


def _is_a_topic(rest: str) -> bool:
    """Of a line above its group's words. Any other single word may be the first of them."""
    is_label = SURE_LABEL.fullmatch(rest.capitalize()) or names_a_part(rest.capitalize())
    is_worded = is_label or is_topic(rest) or not is_one_word(rest)
    return bool(is_worded) and len(rest) < _LONGEST_TOPIC and not is_sentence(rest)


def _is_whose(name: str, known: Collection[str]) -> bool:
    is_of_a_week = names_a_week(name) and groups_in(name, known)
    return is_for_many(name.capitalize()) or names_groups(name, known) or bool(is_of_a_week)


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
