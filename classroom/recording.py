"""Storing a round's results in its entries, so that its report outlasts the games."""

from collections.abc import Iterable

from django.db.models import F, Q, QuerySet

from classroom import pairs, results
from classroom.language import in_language
from classroom.models import Entry, MissedSpelling, Round
from puzzles.pipeline import prepared
from stats.models import GameRecord


def note_unfinished(round_: Round) -> None:
    """Call it before ending the games, after which they all look finished."""
    playing = [row.entry.pk for row in results.standings(round_) if not row.is_finished]
    stopped = Q(pk__in=playing) | Q(game_id__in=_recorded_late(round_).values("game_id"))
    round_.entries.filter(stopped).update(was_cut_short=True)


def keep(round_: Round) -> None:
    """Copy the results out of the finished games. The caller saves the round."""
    with in_language(round_.language):  # Anyone's request may be the one that ends a round.
        rows = results.standings(round_)
    entries = [row.entry for row in rows]
    review = results.review(round_, entries)
    missed = []
    for row in rows:
        if row.progress:
            entry, player_id = row.entry, row.entry.player_id
            entry.score, entry.summary = row.progress.score, row.progress.summary
            entry.place = row.place
            # A puzzle that was all right, and only not handed in, counts as finished.
            entry.was_cut_short &= not (entry.score and row.progress.fraction == 1)
            entry.found_alone = list(review.found_by_one.get(player_id, ()))
            prepared.update(entry)  # bulk_update would hold the write lock far longer.
            words = review.spellings_missed.get(player_id, ())
            missed += [MissedSpelling(entry=entry, word=word) for word in words]
    MissedSpelling.objects.bulk_create(missed)
    round_.found_by_nobody = list(review.found_by_nobody)
    _recorded_late(round_).update(finished_at=round_.closes_at)


def drop_worse(twice: Iterable[Entry]) -> None:
    """Of one child's two entries in a finished round, delete the worse, with its record."""
    worse = min(twice, key=_merit)
    if worse.place:
        behind = Entry.objects.filter(round_id=worse.round_id, place__gt=worse.place)
        behind.update(place=F("place") - 1)
    if worse.game_id:
        worse.round.activity.forget(worse.game_id, worse.pupil.player_id)
    pairs.leave_to_partner(worse)
    worse.delete()


def _merit(entry: Entry) -> tuple[object, ...]:
    """Stars are often equal, and a round of several puzzles has no places, so ask the game too."""
    done = entry.round.activity.progress(results.game_ids([entry])).get(entry.player_id)
    detail = (done.fraction or 0, done.right_first_time, -done.hints, -done.seconds) if done else ()
    return entry.score is not None, entry.score or 0, -(entry.place or 0), detail, -entry.pk


def _recorded_late(round_: Round) -> QuerySet[GameRecord]:
    """The games that ran until the closing time, however much later somebody looked."""
    games = round_.entries.values("game_id")
    return GameRecord.objects.filter(game_id__in=games, finished_at__gte=round_.closes_at)
