"""Which lists a class has been set, and when."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Count, Q
from django.utils import timezone

from classroom.models import Round, SchoolClass
from stats.models import WordList

SAME_WEEK = timedelta(days=5)
_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)
_LISTS_IN_A_BREAK = 2  # A class that has more in a row has left its earlier lists behind.


class Setting(NamedTuple):
    """One round. A lobby counts as beginning now."""

    round_id: int
    list_id: int
    slug: str
    is_live: bool
    is_for_all: bool
    lists_differ: bool
    began: datetime
    cut_short: datetime | None
    digests: dict[int, str]  # By the id of each list that it gave.

    @property
    def list_ids(self) -> Collection[int]:
        return self.digests.keys()

    def is_settled(self, lists: Collection[WordList]) -> bool:
        """Whether it is homework that won't be set again, as it is after a correction."""
        if self.is_live or not self.cut_short:
            return not self.is_live
        is_corrected = any(self.digests.get(each.pk, each.digest) != each.digest for each in lists)
        return not is_corrected and self.cut_short > self.began + _DAY


class History:
    def __init__(self, school_class: SchoolClass) -> None:
        self.now = timezone.now()
        self.set = _without_withdrawn(_settings(school_class, self.now))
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
        own, long_ago = (each for each in self.set if each.slug == slug), self.now - SAME_WEEK
        return _is_among(lists, [s for s in own if s.began < long_ago or s.is_settled(lists)])

    def began_last_week(self, lists: Collection[WordList]) -> bool:
        days = (timezone.localdate(each.began) for each in _with_any(lists, self.begun))
        return any(day <= timezone.localdate(self.now) - _WEEK for day in days)

    def has_left(self, lists: Collection[WordList]) -> bool:
        played, newest = self.last_played(lists), max(each.pk for each in lists)
        later = (each for each in self.begun if not played or each.began > played)
        others = {each.list_id for each in later if each.is_for_all and each.list_id > newest}
        return len(others) > _LISTS_IN_A_BREAK


def _settings(school_class: SchoolClass, now: datetime) -> list[Setting]:
    forgotten = Q(started_at=None, closes_at__lte=now)
    rounds = school_class.rounds.exclude(Q(word_list=None) | forgotten).order_by("pk")
    rows = rounds.values_list(
        *("pk", "word_list", "activity_slug", "is_live", "is_for_all", "lists_differ"),
        *("started_at", "ended_at", "closes_at", "list_digest"),
        *("parts__word_list", "parts__list_digest"),
    )
    found: dict[int, Setting] = {}
    for *facts, started, ended, closes, digest, part_list, part_digest in rows:
        cut_short = ended if ended and ended < closes else None
        setting = Setting._make([*facts, started or now, cut_short, {facts[1]: digest}])
        digests = found.setdefault(setting.round_id, setting).digests
        digests |= {part_list: part_digest} if part_list else {}
    return list(found.values())


def _without_withdrawn(settings: list[Setting]) -> list[Setting]:
    """Homework that was ended before anyone played, or before most did on its first day."""
    cut = {each.round_id: each for each in settings if each.cut_short and not each.is_live}
    counts = Round.objects.filter(pk__in=cut).values_list(
        "pk", Count("entries", distinct=True), Count("allotments", distinct=True)
    )
    withdrawn = {
        pk
        for pk, played, set_for in counts
        if not played or (2 * played < set_for and not cut[pk].is_settled(()))
    }
    return [each for each in settings if each.round_id not in withdrawn]


def _with_any(lists: Collection[WordList], rounds: list[Setting]) -> list[Setting]:
    ids = {each.pk for each in lists}
    return [each for each in rounds if not ids.isdisjoint(each.list_ids)]


def _is_among(lists: Collection[WordList], rounds: list[Setting]) -> bool:
    """Half is enough: a group may have worked on paper, or had another's list."""
    given = {pk for each in rounds for pk in each.list_ids}
    return 2 * sum(each.pk in given for each in lists) >= len(lists)
