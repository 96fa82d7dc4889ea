"""Which lists a class has been set, and when."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from itertools import takewhile

from django.db.models import Q
from django.utils import timezone

from classroom.models import Part, SchoolClass
from classroom.withdrawn import Span, withdrawn
from stats.models import WordList

SAME_WEEK = timedelta(days=5)
_LISTS_IN_A_BREAK = 2  # A class that has more in a row has left its earlier lists behind.


@dataclass
class Setting:
    """One round. A lobby counts as beginning now."""

    round_id: int
    list_id: int
    slug: str
    is_for_all: bool
    lists_differ: bool
    span: Span
    digests: dict[int, str] = field(default_factory=dict)  # By the id of each list that it gave.

    @property
    def began(self) -> datetime:
        return self.span.started_at

    @property
    def list_ids(self) -> Collection[int]:
        return self.digests.keys()

    def is_settled(self, lists: Collection[WordList]) -> bool:
        """Whether it is homework that won't be set again, as it is after a correction."""
        if not self.span.is_cut_short:
            return not self.span.is_live
        is_corrected = any(self.digests.get(each.pk, each.digest) != each.digest for each in lists)
        return not (is_corrected or self.span.is_under_a_day)


class History:
    def __init__(self, school_class: SchoolClass) -> None:
        self.school_class, self.now = school_class, timezone.now()
        every = _settings(school_class, self.now)
        taken_back = withdrawn({each.round_id: each.span for each in every})
        self.set = [each for each in every if each.round_id not in taken_back]
        self.begun = sorted((s for s in self.set if s.began <= self.now), key=lambda s: s.began)

    @property
    def latest(self) -> Setting | None:
        """Practice for a few pupils says nothing of where the class is."""
        return next((each for each in reversed(self.begun) if each.is_for_all), None)

    def last_of(self, slug: str) -> Setting | None:
        """What most pupils last had of a game, be it together or a group at a time."""
        own = [each for each in reversed(self.begun) if each.slug == slug]
        for_some = list(takewhile(lambda each: not each.is_for_all, own))
        return self._first_to_reach_most(for_some) or next(iter(own[len(for_some) :]), None)

    def has_played(self, lists: Collection[WordList]) -> bool:
        return bool(_with_any(lists, self.begun))

    def has_begun(self, lists: Collection[WordList]) -> bool:
        return self._went_to_most(lists, self.begun)

    def last_on(self, weeks: Iterable[Collection[WordList]]) -> datetime | None:
        """When the class last had one of them together, or came to it a group at a time."""
        found = (self._last_with(lists) for lists in weeks)
        return max((each.began for each in found if each), default=None)

    def has_had(self, lists: Collection[WordList], slug: str) -> bool:
        """For some days, it may still be homework after a lesson, or for the other pupils."""
        own = [each for each in _with_any(lists, self.set) if each.slug == slug]
        if self._went_to_most(lists, [s for s in own if s.began < self.now - SAME_WEEK]):
            return True
        settled = [each for each in own if each.is_settled(lists)]
        if _is_among(lists, settled):
            return True
        reached = self._reached(settled)
        return bool(reached) and reached >= self._pupils

    def began_last_week(self, lists: Collection[WordList]) -> bool:
        day = timezone.localdate(self.now) - timedelta(weeks=1)
        earlier = (s for s in _with_any(lists, self.begun) if timezone.localdate(s.began) <= day)
        return self._went_to_most(lists, earlier)

    def has_left(self, weeks: Collection[Collection[WordList]]) -> bool:
        played, newest = self.last_on(weeks), max(each.pk for lists in weeks for each in lists)
        later = (each for each in self.begun if not played or each.began > played)
        others = {each.list_id for each in later if each.is_for_all and each.list_id > newest}
        return len(others) > _LISTS_IN_A_BREAK

    def _last_with(self, lists: Collection[WordList]) -> Setting | None:
        rounds = _with_any(lists, self.begun)
        if _is_among(lists, rounds):
            return next(each for each in reversed(rounds) if each.is_for_all)
        return self._first_to_reach_most(rounds)

    def _first_to_reach_most(self, rounds: list[Setting]) -> Setting | None:
        """Together with those before it in `rounds`."""
        enough = (each for at, each in enumerate(rounds, 1) if self._reach_most(rounds[:at]))
        return next(enough, None)

    def _went_to_most(self, lists: Collection[WordList], rounds: Iterable[Setting]) -> bool:
        with_lists = _with_any(lists, rounds)
        return _is_among(lists, with_lists) or self._reach_most(with_lists)

    def _reach_most(self, rounds: Iterable[Setting]) -> bool:
        """Of those who are set anything. A teacher may use the site with a few pupils alone."""
        if not (reached := self._reached(rounds)):
            return False
        return 2 * len(reached) >= len(self._pupils if self.latest else self._reached(self.set))

    def _reached(self, rounds: Iterable[Setting]) -> set[int]:
        """The pupils of those that were only for some."""
        return {pk for s in rounds if not s.is_for_all for pk in self._chosen[s.round_id]}

    @cached_property
    def _pupils(self) -> set[int]:
        return set(self.school_class.pupils.values_list("pk", flat=True))

    @cached_property
    def _chosen(self) -> defaultdict[int, set[int]]:
        parts = Part.objects.filter(round__school_class=self.school_class, round__is_for_all=False)
        chosen: defaultdict[int, set[int]] = defaultdict(set)
        for round_id, named, in_group in parts.values_list("round", "pupils", "group__pupils"):
            chosen[round_id] |= {named, in_group} & self._pupils
        return chosen


def _settings(school_class: SchoolClass, now: datetime) -> list[Setting]:
    forgotten = Q(started_at=None, closes_at__lte=now)
    rounds = school_class.rounds.exclude(Q(word_list=None) | forgotten).order_by("pk")
    rows = rounds.values_list(
        *("pk", "word_list", "activity_slug", "is_for_all", "lists_differ", *Span._fields),
        *("list_digest", "parts__word_list", "parts__list_digest"),
    )
    found: dict[int, Setting] = {}
    for pk, own, slug, is_for_all, lists_differ, *times, digest, part_list, part_digest in rows:
        span = Span._make(times)
        span = span._replace(started_at=span.started_at or now)
        setting = found.setdefault(pk, Setting(pk, own, slug, is_for_all, lists_differ, span))
        setting.digests |= {own: digest} | ({part_list: part_digest} if part_list else {})
    return list(found.values())


def _with_any(lists: Collection[WordList], rounds: Iterable[Setting]) -> list[Setting]:
    ids = {each.pk for each in lists}
    return [each for each in rounds if not ids.isdisjoint(each.list_ids)]


def _is_among(lists: Collection[WordList], rounds: list[Setting]) -> bool:
    """Those of the whole class. Half is enough: a group may have had another's list."""
    given = {pk for each in rounds if each.is_for_all for pk in each.list_ids}
    return 2 * sum(each.pk in given for each in lists) >= len(lists)
