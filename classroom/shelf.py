"""Which of a teacher's lists her class is likely to want next."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from itertools import groupby, takewhile
from operator import attrgetter

from django.db.models import Q, QuerySet
from django.utils import timezone

from classroom import group_lists
from classroom.group_lists import Week
from classroom.lists import lists_for
from classroom.models import Group, Round, SchoolClass
from puzzles.words.reading.naming import names_a_week
from stats.models import WordList

_LISTS_SEARCHED = 100
_SAME_WEEK = timedelta(days=5)

_Paste = list[WordList]  # Lists that were saved together, in their order.


@dataclass
class Shelf:
    school_class: SchoolClass

    @cached_property
    def groups(self) -> list[Group]:
        return list(self.school_class.groups.all())

    @cached_property
    def weeks(self) -> list[Week]:
        """Of groups' lists: the latest week that has begun, and then those to come."""
        weeks = self._every_week
        coming = list(takewhile(lambda week: not group_lists.is_among(week, self._begun), weeks))
        return weeks[: len(coming) + 1][::-1]

    def lists(self, count: int) -> list[WordList]:
        """The newest, as far as the groups' own. A term's begin at the week that it has reached."""
        in_weeks = {each for week in self._every_week for each in week.values()}
        found: list[WordList] = []
        for paste in self._pastes:
            found += (each for each in self._still_due(paste) if each not in in_weeks)
            if len(found) >= count or not in_weeks.isdisjoint(paste):
                break
        return found[:count]

    def next_week(self, activity_slug: str) -> Week:
        """The first of the `weeks` that this game hasn't had."""
        had = self._had_by(activity_slug) if self.weeks else set()
        return next((week for week in self.weeks if not group_lists.is_among(week, had)), {})

    def list_after(self, round_: Round) -> WordList | None:
        """Next week's, if there is no doubt. Groups have a list each, so none follows theirs."""
        if round_.is_mixed or not (round_.word_list_id and round_.started_at):
            return None
        own = Q(wordlist__school_class=self.school_class) | Q(wordlist__school_class=None)
        later = lists_for(self.school_class).filter(own, pk__gt=round_.word_list_id)
        firsts = [paste[0] for paste in _pastes_in(later.defer("words", "notes"))]
        if new := [each for each in firsts if _is_new_since(round_, each)]:
            return new[0] if len(new) == 1 else None
        for each in firsts[-1:]:
            is_of_plan = _paste_of(each) <= round_.word_list_id and names_a_week(each.name)
            if is_of_plan and round_.word_list_id in self._had_by(round_.activity_slug):
                return each
        return None

    @cached_property
    def _pastes(self) -> list[_Paste]:
        return _pastes_in(lists_for(self.school_class)[:_LISTS_SEARCHED])

    @cached_property
    def _every_week(self) -> list[Week]:
        if len(self.groups) < 2:
            return []
        newest = (each for paste in self._pastes for each in reversed(paste))
        return group_lists.weeks_in(newest, self.groups)

    @cached_property
    def _begun(self) -> set[int]:
        return _lists_of(self.school_class.rounds.exclude(started_at__gt=timezone.now()))

    def _had_by(self, activity_slug: str) -> set[int]:
        """A list that was played in class on Monday may still be that week's homework."""
        is_over = Q(is_live=False) | Q(started_at__lt=timezone.now() - _SAME_WEEK)
        return _lists_of(self.school_class.rounds.filter(is_over, activity_slug=activity_slug))

    def _still_due(self, paste: _Paste) -> _Paste:
        begun = (at for at, each in enumerate(paste) if at and each.pk in self._begun)
        return paste[max(begun, default=0) :]


_paste_of = attrgetter("pasted_with")


def _pastes_in(lists: Iterable[WordList]) -> list[_Paste]:
    return [list(paste) for _first, paste in groupby(lists, _paste_of)]


def _lists_of(rounds: QuerySet[Round]) -> set[int]:
    return {pk for pair in rounds.values_list("word_list", "parts__word_list") for pk in pair}


def _is_new_since(round_: Round, word_list: WordList) -> bool:
    """When a round for later was set is not kept, so any list after its own counts."""
    if round_.is_upcoming:
        return True
    return round_.started_at is not None and word_list.changed_at > round_.started_at
