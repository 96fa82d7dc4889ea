"""How a round is going, or how it went."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db.models import F
from django.utils import timezone

from classroom import audience
from classroom.models import Entry, MissedSpelling, Pupil, Round
from puzzles.pipeline import prepared
from stats.contracts.activities import Progress, Review

STUCK_AFTER = timedelta(seconds=60)
PODIUM_PLACES = 3


@dataclass(frozen=True)
class Standing:
    """One pupil's line. Without a game, they have no `progress`."""

    entry: Entry
    progress: Progress | None = None
    place: int | None = None
    missed: Sequence[str] = ()

    @property
    def name(self) -> str:
        return self.entry.pupil.name

    @property
    def is_finished(self) -> bool:
        return self.progress is not None and self.progress.finished

    @property
    def stuck_minutes(self) -> int:
        """How long the pupil has got nothing right, once that is long enough to mention."""
        if self.progress is None or self.progress.finished or self.progress.idle_since is None:
            return 0
        idle = timezone.now() - self.progress.idle_since
        is_stuck = idle >= STUCK_AFTER * self.entry.time_factor
        return idle // timedelta(minutes=1) if is_stuck else 0


@dataclass(frozen=True)
class Step:
    place: int
    score: str
    names: Sequence[str]


def game_ids(entries: Iterable[Entry]) -> set[UUID]:
    return {entry.game_id for entry in entries if entry.game_id}


def by_puzzle(round_: Round, entries: Iterable[Entry]) -> list[tuple[dict[str, Any], list[Entry]]]:
    """Each of a round's puzzles that is in use, with the entries that play it."""
    puzzles = {None: round_.puzzle} | dict(round_.parts.values_list("pk", "puzzle"))
    in_use: list[tuple[dict[str, Any], list[Entry]]] = []
    for entry in entries:
        puzzle = puzzles[entry.part_id]
        sharing = next((others for same, others in in_use if same == puzzle), None)
        if sharing is None:
            in_use.append((puzzle, [entry]))
        else:
            sharing.append(entry)
    return in_use


def standings(round_: Round) -> list[Standing]:
    """Everyone in the round, by name."""
    entries = _entries(round_)
    return _kept(round_, entries) if round_.ended_at else _live(round_, entries)


def all_finished(rows: Sequence[Standing]) -> bool:
    return bool(rows) and all(row.is_finished for row in rows)


def podium(round_: Round, rows: Sequence[Standing]) -> list[Step]:
    steps = []
    for place in range(1, PODIUM_PLACES + 1):
        sharing = [row for row in rows if row.place == place]
        if sharing and (progress := sharing[0].progress):
            score = round_.activity.describe_score(progress.score)
            steps.append(Step(place, score, [row.name for row in sharing]))
    return steps


def has_broken_tie(steps: Sequence[Step]) -> bool:
    return len({step.score for step in steps}) < len(steps)


def report(round_: Round, rows: Sequence[Standing]) -> list[Standing]:
    """The rows for the teacher's eyes. An open assignment shows the spellings missed so far."""
    if round_.ended_at:
        return sorted(rows, key=lambda row: (row.place is None, row.place))
    if round_.is_live:
        return list(rows)
    missed = _review(round_, [row.entry for row in rows if row.is_finished]).spellings_missed
    return [replace(row, missed=missed.get(row.entry.pupil.player_id, ())) for row in rows]


def absent(round_: Round) -> list[Pupil]:
    pupils = audience.pupils_of(round_).exclude(entries__round=round_).select_related("player")
    return sorted(pupils, key=lambda pupil: pupil.sort_key)


def removed(round_: Round) -> list[Pupil]:
    entries = round_.entries.filter(is_removed=True).select_related("pupil__player")
    return sorted((entry.pupil for entry in entries), key=lambda pupil: pupil.sort_key)


def found_alone(rows: Iterable[Standing]) -> list[tuple[str, str]]:
    """Each word that only one pupil found, and who. Everyone's longest comes first."""
    ranked = [
        (rank, -len(word), word, row.name)
        for row in rows
        for rank, word in enumerate(sorted(row.entry.found_alone, key=len, reverse=True))
    ]
    return [(word, name) for *_order, word, name in sorted(ranked)]


def most_missed(rows: Iterable[Standing]) -> list[tuple[str, int]]:
    counts = Counter(word for row in rows for word in row.missed)
    return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))


def keep(round_: Round) -> None:
    """Copy the results out of the finished games. The caller saves the round."""
    rows = _live(round_, _entries(round_))
    entries = [row.entry for row in rows]
    review = _review(round_, entries)
    missed = []
    for row in rows:
        if row.progress:
            entry, player_id = row.entry, row.entry.pupil.player_id
            entry.score, entry.summary = row.progress.score, row.progress.summary
            entry.place = row.place
            entry.found_alone = list(review.found_by_one.get(player_id, ()))
            prepared.update(entry)  # bulk_update would hold the write lock far longer.
            words = review.spellings_missed.get(player_id, ())
            missed += [MissedSpelling(entry=entry, word=word) for word in words]
    MissedSpelling.objects.bulk_create(missed)
    round_.found_by_nobody = list(review.found_by_nobody)


def drop_worse(twice: Iterable[Entry]) -> None:
    """Of one child's two entries in a finished round, delete the worse. Those behind it move up."""
    worse = min(twice, key=lambda e: (e.score is not None, e.score or 0, -(e.place or 0), -e.pk))
    if worse.place:
        behind = Entry.objects.filter(round_id=worse.round_id, place__gt=worse.place)
        behind.update(place=F("place") - 1)
    worse.delete()


def _entries(round_: Round) -> list[Entry]:
    entries = round_.entries.filter(is_removed=False).select_related("pupil__player")
    return sorted(entries, key=lambda entry: entry.pupil.sort_key)


def _review(round_: Round, entries: Sequence[Entry]) -> Review:
    reviews = [
        round_.activity.review(puzzle, games)
        for puzzle, sharing in by_puzzle(round_, entries)
        if (games := game_ids(sharing))
    ]
    if len(reviews) == 1:
        return reviews[0]
    # "Only you" and "nobody" would be untrue of a class that had different words.
    missed = {who: words for each in reviews for who, words in each.spellings_missed.items()}
    return Review(spellings_missed=missed)


def _live(round_: Round, entries: Sequence[Entry]) -> list[Standing]:
    progress = round_.activity.progress(game_ids(entries)) if round_.started_at else {}
    return _placed([Standing(entry, progress.get(entry.pupil.player_id)) for entry in entries])


def _placed(rows: Sequence[Standing]) -> list[Standing]:
    """As in a race: after two in first place comes third. No points earn no place."""
    merits = {
        row.entry: (-done.score, done.hints, done.seconds / row.entry.time_factor)
        for row in rows
        if (done := row.progress) and done.score > 0
    }
    best_first = sorted(merits.values())
    places = {entry: bisect_left(best_first, merit) + 1 for entry, merit in merits.items()}
    return [replace(row, place=places.get(row.entry)) for row in rows]


def _kept(round_: Round, entries: Sequence[Entry]) -> list[Standing]:
    missed: dict[int, list[str]] = {entry.pk: [] for entry in entries}
    spellings = MissedSpelling.objects.filter(entry__round=round_).order_by("pk")
    for entry_id, word in spellings.values_list("entry_id", "word"):
        missed[entry_id].append(word)
    return [
        Standing(entry)
        if entry.score is None
        else Standing(
            entry, Progress(entry.summary, entry.score, True), entry.place, missed[entry.pk]
        )
        for entry in entries
    ]
