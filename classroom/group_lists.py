"""A week's lists, where each is named for a group: "Week 4: Robins", "Week 4: Wrens"."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from django.db.models import QuerySet
from django.utils import timezone

from classroom.lists import lists_for
from classroom.models import Group, Round, SchoolClass
from puzzles.words.reading.groups import groups_in
from puzzles.words.reading.naming import names_a_week
from stats.models import WordList

_LISTS_SEARCHED = 60
_OTHER_LISTS = 1  # That may be saved after a week's, and leave it on offer.
_IN_BRACKETS = re.compile(r"\([^()]*\)")

Week = dict[Group, WordList]


def on_offer(school_class: SchoolClass) -> list[Week]:
    """The latest week that has begun, and then those to come."""
    groups = {group.name: group for group in school_class.groups.all()}
    newest = lists_for(school_class)[:_LISTS_SEARCHED] if len(groups) > 1 else ()
    weeks = list(_weeks(newest, groups))
    if not any(len(set(week.values())) > 1 for week in weeks):
        return []
    given = _given_in(school_class.rounds.exclude(started_at__gt=timezone.now()))
    coming = list(takewhile(lambda week: not _was_given(week, given), weeks))
    return weeks[: len(coming) + 1][::-1]


def not_set_in(rounds: QuerySet[Round], weeks: list[Week]) -> list[Week]:
    given = _given_in(rounds) if weeks else set()
    return [week for week in weeks if not _was_given(week, given)]


def _weeks(newest: Iterable[WordList], groups: dict[str, Group]) -> Iterator[Week]:
    """Alone and with no number, "Little Red Hen" is no list of the Reds."""
    others = 0
    for numbers, week in _runs(newest, groups):
        if week and (numbers or len(set(week.values())) > 1):
            others = 0
            yield week
        elif (others := others + 1) > _OTHER_LISTS:
            return


def _runs(newest: Iterable[WordList], groups: dict[str, Group]) -> list[tuple[list[str], Week]]:
    """Lists in a row are one week's while their groups differ and their numbers don't."""
    runs: list[tuple[list[str], Week]] = []
    for word_list in newest:
        named = groups_in(word_list.name, groups)
        own = dict.fromkeys((groups[name] for name in named), word_list)
        numbers = _numbers_in(word_list.name, named)
        before, week = runs[-1] if runs else ([], {})
        if own and week and numbers == before and week.keys().isdisjoint(own):
            runs[-1] = numbers, own | week
        else:
            runs.append((numbers, own))
    return runs


def _numbers_in(name: str, group_names: list[str]) -> list[str]:
    """Those of its week or date, and not of "Group 2", "Robins List 4" or a second copy."""
    start, colon, _rest = _IN_BRACKETS.sub("", name).partition(":")
    numbers = re.findall(r"\d+", start) if colon or names_a_week(start) else []
    for number in re.findall(r"\d+", " ".join(group_names)):
        if number in numbers:
            numbers.remove(number)
    return sorted(numbers)


def _given_in(rounds: QuerySet[Round]) -> set[int]:
    return {pk for pair in rounds.values_list("word_list", "parts__word_list") for pk in pair}


def _was_given(week: Week, given: set[int]) -> bool:
    """A group may have worked on paper, or had another's list."""
    return 2 * sum(each.pk in given for each in week.values()) >= len(week)
