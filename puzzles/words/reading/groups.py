"""Telling that a title, or a line above some words, is a group's name."""

import re
from collections.abc import Collection
from functools import lru_cache

from puzzles.words.dictionary import common_words
from puzzles.words.names import MAX_NAME_LENGTH, shortened
from puzzles.words.reading.capitals import may_be_a_name
from puzzles.words.reading.headings import NOTE_HEADING, WORD_HEADING
from puzzles.words.reading.items import split_note
from puzzles.words.reading.naming import week_before
from puzzles.words.reading.phrases import (
    EVERYONE,
    EXCEPT,
    GROUP_NAME,
    IN_ADDITION,
    OTHERS,
    TOPIC_WORDS,
)
from puzzles.words.reading.titles import is_title
from puzzles.words.rudeness import plain_letters

_SHORTEST_NAME = 3  # "A" and "2" turn up in any title.
SHORT_HEADING = re.compile(r"[^\sa-zß-ÿ][^\s,]*(?: [^\s,]+){,4}(?<![.!?:])")
BETWEEN_NAMES = re.compile(r"(?:, | (?:and|und|or|oder) | ?[&/+] ?)(?:the |die |den )?")
_AN_ADULT = re.compile(r"(?:Mrs?|Ms|Miss|Frau|Herr)\.? [A-ZÄÖÜ]\w+$")
_FOR_THE = re.compile(r"\b(?:(?:für|for) )?(?:die|the) ", re.I)
_AROUND_A_NAME = re.compile(r"\([^()]*\)|\b(?:group|gruppe|groupe|grupo|table|spellings)\b")


def groups_in(title: str, names: Collection[str]) -> list[str]:
    """Those of the names that a title has: "Robins" of "Week 4: Robins" or "Robins (sh)"."""
    text, ending = title.casefold(), _bare(title.rpartition(":")[2])
    if same := [name for name in names if _is_same(ending, _bare(name))]:
        return same
    if left_out := excepted(title, names):
        before = _mentioned(EXCEPT.split(title)[0].casefold(), names)
        return [name for name in before or names if name not in left_out]
    return _mentioned(text, names)


def excepted(title: str, names: Collection[str]) -> list[str]:
    """The Robins of "All groups except Robins", or the Füchse of "Alle außer den Füchsen"."""
    rest = "".join(EXCEPT.split(IN_ADDITION.sub("", title), maxsplit=1)[1:])
    parts = [part.strip(":.) ") for part in BETWEEN_NAMES.split(rest) if part]
    forms = [each for part in parts for each in (part, part.removesuffix("n"), part.split(" ")[0])]
    return [name for name in names if any(is_called(each, [name]) for each in forms)]


def _mentioned(text: str, names: Collection[str]) -> list[str]:
    long = (name for name in names if len(_bare(name)) >= _SHORTEST_NAME)
    joined = [word.replace("-", "") for word in re.findall(r"\b\w+-?gruppe\b", text)]
    return [
        name
        for name in long
        if re.search(rf"\b{re.escape(_bare(name))}\b", text)
        or any(_is_same(word, _bare(name)) for word in joined)
    ]


def with_new_name(title: str, old: str, new: str) -> str:
    """The title of a group's list, once the group is renamed. The week's part gives way."""
    ending = title.rpartition(": ")[2]
    for name in (old, _bare(old), *[ending] * is_called(ending, [old])):
        if found := re.fullmatch(rf"(.*)(?<!\w){re.escape(name)}(?!\w)(.*)", title, re.I):
            before, rest = found[1], shortened(new + found[2])
            if len(before + rest) <= MAX_NAME_LENGTH:
                return before + rest
            return shortened(f"{week_before(before.rstrip(': '), [rest])}: {rest}")
    return title


def is_called(text: str, names: Collection[str]) -> bool:
    """Whether it is one of the names, and no more than "Robins group" or "robins (sh)"."""
    return any(_is_same(_bare(text.removesuffix(":")), _bare(name)) for name in names)


def is_for_many(title: str) -> bool:
    """Such as "Everyone" or "Rest of the class". Alone, "rest" is a word to learn."""
    is_worded = " " in title and title[0].isupper()
    return bool(EVERYONE.fullmatch(title) or (is_worded and OTHERS.fullmatch(title.rstrip(":"))))


def names_groups(text: str, known: Collection[str]) -> bool:
    """Whether it is no more than "Wrens", "Wrens and Swifts also" or "All except Robins"."""
    names = BETWEEN_NAMES.split(_FOR_THE.sub("", text).removesuffix(" +"))
    are_names = all(is_called(IN_ADDITION.sub("", each), known) for each in names)
    return are_names or is_called(text, known) or bool(excepted(text, known))


def _is_same(text: str, name: str) -> bool:
    """German makes "Fuchsgruppe" of "Füchse"."""
    if text.endswith("gruppe") and text != name:
        text, name = (plain_letters(e).rstrip("en") for e in (text.removesuffix("gruppe"), name))
    return text == name


@lru_cache(maxsize=256)  # Each line is compared with each group's name.
def _bare(name: str) -> str:
    return " ".join(_AROUND_A_NAME.sub("", name.casefold()).split()) or name


def is_known(cell: str, words: list[str], known: Collection[str]) -> bool:
    name, rest = split_note(cell)
    if rest and not (is_title(name) or is_topic(rest)):  # It has its first words.
        return False
    others = (word for word in words if SHORT_HEADING.fullmatch(word))
    return bool(groups_in(cell, known)) and not any(groups_in(word, known) for word in others)


def stands_out(cell: str, words: list[str]) -> bool:
    """As "Robins" does. "Saxons" has its capital anyway, and "Meanings" heads a column."""
    is_named = GROUP_NAME.fullmatch(cell) and not may_be_a_name(cell)
    is_column = any(each.fullmatch(cell.lower()) for each in (WORD_HEADING, NOTE_HEADING))
    return bool(is_named) and not is_column and all(map(str.islower, words))


def is_topic(text: str) -> bool:
    """Such as "sh words", "-tion", "Phase 3" or "Mrs Patel"."""
    words = text.lower().split()
    is_no_word = (len(words) == 1 and text not in common_words()) or text[-1:].isdigit()
    return is_no_word or bool(_AN_ADULT.match(text)) or not TOPIC_WORDS.isdisjoint(words)
