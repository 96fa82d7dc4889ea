"""Reading how a round is going, or how it went. `recording` stores the results."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from statistics import fmean
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import BigIntegerField, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import audience, naming
from classroom.glancing import Glance
from classroom.models import Entry, MissedSpelling, Pupil, Round
from puzzles.pipeline.prepared import Prepared, Slot
from stats.contracts.activities import Progress, Review

Key = TypeVar("Key")

STUCK_AFTER = timedelta(seconds=60)
PODIUM_PLACES = 3

_ENTRIES = Prepared(
    lambda: (
        Entry.objects.filter(round=Slot("round", BigIntegerField()), is_removed=False)
        .select_related("pupil__player")
        .only(
            *(field.name for field in Entry._meta.concrete_fields),
            *("pupil__school_class", "pupil__namesake", "pupil__player__name"),
        )
    )
)


@dataclass(frozen=True)
class Standing:
    """One pupil's line. Without a game, they have no `progress`."""

    entry: Entry
    progress: Progress | None = None
    place: int | None = None
    missed: Sequence[str] = ()

    @property
    def name(self) -> str:
        return self.entry.pupil.label

    @property
    def is_finished(self) -> bool:
        return self.progress is not None and self.progress.finished

    @property
    def status(self) -> str:
        return _("Finished") if self.is_finished else _("Opened, not finished")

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
    return _kept(round_, retold(entries)) if round_.ended_at else _live(round_, entries)


def all_finished(rows: Sequence[Standing | Glance]) -> bool:
    return bool(rows) and all(row.is_finished for row in rows)


def podium(round_: Round, rows: Sequence[Standing]) -> list[Step]:
    steps = []
    for place in range(1, PODIUM_PLACES + 1):
        sharing = [row for row in rows if row.place == place]
        if sharing and (progress := sharing[0].progress):
            score = round_.activity.describe_score(progress.score)
            steps.append(Step(place, score, [row.name for row in sharing]))
    return steps


def total(round_: Round, rows: Iterable[Standing]) -> str:
    """What the class scored between them, if anything. A pair's game counts once."""
    scores = {row.entry.player_id: row.progress.score for row in rows if row.progress}
    together = sum(max(score, 0) for score in scores.values())
    return round_.activity.describe_score(together) if together else ""


def share_done(rows: Sequence[Standing | Glance]) -> float | None:
    """How far the class has got, from 0 to 1, in a game that has an end to measure against."""
    done = [row.progress.fraction for row in rows if row.progress]
    return fmean(each or 0 for each in done) if any(each is not None for each in done) else None


def has_broken_tie(steps: Iterable[Step | Standing]) -> bool:
    """Whether equal scores have different places."""

    def score_of(each: Step | Standing) -> object:
        return each.score if isinstance(each, Step) else each.progress and each.progress.score

    placed = {(score_of(each), each.place) for each in steps if each.place}
    return len({score for score, _place in placed}) < len(placed)


def report(round_: Round, rows: Sequence[Standing]) -> list[Standing]:
    """The rows for the teacher's eyes. An open assignment shows the spellings missed so far."""
    if round_.ended_at:
        return sorted(rows, key=lambda row: (row.place is None, row.place))
    if round_.is_live:
        return list(rows)
    missed = review(round_, [row.entry for row in rows if row.is_finished]).spellings_missed
    return [replace(row, missed=missed.get(row.entry.player_id, ())) for row in rows]


def not_entered(round_: Round) -> QuerySet[Pupil]:
    return audience.pupils_of(round_).exclude(entries__round=round_)


def absent(round_: Round) -> list[Pupil]:
    return audience.listed(round_, not_entered(round_))


def removed(round_: Round) -> list[Pupil]:
    taken_out = round_.entries.filter(is_removed=True).values("pupil")
    return audience.listed(round_, audience.pupils_of(round_).filter(pk__in=taken_out))


def found_alone(rows: Iterable[Standing]) -> list[tuple[str, str]]:
    """Each word that only one pupil or pair found, and who. Everyone's longest comes first."""
    by_game = defaultdict(list)
    for row in rows:
        by_game[row.entry.player_id].append(row)
    ranked = [
        (rank, -len(word), word, " + ".join(row.name for row in sharing))
        for sharing in by_game.values()
        for rank, word in enumerate(sorted(sharing[0].entry.found_alone, key=len, reverse=True))
    ]
    return [(word, name) for *_order, word, name in sorted(ranked)]


def most_missed(rows: Iterable[Standing]) -> list[tuple[str, int]]:
    counts = Counter(word for row in rows for word in row.missed)
    return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))


def retold(entries: Iterable[Entry]) -> list[Entry]:
    """Entries of finished rounds, each with its summary in the reader's language."""
    entries = list(entries)
    foreign = [entry for entry in entries if not entry.round.is_in_readers_language]
    for round_ in {entry.round for entry in foreign}:
        own = [entry for entry in foreign if entry.round_id == round_.pk]
        progress = round_.activity.progress(game_ids(own))
        for entry in own:
            if entry.player_id in progress:
                entry.summary = progress[entry.player_id].summary
    return entries


def _entries(round_: Round) -> list[Entry]:
    entries = _ENTRIES.fetch(round=round_.pk)
    for entry in entries:
        entry.round = round_
    naming.mark_leavers(round_.school_class_id, [entry.pupil for entry in entries])
    return sorted(entries, key=lambda entry: entry.pupil.sort_key)


def review(round_: Round, entries: Sequence[Entry]) -> Review:
    reviews = [
        round_.activity.review(puzzle, games)
        for puzzle, sharing in by_puzzle(round_, entries)
        if (games := game_ids(sharing))
    ]
    if reviews and not round_.is_mixed:
        return reviews[0]
    # "Only you" and "nobody" would be untrue here, and would show who had which words.
    missed = {who: words for each in reviews for who, words in each.spellings_missed.items()}
    return Review(spellings_missed=missed)


def _live(round_: Round, entries: Sequence[Entry]) -> list[Standing]:
    progress = round_.activity.progress(game_ids(entries)) if round_.started_at else {}
    rows = [Standing(entry, progress.get(entry.player_id)) for entry in entries]
    return rows if round_.is_mixed else _placed(rows)


def _placed(rows: Sequence[Standing]) -> list[Standing]:
    """No points earn no place."""
    merits = {
        row.entry.pk: (-done.score, done.hints, done.seconds / row.entry.time_factor)
        for row in rows
        if (done := row.progress) and done.score > 0
    }
    places = places_by(merits)
    return [Standing(row.entry, row.progress, places.get(row.entry.pk)) for row in rows]


def places_by(merits: Mapping[Key, Any]) -> dict[Key, int]:
    """The lowest comes first. As in a race, after two in first place comes third."""
    best_first = sorted(merits.values())
    return {key: bisect_left(best_first, merit) + 1 for key, merit in merits.items()}


def _kept(round_: Round, entries: Sequence[Entry]) -> list[Standing]:
    missed: dict[int, list[str]] = {entry.pk: [] for entry in entries}
    spellings = MissedSpelling.objects.filter(entry__round=round_).order_by("pk")
    for entry_id, word in spellings.values_list("entry_id", "word"):
        missed[entry_id].append(word)
    # Counted among those who are still there, so that a deleted pupil leaves no gap.
    places = places_by({entry: entry.place for entry in entries if entry.place})
    return [
        Standing(entry)
        if entry.score is None
        else Standing(
            entry,
            Progress(entry.summary, entry.score, finished=not entry.was_cut_short),
            places.get(entry),
            missed[entry.pk],
        )
        for entry in entries
    ]
