"""A week's lists, where each is named for a group: "Week 4: Robins", "Week 4: Wrens"."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from django.db.models import QuerySet
from django.utils import timezone

from classroom.lists import lists_for
from classroom.models import Group, Round, SchoolClass
from puzzles.words.reading.groups import groups_in
from stats.models import WordList

_LISTS_SEARCHED = 60

Week = dict[Group, WordList]


def on_offer(school_class: SchoolClass) -> list[Week]:
    """Of the weeks that were saved last, the latest that has been set, and then those to come."""
    groups = {group.name: group for group in school_class.groups.all()}
    newest = lists_for(school_class)[:_LISTS_SEARCHED] if len(groups) > 1 else ()
    weeks = list(takewhile(lambda week: len(set(week.values())) > 1, _weeks(newest, groups)))
    if len(weeks) < 2:
        return weeks
    day = timezone.localdate(min(each.changed_at for each in weeks[0].values()))
    given, found = _given_in(school_class.rounds.all()), []
    for week in weeks:
        if timezone.localdate(max(each.changed_at for each in week.values())) < day:
            break
        found.append(week)
        if _was_given(week, given):
            break
    return found[::-1]


def not_set_in(rounds: QuerySet[Round], weeks: list[Week]) -> list[Week]:
    given = _given_in(rounds) if weeks else set()
    return [week for week in weeks if not _was_given(week, given)]


def _weeks(newest: Iterable[WordList], groups: dict[str, Group]) -> Iterator[Week]:
    """The newest first. One other list may have been saved since."""
    week: Week = {}
    for place, word_list in enumerate(newest):
        named = [groups[name] for name in groups_in(word_list.name, groups)]
        if not named and place > 0:
            break
        if not week.keys().isdisjoint(named):
            yield week
            week = {}
        week = dict.fromkeys(named, word_list) | week
    yield week


def _given_in(rounds: QuerySet[Round]) -> set[int]:
    return {pk for pair in rounds.values_list("word_list", "parts__word_list") for pk in pair}


def _was_given(week: Week, given: set[int]) -> bool:
    return all(each.pk in given for each in week.values())
