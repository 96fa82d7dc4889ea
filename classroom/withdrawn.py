"""Homework that its teacher took back, as when it had the wrong words."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef

from classroom.models import Allotment, Entry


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


def withdrawn(spans: Mapping[int, Span]) -> dict[int, set[int]]:
    """Those ended before anyone played, or on their first day before most did.

    Each round's id gives the pupils who had played.
    """
    rounds: dict[int, dict[int, bool]] = {pk: {} for pk, span in spans.items() if span.is_cut_short}
    if not rounds:
        return {}
    entered = Exists(Entry.objects.filter(round=OuterRef("round"), pupil=OuterRef("pupil")))
    set_for = Allotment.objects.filter(round__in=list(rounds))
    for round_id, pupil_id, has_played in set_for.values_list("round", "pupil", entered):
        rounds[round_id][pupil_id] = has_played
    players = {pk: {each for each in own if own[each]} for pk, own in rounds.items()}
    return {
        pk: played
        for pk, played in players.items()
        if not played or (2 * len(played) < len(rounds[pk]) and spans[pk].is_under_a_day)
    }
