"""What is waiting for a pupil."""

from dataclasses import dataclass
from uuid import UUID

from classroom.models import Entry, Pupil, Round


@dataclass(frozen=True)
class Task:
    round: Round
    is_entered: bool
    is_done: bool
    game_id: UUID | None = None


def live_round(player_key: str) -> Task | None:
    """The round that the pupil should be in right now. One query while there is none."""
    live = Round.objects.open().filter(is_live=True, school_class__pupils__player__key=player_key)
    round_ = live.defer("puzzle").first()
    if round_ is None:
        return None
    entry = round_.entries.with_is_done().filter(pupil__player__key=player_key).first()
    if entry is None:
        return Task(round_, is_entered=False, is_done=False)
    return (
        None
        if entry.is_done
        else Task(round_, is_entered=True, is_done=False, game_id=entry.game_id)
    )


def assignments(pupil: Pupil) -> list[Task]:
    """Those that are still open, the first due first."""
    due = Round.objects.open().filter(is_live=False, school_class_id=pupil.school_class_id)
    entries = Entry.objects.with_is_done().filter(pupil=pupil, round__in=due)
    done = dict(entries.values_list("round_id", "is_done"))
    return [
        Task(round_, is_entered=round_.pk in done, is_done=done.get(round_.pk, False))
        for round_ in due.defer("puzzle").order_by("closes_at", "pk")
    ]
