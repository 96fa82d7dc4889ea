"""What a class has done. Each figure is one indexed query, whatever the size of the site."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db.models import Avg, Count, F, Max, Prefetch, Q, QuerySet, prefetch_related_objects
from django.utils import timezone

from classroom import results, rounds
from classroom.models import Entry, MissedSpelling, Part, Pupil, Round, SchoolClass
from stats.contracts import kinds
from stats.contracts.kinds import KINDS
from stats.models import GameRecord, WordFrequency

# An entry with a result, or one begun in an open assignment, which is scored when it closes.
_TOOK_PART = Q(score__isnull=False) | Q(
    round__is_live=False, round__ended_at=None, game_id__isnull=False, is_removed=False
)


@dataclass(frozen=True)
class Tally:
    games: int = 0
    best: int | None = None


@dataclass
class PupilLine:
    pupil: Pupil
    rounds: int = 0
    # By the slug of each kind of game, in the menu's order.
    tallies: dict[str, Tally] = field(default_factory=lambda: dict.fromkeys(KINDS, Tally()))
    last_played: datetime | None = None

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.tallies.values())


def settle(school_class_id: int, pupils: Collection[Pupil]) -> None:
    rounds.settle(school_class_id)
    kinds.settle(_player_ids(pupils))


def pupil_lines(pupils: Sequence[Pupil]) -> list[PupilLine]:
    lines = {pupil.player_id: PupilLine(pupil) for pupil in pupils}
    records = GameRecord.objects.filter(player_id__in=lines).values("player_id", "kind")
    best = Max("score", filter=Q(ranked=True))
    for row in records.annotate(games=Count("*"), best=best, last=Max("finished_at")):
        line = lines[row["player_id"]]
        line.tallies[row["kind"]] = Tally(row["games"], row["best"])
        line.last_played = max(row["last"], line.last_played or row["last"])
    entries = Entry.objects.filter(_TOOK_PART, pupil__in=pupils)
    played = dict(entries.values_list("pupil_id").annotate(Count("pk")))
    for line in lines.values():
        line.rounds = played.get(line.pupil.pk, 0)
    return list(lines.values())


def latest_entries(pupil: Pupil, most: int) -> list[Entry]:
    """The pupil's open assignments, as they stand, and then the rounds that ended last."""
    entries = list(
        pupil.entries.filter(_TOOK_PART)
        .select_related("round__school_class", "part")
        .defer("round__puzzle", "part__puzzle")
        .order_by(F("round__ended_at").desc(nulls_first=True), "-pk")[:most]
    )
    begun = [entry for entry in entries if entry.score is None]
    for entry in begun:
        progress = entry.round.activity.progress(results.game_ids([entry]))
        if so_far := progress.get(entry.player_id):
            entry.score, entry.summary = so_far.score, so_far.summary
            entry.was_cut_short = not so_far.finished
    return begun + results.retold(entries[len(begun) :])


def finished_rounds(school_class: SchoolClass, *, and_open: bool = False) -> QuerySet[Any]:
    """The latest first, each with its number of `players` and their `average` score.

    With `and_open`, the assignments that are still open come before them.
    """
    wanted = Q(ended_at__isnull=False)
    if and_open:
        wanted |= Q(is_live=False, started_at__lte=timezone.now())
    return (
        school_class.rounds.filter(wanted)
        .defer("puzzle", "found_by_nobody")
        .annotate(
            players=Count("entries", filter=Q(entries__is_removed=False)),
            average=Avg("entries__score"),
        )
        .order_by(F("ended_at").desc(nulls_first=True), "-pk")
    )


def load_list_names(listed: Iterable[Round]) -> None:
    """For each round's `teachers_title`, in at most two queries."""
    mixed = {each.pk: each for each in listed if each.lists_differ}
    all_in_parts = Round.objects.filter(pk__in=mixed).all_in_parts().only("pk").in_bulk()
    for pk, round_ in mixed.items():
        round_.is_all_in_parts = pk in all_in_parts
    parts = Part.objects.in_use().only("round", "word_list", "list_name")
    prefetch_related_objects(list(mixed.values()), Prefetch("parts", parts, "parts_in_use"))


def word_frequencies(pupils: Collection[Pupil]) -> "QuerySet[WordFrequency, Any]":
    return WordFrequency.objects.filter(player_id__in=_player_ids(pupils)).most_played()


def missed_spellings(pupils: Collection[Pupil]) -> "QuerySet[MissedSpelling, Any]":
    """Each `word`, with how many `times` it was missed and by how many `pupils`.

    Its `language` is that of a list that it was set from, or None if they are all deleted.
    """
    missed = MissedSpelling.objects.filter(entry__pupil__in=pupils).values("word")
    counted = missed.annotate(
        times=Count("*"),
        pupils=Count("entry__pupil", distinct=True),
        language=Max("entry__round__word_list__language"),
    )
    return counted.order_by("-times", "word")


def _player_ids(pupils: Collection[Pupil]) -> list[int]:
    return [pupil.player_id for pupil in pupils]
