"""Which lists a class has been set, and when."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Q
from django.utils import timezone

from classroom.models import SchoolClass
from stats.models import WordList

SAME_WEEK = timedelta(days=5)
_WEEK = timedelta(weeks=1)
_LISTS_IN_A_BREAK = 2  # A class that has more in a row has left its earlier lists behind.


class Setting(NamedTuple):
    """One round. A lobby counts as beginning now."""

    list_id: int
    slug: str
    is_live: bool
    is_for_all: bool
    lists_differ: bool
    began: datetime
    list_ids: frozenset[int]


class History:
    def __init__(self, school_class: SchoolClass) -> None:
        self.now = timezone.now()
        never_began = Q(started_at=None) & ~Q(ended_at=None, closes_at__gt=self.now)
        rounds = school_class.rounds.exclude(Q(word_list=None) | never_began)
        fields = "word_list", "activity_slug", "is_live", "is_for_all", "lists_differ"
        found: defaultdict[tuple[Any, ...], set[int]] = defaultdict(set)
        rows = rounds.order_by("pk").values_list("pk", *fields, "started_at", "parts__word_list")
        for *round_, part_list in rows:
            found[tuple(round_)] |= {round_[1], part_list} - {None}
        self.set = [
            Setting._make([*facts, started or self.now, frozenset(ids)])
            for (_pk, *facts, started), ids in found.items()
        ]
        self.begun = sorted((s for s in self.set if s.began <= self.now), key=lambda s: s.began)

    @property
    def latest(self) -> Setting | None:
        """Practice for a few pupils says nothing of where the class is."""
        return next((each for each in reversed(self.begun) if each.is_for_all), None)

    def has_begun(self, lists: Collection[WordList]) -> bool:
        return _is_among(lists, self.begun)

    def last_played(self, lists: Collection[WordList]) -> datetime | None:
        """By the whole class, if it has played them."""
        rounds = _with_any(lists, self.begun)
        rounds = [each for each in rounds if each.is_for_all] or rounds
        return rounds[-1].began if rounds else None

    def has_had(self, lists: Collection[WordList], slug: str) -> bool:
        """A list that was played in class on Monday may still be that week's homework."""
        own = (each for each in self.set if each.slug == slug)
        return _is_among(lists, [s for s in own if not s.is_live or s.began < self.now - SAME_WEEK])

    def began_last_week(self, lists: Collection[WordList]) -> bool:
        days = (timezone.localdate(each.began) for each in _with_any(lists, self.begun))
        return any(day <= timezone.localdate(self.now) - _WEEK for day in days)

    def has_left(self, lists: Collection[WordList]) -> bool:
        played, newest = self.last_played(lists), max(each.pk for each in lists)
        later = (each for each in self.begun if not played or each.began > played)
        others = {each.list_id for each in later if each.is_for_all and each.list_id > newest}
        return len(others) > _LISTS_IN_A_BREAK


def _with_any(lists: Collection[WordList], rounds: list[Setting]) -> list[Setting]:
    ids = {each.pk for each in lists}
    return [each for each in rounds if not ids.isdisjoint(each.list_ids)]


def _is_among(lists: Collection[WordList], rounds: list[Setting]) -> bool:
    """Half is enough: a group may have worked on paper, or had another's list."""
    given = {pk for each in rounds for pk in each.list_ids}
    return 2 * sum(each.pk in given for each in lists) >= len(lists)
