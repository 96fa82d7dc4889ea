"""What is waiting for a pupil."""

from dataclasses import dataclass, replace
from uuid import UUID

from django.db.models import BigIntegerField, CharField, DateTimeField, Q, UUIDField
from django.utils import timezone

from classroom import audience
from classroom.models import Entry, Pupil, Round
from puzzles.pipeline.prepared import Prepared, Slot
from stats.models import Player

# Every page of a pupil's asks these, and then polls for them.
_KEY, _GAME, _NOW = (
    Slot("key", CharField()),
    Slot("game", UUIDField()),
    Slot("now", DateTimeField()),
)
_ROUND, _PUPIL, _CLASS = (Slot(name, BigIntegerField()) for name in ("round", "pupil", "class_id"))
LIVE_ROUNDS = Prepared(
    lambda: Round.objects.filter(
        is_live=True, ended_at=None, school_class__pupils__player__key=_KEY
    ).only("activity_slug", "list_name", "lists_differ", "closes_at", "ended_at")
)
_OWN = Q(round_id=_ROUND, pupil__player__key=_KEY)
ENTRY = Prepared(lambda: Entry.objects.filter(_OWN).select_related("round").defer("round__puzzle"))
UNFINISHED_ENTRY = Prepared(lambda: Entry.objects.with_is_done().filter(_OWN, is_done=False))
_ENTRY_OF_GAME = Prepared(
    lambda: (
        Entry.objects.filter(pupil__player__key=_KEY, game_id=_GAME)
        .select_related("round")
        .only("round__is_live", "round__lower_case_tiles")
    )
)
_ASSIGNMENTS = Prepared(
    lambda: (
        audience.on_offer(_PUPIL, _CLASS, _NOW)
        .filter(is_live=False)
        .defer("puzzle")
        .order_by("closes_at", "pk")
    )
)
_OPEN_ENTRIES = Prepared(
    lambda: Entry.objects.with_is_done().filter(pupil=_PUPIL, round__ended_at=None)
)
RECENT_RESULTS = 5
_RECENT = Prepared(lambda: Entry.objects.filter(pupil=_PUPIL).played()[:RECENT_RESULTS])


@dataclass(frozen=True)
class Task:
    round: Round
    is_entered: bool
    is_done: bool
    game_id: UUID | None = None
    is_removed: bool = False
    # At a pair's tablet, the one of them who has it to do alone.
    only_for: Pupil | None = None
    # Where the round's lists differ, the name of the pupil's.
    own_list: str = ""

    @property
    def title(self) -> str:
        return self.round.titled(self.own_list) if self.own_list else self.round.title

    @property
    def is_in_lobby(self) -> bool:
        return self.is_entered and self.game_id is None

    @property
    def is_owed(self) -> bool:
        return not (self.is_done or self.is_removed)

    @property
    def html_id(self) -> str:
        return f"task-{self.round.pk}" + (f"-{self.only_for.pk}" if self.only_for else "")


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
    due = _ASSIGNMENTS.fetch(pupil=pupil.pk, class_id=pupil.school_class_id, now=timezone.now())
    entered = (
        {entry.round_id: entry for entry in _OPEN_ENTRIES.fetch(pupil=pupil.pk)} if due else {}
    )
    tasks = (
        Task(round_, True, entry.is_done and not entry.is_removed, entry.game_id, entry.is_removed)
        if (entry := entered.get(round_.pk))
        else Task(round_, is_entered=False, is_done=False)
        for round_ in due
    )
    names = audience.list_names(pupil, [each for each in due if each.lists_differ])
    return [replace(task, own_list=names.get(task.round.pk, "")) for task in tasks]


def assignments_of_pair(pupil: Pupil, partner: Pupil) -> list[Task]:
    """Those of both. They share one only if both have the same list, and game, still to play."""
    firsts, seconds = assignments(pupil), assignments(partner)
    alone = [
        replace(task, only_for=child)
        for child, own, others in ((pupil, firsts, seconds), (partner, seconds, firsts))
        for task in own
        if task.is_owed and task not in others
    ]
    # What the partner finished without the first child has no page for the pair to open.
    apart = {task.round for task in alone}
    shared = [task for task in firsts if task.round not in apart]
    return sorted(shared + alone, key=lambda task: (task.round.closes_at, task.round.pk))


def recent_results(pupil: Pupil) -> list[Entry]:
    return _RECENT.fetch(pupil=pupil.pk)


def own_entry(player_key: str, round_id: int) -> Entry | None:
    # The ORM knows that no row has so large a number. A prepared query would overflow.
    is_possible = round_id <= BigIntegerField.MAX_BIGINT
    return ENTRY.first(key=player_key, round=round_id) if is_possible else None


def round_of_game(player: Player | None, game_id: UUID) -> Round | None:
    """The round that one of a pupil's games belongs to. A guest costs no query."""
    found = _ENTRY_OF_GAME.fetch(key=player.key, game=game_id) if player and player.name else []
    return found[0].round if found else None
