"""What a title says of its words: whose part they are, and which week's."""

import re
from collections.abc import Callable
from itertools import chain, pairwise
from typing import TypeVar

from puzzles.words.dictionary import common_words
from puzzles.words.names import MAX_NAME_LENGTH, shortened
from puzzles.words.reading.dates import has_month, says_when
from puzzles.words.reading.phrases import (
    ABOUT_A_SPELLING,
    AS_IN,
    BONUS,
    DATED_TITLE,
    HEADING,
    LETTER_PATTERN,
    SUBHEADING,
    TOPIC_LABEL,
)

_LONGEST_NAME = 200
_SHORTEST_WEEK = MAX_NAME_LENGTH // 4
_DATE = re.compile(r"\d\d?(?:st|nd|rd|th|\.)? [^\W\d]{3,9}|\d\d?\.\d\d?\.?|\d\d?/\d\d?")
_WEEK = re.compile(r"(?:week|woche|\bkw|\bwk|semaine|semana) ?\d+|\d+\. (?:schul)?woche", re.I)
_WEEK_OF_TERM = re.compile(rf"(?:(?:autumn|spring|summer|term) \d,? )?(?:{_WEEK.pattern})", re.I)
_LEAD_IN = re.compile(r"^(?:(?:our|unsere|spellings|lernwörter|for|zum|thema|im|topic):? )+", re.I)
_LOOSE_END = re.compile(r"(?:,? (?:of|the|for|and|to|für|die|der|und|bis|vom|zum|[-–]))+$")
_LETTERS = r"-?[a-zäöüß]{1,4}(?:[-_]e)?"
_PATTERN = re.compile(
    rf"(?i:short|long|silent|magic|soft|hard|double|split|(?:words )?(?:with|ending(?: in)?)"
    rf"|(?:wörter )?(?:mit|auf)|(?:kurz|lang|stumm|doppelt)es) {_LETTERS}(?:/{_LETTERS})*"
    rf"|{_LETTERS} (?:words|sound|endings?)|[a-zäöüß]{{1,3}}(?:/[a-zäöüß]{{1,3}})+"
    rf"|{AS_IN.pattern}|{ABOUT_A_SPELLING.pattern}"
)
_OPTIONAL = re.compile(r" \((?:optional|freiwillig)\)$")
_REVISION = re.compile(r"(?:r[eé]vision|review|wiederholung|repaso)(?: week| words|s)?:?", re.I)
# By how many weeks they are from now.
_WEEKS = {
    0: re.compile(r"this week|diese[rn]? woche|cette semaine|esta semana", re.I),
    1: re.compile(r"next week|\bnächste[rn]? woche|semaine prochaine|próxima semana", re.I),
    -1: re.compile(r"last week|letzte[rn]? woche|semaine dernière|semana pasada", re.I),
}
_ONLY_A_WEEK = re.compile(
    r"(?:\W*\b(?:hi|all|and|here|this|next|last|week|s|words|spellings?|list|are|for|the"
    r"|our|we|have|will|learn(?:ing)?"
    r"|(?:diese|nächste|letzte)[rn]?|woche|(?:lern)?wörter|für|der|die|unsere|meine|sind|hier"
    r"|cette|semaine|prochaine|dernière|les?|la|mots|de|sont"
    r"|esta|semana|próxima|pasada|las|palabras|son)\b)+\W*",
    re.I,
)
# "Common exception words", but not "Week 4 words", "Red group words" or "Mia's words".
_SOME_WORDS = re.compile(r"(?!.*(?:\d|week|group|['’]|spelling|lern)).+(?: words|wörter)", re.I)

Item = TypeVar("Item")


def in_weeks(items: list[Item], title_of: Callable[[Item], str]) -> list[list[Item]]:
    """Parted before each one whose title names a week."""
    starts = [at for at, item in enumerate(items) if names_a_week(title_of(item))]
    return [items[start:end] for start, end in pairwise([0, *starts, len(items)])]


def names_a_part(title: str) -> bool:
    """Such as "Verben" or "Tricky words", which head part of one week's list."""
    title = _OPTIONAL.sub("", title[:_LONGEST_NAME])
    return any(pattern.fullmatch(title) for pattern in (SUBHEADING, BONUS, _SOME_WORDS))


def week_number(title: str) -> int | None:
    found = _WEEK.search(title[:_LONGEST_NAME])
    return int("".join(filter(str.isdecimal, found[0]))) if found else None


def names_a_pattern(title: str) -> bool:
    """Such as "silent k", "Wörter mit ie" or "ä/äu"."""
    return bool(_PATTERN.fullmatch(title[:_LONGEST_NAME]))


def stays_with_others(title: str) -> bool:
    """The words under "ai" and "ay" are one week's too, unlike those under "red" and "blue"."""
    is_pattern = LETTER_PATTERN.fullmatch(title) and (len(title) < 3 or title not in common_words())
    is_part = names_a_part(title) or names_a_part(title.capitalize())
    return bool(is_pattern) or is_part or names_a_pattern(title)


def adds_nothing_to(above: str, title: str) -> bool:
    """As a name. "Test on Friday" and "Spellings" are the same every week."""
    title = title[:_LONGEST_NAME]
    if HEADING.fullmatch(title) or title.startswith(("Test ", "Diktat ")):
        return bool(above)
    is_date = says_when(title) and not _WEEK.search(title)
    is_detail = is_date or TOPIC_LABEL.match(title) or title.startswith("Words ")
    return bool(is_detail and _WEEK.search(above))


def names_a_week(title: str) -> bool:
    title = title[:_LONGEST_NAME]
    return bool(_WEEK.search(title) or DATED_TITLE.search(title)) or says_only_which_week(title)


def tells_time(title: str) -> bool:
    """By a week's name, or by a date."""
    return names_a_week(title) or says_when(title)


def is_revision(title: str) -> bool:
    return bool(_REVISION.fullmatch(title))


def week_before(title: str, groups: list[str]) -> str:
    """As much of a week's title as leaves room for each of the groups' names."""
    return week_within(title, MAX_NAME_LENGTH - max(map(len, groups)) - len(": "))


def week_within(title: str, room: int) -> str:
    """A title that is too long keeps its week's number or date, or else its topic."""
    room = max(room, _SHORTEST_WEEK)
    if len(title) <= room or says_only_which_week(title):
        return title
    if when := _when(title):
        return shortened(when, room)
    return _cut(_LEAD_IN.sub("", title) or title, room)


def as_name(title: str) -> str:
    """Of a list on its own. Where a long title is cut, what tells the weeks apart is kept."""
    start, when = _cut(title, MAX_NAME_LENGTH), _when(title)
    return start if when and when in start else week_within(title, MAX_NAME_LENGTH)


def _when(title: str) -> str:
    title = title[:_LONGEST_NAME]
    weeks = (found[0] for found in reversed(list(_WEEK_OF_TERM.finditer(title))))
    return next(chain(weeks, filter(has_month, _DATE.findall(title))), "")


def _cut(title: str, room: int) -> str:
    return title if len(title) <= room else _LOOSE_END.sub("", shortened(title, room))


def weeks_ahead(title: str) -> int | None:
    """1 for "Next week's words". None if it doesn't say."""
    return next((weeks for weeks, phrase in _WEEKS.items() if phrase.search(title)), None)


def says_only_which_week(title: str) -> bool:
    """Such a title would be a false name a week later."""
    return weeks_ahead(title) is not None and bool(_ONLY_A_WEEK.fullmatch(title[:_LONGEST_NAME]))
