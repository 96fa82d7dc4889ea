"""Which of a teacher's lists her class is likely to want next."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain, groupby
from operator import attrgetter

from classroom import group_lists
from classroom.course import Course, Lists, Paste
from classroom.group_lists import Week
from classroom.history import History
from classroom.lists import is_of_another_class, lists_for
from classroom.models import Group, SchoolClass
from classroom.weeks import are_weeks, by_week, week_of, whose
from puzzles.words.reading.naming import names_a_week
from stats.models import WordList

_LISTS_SEARCHED = 100
_LISTS_IN_A_SET = 4  # Such as "Easy" and "Hard", which are shown together.

_paste_of = attrgetter("pasted_with")


@dataclass
class Shelf:
    school_class: SchoolClass

    @cached_property
    def groups(self) -> list[Group]:
        return list(self.school_class.groups.all())

    @cached_property
    def weeks(self) -> list[Week]:
        """Of groups' lists: the week that the class has reached, and then those to come."""
        course = self._of_groups
        return [self._every_week[each] for each in (course.current, *course.coming) if each]

    def lists(self, count: int) -> list[WordList]:
        """The newest, as far as the groups' own, and `count` weeks of a plan that is under way."""
        found: list[WordList] = []
        for paste in self._pastes:
            own = self._not_in_weeks(paste)
            is_a_set = len(own) <= _LISTS_IN_A_SET and not _is_a_plan(own)
            room = count - len(found)
            found += own if is_a_set and not found else self._still_due(own)[:room]
            if len(found) >= count or (own != paste and self.weeks):
                break
        course = self._of_class
        due = [_paste_of(each) for week in (*course.coming, course.this_week) for each in week]
        pastes = map(self._not_in_weeks, self._pastes)
        plans = {_paste_of(each[0]): each for each in pastes if _is_a_plan(each)}
        plan = next((plans[each] for each in due if each in plans), [])
        apart = [each for each in course.this_week if plan and each not in plan]
        weeks = [*apart, *self._still_due(plan)]
        shown = {week_of(each) for each in weeks[:count]}
        others = [each for each in found if each not in plan]
        return list(dict.fromkeys([*others, *(each for each in weeks if week_of(each) in shown)]))

    def lists_of(self, group: Group) -> list[WordList]:
        """Of any week."""
        named = (week[group] for week in self._every_week.values() if group in week)
        return [each for each in named if not is_of_another_class(each)]

    def week_with(self, list_id: int) -> Week:
        """Any week, since an old tab may ask for one that has passed."""
        weeks = self._every_week.items()
        return next((week for lists, week in weeks if any(e.pk == list_id for e in lists)), {})

    def next_week(self, activity_slug: str) -> Week:
        """The first of the `weeks` that this game should have, unless the class has moved on."""
        course = self._of_groups
        lists = course.next_for(activity_slug)
        if not lists or (not course.coming and self._has_had_other_list_since(lists)):
            return {}
        return self._every_week[lists]

    def next_list(self, activity_slug: str) -> WordList | None:
        """For the whole class."""
        course = self._of_class
        return next(iter(course.next_for(activity_slug) or course.current), None)

    @cached_property
    def history(self) -> History:
        return History(self.school_class)

    @cached_property
    def _pastes(self) -> list[list[WordList]]:
        newest = lists_for(self.school_class)[:_LISTS_SEARCHED]
        return [list(paste) for _first, paste in groupby(newest, _paste_of)]

    @cached_property
    def _own_pastes(self) -> list[list[WordList]]:
        """Another class's count once this one has played them, or if it has no others."""
        own = (
            paste
            for paste in self._pastes
            if not is_of_another_class(paste[0]) or self.history.has_played(paste)
        )
        return sorted(own, key=lambda paste: -paste[0].pk) or self._pastes

    @cached_property
    def _every_week(self) -> dict[Lists, Week]:
        """Of groups' lists, the oldest first."""
        if len(self.groups) < 2:
            return {}
        newest = (each for paste in self._own_pastes for each in reversed(paste))
        weeks = group_lists.weeks_in(newest, self.groups)
        taken = {each for week in weeks for each in week.values()}
        for paste in self._own_pastes:
            if not taken.isdisjoint(paste):
                weeks += group_lists.for_everyone(paste, self.groups)
        weeks.sort(key=lambda week: min(each.pk for each in week.values()))
        return {tuple(week.values()): week for week in weeks}

    @cached_property
    def _in_weeks(self) -> set[WordList]:
        return {each for week in self._every_week for each in week}

    @cached_property
    def _of_groups(self) -> Course:
        pastes = groupby(self._every_week, lambda week: _paste_of(week[0]))
        return Course(self.history, [Paste(list(weeks)) for _first, weeks in pastes])

    @cached_property
    def _of_class(self) -> Course:
        pastes = (self._not_in_weeks(paste) for paste in reversed(self._own_pastes))
        return Course(self.history, [self._as_paste(paste) for paste in pastes if paste])

    def _has_had_other_list_since(self, week: Lists) -> bool:
        latest, played = self.history.latest, self.history.last_on([week])
        is_later = latest and played and latest.began > played
        return bool(latest and is_later and all(e.pk != latest.list_id for e in self._in_weeks))

    def _not_in_weeks(self, paste: list[WordList]) -> list[WordList]:
        """Without what a term's plan has for a group that the class no longer has."""
        taken = {week_of(each) for each in paste if each in self._in_weeks}
        rest = [each for each in paste if each not in self._in_weeks]
        return [each for each in rest if len(taken) < 2 or week_of(each) not in taken]

    def _as_paste(self, lists: list[WordList]) -> Paste:
        """Of several that are no weeks, such as "Easy" and "Hard", the class keeps to its own."""
        if not are_weeks(lists):
            return Paste([(self._own_of(lists),)], is_one_off=True, is_in_order=False)
        weeks = [(self._own_of(week),) for week in by_week(lists)]
        return Paste(weeks, is_in_order=len(weeks) > 1 or names_a_week(lists[0].name))

    def _own_of(self, lists: list[WordList]) -> WordList:
        """The one that the class last had, or else the like of another week's."""
        played = (each for each in self._played if each in lists)
        alike = (own for each in self._played for own in lists if whose(own) == whose(each) != "")
        return next(chain(played, alike), lists[0]) if len(lists) > 1 else lists[0]

    @cached_property
    def _played(self) -> list[WordList]:
        """The latest first."""
        by_id = {each.pk: each for paste in self._pastes for each in paste}
        ids = dict.fromkeys(each.list_id for each in reversed(self.history.begun))
        return [by_id[each] for each in ids if each in by_id]

    def _still_due(self, paste: list[WordList]) -> list[WordList]:
        weeks, has_begun = by_week(paste), self.history.has_begun
        begun = (at for at, week in enumerate(weeks) if at and has_begun([self._own_of(week)]))
        return [each for week in weeks[max(begun, default=0) :] for each in week]


def _is_a_plan(lists: list[WordList]) -> bool:
    return are_weeks(lists) and len(by_week(lists)) > 1
