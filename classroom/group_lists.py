"""A week's lists, where each is named for a group: "Week 4: Robins", "Week 4: Wrens"."""

import re
from collections.abc import Iterable, Iterator

from classroom.models import Group
from classroom.weeks import are_weeks, by_week
from puzzles.words.reading.groups import groups_in
from puzzles.words.reading.naming import is_revision, names_a_week
from stats.models import WordList

_IN_BRACKETS = re.compile(r"\([^()]*\)")

Week = dict[Group, WordList]


def weeks_in(newest: Iterable[WordList], groups: Iterable[Group]) -> list[Week]:
    """The latest first. There are none unless some week has lists that differ."""
    weeks = list(_weeks(newest, {group.name: group for group in groups}))
    return weeks if any(len(set(week.values())) > 1 for week in weeks) else []


def for_everyone(plan: list[WordList], groups: list[Group]) -> list[Week]:
    """Those weeks of a plan for groups that have one list, such as a week of revision."""
    names = [group.name for group in groups]
    alone = (first for first, *others in by_week(plan) if not others)
    weeks = (each for each in alone if are_weeks([each]) or is_revision(each.name))
    return [dict.fromkeys(groups, each) for each in weeks if not groups_in(each.name, names)]


def _weeks(newest: Iterable[WordList], groups: dict[str, Group]) -> Iterator[Week]:
    """Alone and with no number, "Little Red Hen" is no list of the Reds."""
    for numbers, week in _runs(newest, groups):
        if week and (numbers or len(set(week.values())) > 1):
            yield week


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
