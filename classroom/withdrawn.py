"""Homework that its teacher took back, as when it had the wrong words."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Count

from classroom.models import Round


class Span(NamedTuple):
    """When a round ran. The names are those of its fields."""

    is_live: bool
    started_at: datetime
    ended_at: datetime | None
    closes_at: datetime

    @property
    def end(self) -> datetime:
        return self.ended_at or self.closes_at

    @property
    def is_cut_short(self) -> bool:
        return not self.is_live and self.end < self.closes_at

    @property
    def is_under_a_day(self) -> bool:
        return self.end < self.started_at + timedelta(days=1)


def withdrawn(spans: Mapping[int, Span]) -> dict[int, int]:
    """Those ended before anyone played, or on their first day before most did.

    Each round's id gives how many had played.
    """
    if not (cut_short := [pk for pk, span in spans.items() if span.is_cut_short]):
        return {}
    counts = Round.objects.filter(pk__in=cut_short).values_list(
        "pk", Count("entries", distinct=True), Count("allotments", distinct=True)
    )
    return {
        pk: played
        for pk, played, set_for in counts
        if not played or (2 * played < set_for and spans[pk].is_under_a_day)
    }


def replaced(spans: Mapping[int, Span], lists: Mapping[int, int | None]) -> dict[int, int]:
    """Those of the `withdrawn` that a round with another list has outlasted."""
    taken_back = withdrawn(spans)
    kept = [pk for pk in spans if pk not in taken_back]
    return {
        pk: played
        for pk, played in taken_back.items()
        if any(spans[other].end > spans[pk].end and lists[other] != lists[pk] for other in kept)
    }
