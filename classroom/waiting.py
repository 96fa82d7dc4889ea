"""What is waiting for a pupil."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import BigIntegerField, CharField, Q

from classroom import audience
from classroom.models import Entry, Pupil, Round
from puzzles.pipeline.prepared import Prepared, Slot

# Every page of a pupil's asks these, and then polls for them.
_KEY, _ROUND = Slot("key", CharField()), Slot("round", BigIntegerField())
LIVE_ROUNDS = Prepared(
    lambda: Round.objects.filter(
        is_live=True, ended_at=None, school_class__pupils__player__key=_KEY
    )
)
_OWN = Q(round_id=_ROUND, pupil__player__key=_KEY)
ENTRY = Prepared(lambda: Entry.objects.filter(_OWN))
UNFINISHED_ENTRY = Prepared(lambda: Entry.objects.with_is_done().filter(_OWN, is_done=False))


@dataclass(frozen=True)
class Task:
    round: Round
    is_entered: bool
    is_done: bool
    game_id: UUID | None = None
    is_removed: bool = False


def live_round(player_key: str) -> Task | None:
    """The round that the pupil should be in right now. One query while there is none."""
    round_ = next((each for each in LIVE_ROUNDS.fetch(key=player_key) if not each.is_overdue), None)
    if round_ is None:
        return None
    if unfinished := UNFINISHED_ENTRY.fetch(key=player_key, round=round_.pk):
        return Task(round_, is_entered=True, is_done=False, game_id=unfinished[0].game_id)
    if ENTRY.fetch(key=player_key, round=round_.pk):
        return None
    return Task(round_, is_entered=False, is_done=False)


def assignments(pupil: Pupil) -> list[Task]:
    """Those that are still open, the first due first."""
    due = audience.rounds_for(pupil).filter(is_live=False)
    entries = Entry.objects.with_is_done().filter(pupil=pupil, round__in=due)
    entered = {entry.round_id: entry for entry in entries}
    return [
        Task(round_, True, entry.is_done and not entry.is_removed, entry.game_id, entry.is_removed)
        if (entry := entered.get(round_.pk))
        else Task(round_, is_entered=False, is_done=False)
        for round_ in due.defer("puzzle").order_by("closes_at", "pk")
    ]
