"""A round's life: opened, entered, started and ended. Each step locks the round first."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import BigIntegerField, DateTimeField, Q
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from classroom import audience, pairs, recording, results
from classroom.models import Entry, Part, Pupil, Round, SchoolClass
from classroom.models.rounds import RoundQuerySet
from classroom.plans import Plan, make_deals
from puzzles.pipeline import prepared
from puzzles.pipeline.prepared import Prepared, Slot
from puzzles.refusal import Gone, Refused
from puzzles.rows import lock
from puzzles.serving.pacing import give_way
from stats.contracts import kinds
from stats.contracts.activities import Entrant
from stats.models import Player
from stats.throttling.limits import NEW_GAMES

# A live round that its teacher forgot is over by the next morning.
LIVE_ROUND_LIFE = timedelta(hours=8)
# A round's games are ended in about this many steps. Eight games hold the write lock for 10 ms.
STEPS_OF_ENDING, MAX_GAMES_IN_A_STEP = 4, 8

_OVERDUE = Prepared(
    lambda: _overdue(Slot("now", DateTimeField())).concerning(Slot("class_id", BigIntegerField()))
)
# A whole class enters a round within a second or two.
_ON_OFFER = Prepared(
    lambda: audience.on_offer(
        Slot("pupil", BigIntegerField()),
        Slot("class_id", BigIntegerField()),
        Slot("now", DateTimeField()),
    ).filter(pk=Slot("round", BigIntegerField()))
)


def open_round(school_class: SchoolClass, plan: Plan) -> Round:
    """Set an assignment, or open a lobby in place of the class's last live round."""
    if school_class.archived_at:
        raise Refused(_("This class is archived. Bring it back to set it a game."))
    own, *shared = make_deals(school_class, plan)
    is_mixed = any(deal is not own for deal in shared)
    now = timezone.now()
    round_ = Round(
        language=get_language(),
        school_class=school_class,
        activity_slug=plan.activity.slug,
        is_for_all=plan.is_for_all,
        is_mixed=is_mixed,
        is_live=plan.due_at is None,
        show_podium=plan.show_podium and not is_mixed,
        lower_case_tiles=plan.lower_case_tiles,
        helper=plan.helper,
        started_at=max(now, plan.starts_at or now) if plan.due_at else None,
        closes_at=plan.due_at or now + LIVE_ROUND_LIFE,
        lists_differ=any(deal["word_list"] != own["word_list"] for deal in shared),
        **own,
    )
    live = school_class.rounds.filter(is_live=True, ended_at=None)
    replaced = live if round_.is_live else live.none()
    for earlier in replaced.all():
        _finish_games(earlier)
    with transaction.atomic():
        lock(school_class)
        for earlier in replaced.all():
            end(earlier)
        round_.save()
        for share, deal in zip(plan.shares, shared, strict=True):
            round_.parts.create(group=share.group, **deal).pupils.add(*share.pupils)
    return round_


def redeal(round_: Round) -> None:
    """Give a lobby new puzzles. Everyone in it stays."""
    own, *shared = make_deals(round_.school_class, Plan.like(round_))
    with transaction.atomic():
        if not Round.objects.filter(pk=round_.pk, started_at=None).update(
            language=get_language(), **own
        ):
            raise Refused(_("The round has begun, so its board stays."))
        for part_id, deal in zip(round_.parts.values_list("pk", flat=True), shared, strict=True):
            round_.parts.filter(pk=part_id).update(**deal)


@transaction.atomic
def enter(round_: Round, pupil: Pupil, partner: Pupil | None = None) -> Entry | None:
    """Put a pupil in the lobby or, once play has begun, in a game. None if it isn't on offer."""
    offers = _ON_OFFER.locking.fetch(
        round=round_.pk, pupil=pupil.pk, class_id=pupil.school_class_id, now=timezone.now()
    )
    if not offers:
        return None
    [on_offer] = offers
    entry, is_new = on_offer.entries.get_or_create(pupil=pupil)
    if partner and not audience.rounds_for(partner).filter(pk=round_.pk).exists():
        partner = None
    playing = pairs.seat(entry, partner) if partner or not is_new else [entry]
    if is_new and on_offer.started_at:
        _deal(on_offer, playing)
    return entry


@transaction.atomic
def leave_pair(round_: Round, pupil: Pupil) -> None:
    """So that the second of a pair can start an assignment afresh. The first keeps the game."""
    round_ = _lock(round_.pk)
    if round_.is_live or not audience.rounds_for(pupil).filter(pk=round_.pk).exists():
        return
    following = round_.entries.filter(pupil=pupil, led_by__isnull=False)
    for entry in following.with_is_done().filter(is_done=False):
        pairs.separate(entry)
        entry.delete()


def leave_lobby(pupil: Pupil) -> None:
    """For a pupil who gives up their device, so that no game waits for them."""
    theirs = Q(pupil=pupil) | Q(led_by=pupil.player_id)
    Entry.objects.filter(theirs, game_id=None, is_removed=False).delete()


@transaction.atomic
def cancel_lobby(round_: Round) -> None:
    """Unless it has started meanwhile."""
    if _lock(round_.pk).stage == "lobby":
        round_.delete()


def try_out(round_: Round, player: Player, part: Part | None = None) -> str:
    """Start the puzzle for its teacher, outside the round, and give the game's address."""
    NEW_GAMES.spend(player.pk)
    entrant = Entrant(player, helper=round_.helper)
    games = round_.activity.start((part or round_).puzzle, [entrant], round_.get_absolute_url())
    return round_.activity.game_url(games[player.pk])


@transaction.atomic
def start(round_: Round) -> None:
    """Deal every game at once, so that a pupil's next poll only has to read where to go."""
    round_ = _lock(round_.pk)
    if round_.stage != "lobby":
        return
    entries = list(round_.entries.filter(is_removed=False).select_related("pupil__player"))
    if not entries:
        raise Refused(_("Nobody has joined yet. Start when the first names appear."))
    _deal(round_, entries)
    round_.started_at = timezone.now()
    round_.save(update_fields=["started_at"])


def _deal(round_: Round, entries: Sequence[Entry]) -> None:
    """The second of a pair gets the first one's puzzle and game. Both get either's extra time."""
    loaded = [vars(entry).copy() for entry in entries]
    leaders = {entry.player_id: entry.pupil for entry in entries if not entry.led_by_id}
    parts = audience.parts_for(round_, [entry.pupil for entry in entries])
    for entry in entries:
        together = [each.pupil for each in entries if each.player_id == entry.player_id]
        entry.part = parts[leaders[entry.player_id]]
        entry.is_partners_part = entry.part != parts[entry.pupil]
        entry.time_factor = max(pupil.time_factor for pupil in together)
    for puzzle, sharing in results.by_puzzle(round_, entries):
        entrants = [
            Entrant(entry.pupil.player, entry.time_factor, round_.helper, entry.pupil.namesake)
            for entry in sharing
            if not entry.led_by_id
        ]
        games = round_.activity.start(puzzle, entrants, round_.pupils_url)
        for entry in sharing:
            entry.game_id = games[entry.player_id]
    round_.activity.close_at(results.game_ids(entries), round_.closes_at)
    for entry, as_loaded in zip(entries, loaded, strict=True):
        prepared.update(entry, as_loaded)  # bulk_update would hold the write lock far longer.
    pairs.credit(entries)


@transaction.atomic
def set_due(round_: Round, due_at: datetime) -> None:
    if round_.is_upcoming and round_.started_at and due_at < round_.started_at:
        raise Refused(_("The last day can’t be before the first."))
    if not Round.objects.open().filter(pk=round_.pk, is_live=False).update(closes_at=due_at):
        raise Refused(_("Only an assignment that is still open can get another day."))
    round_.activity.close_at(results.game_ids(round_.entries.all()), due_at)


@transaction.atomic
def remove(entry: Entry) -> None:
    """Take a pupil out of a round. They stay out until the entry is deleted."""
    round_ = _lock(entry.round_id)
    if round_.ended_at or not round_.entries.filter(pk=entry.pk, is_removed=False).exists():
        return
    entry.refresh_from_db()
    kinds.settle([entry.player_id])  # A game whose time has run out is finished, and so is kept.
    pairs.separate(entry)
    if entry.game_id and not entry.led_by_id:
        round_.activity.withdraw(entry.game_id, entry.pupil.player_id)
    entry.is_removed = True
    entry.save(update_fields=["is_removed"])


def remove_everywhere(pupil: Pupil) -> None:
    """Take a pupil out of the open rounds, so that no game waits for them."""
    for entry in pupil.entries.filter(round__ended_at=None):
        remove(entry)


@transaction.atomic
def end(round_: Round) -> None:
    """Finish every game and keep the results. A round that never started leaves no trace."""
    round_ = _lock(round_.pk)
    if round_.stage == "lobby" or round_.is_upcoming:
        round_.delete()
    elif round_.stage == "playing":
        recording.note_unfinished(round_)
        round_.activity.end(results.game_ids(round_.entries.all()))
        recording.keep(round_)
        audience.keep(round_)
        round_.ended_at = min(timezone.now(), round_.closes_at)
        round_.save()


def end_between_moves(round_: Round) -> None:
    _finish_games(round_)
    end(round_)


def _finish_games(round_: Round) -> None:
    """Finish a few games in each transaction, so that other classes' moves need not wait."""
    if round_.stage == "playing":
        recording.note_unfinished(round_)
    game_ids = list(results.game_ids(round_.entries.all()))
    step = min(1 + len(game_ids) // STEPS_OF_ENDING, MAX_GAMES_IN_A_STEP)
    for first in range(0, len(game_ids), step):
        give_way()
        round_.activity.end(game_ids[first : first + step])


@transaction.atomic
def end_if_finished(round_: Round) -> None:
    """Asked by the projector, which can't know of a pupil who has only just arrived."""
    round_ = _lock(round_.pk)
    if round_.is_live and results.all_finished(results.standings(round_)):
        end(round_)


@transaction.atomic
def delete(round_: Round) -> None:
    """The games themselves stay in each pupil's own statistics."""
    end(round_)
    Round.objects.filter(pk=round_.pk).delete()


def settle(school_class_id: int) -> None:
    """End the rounds of a class and its pupils whose time ran out while nobody looked."""
    _end_each(_OVERDUE.fetch(class_id=school_class_id, now=timezone.now()))


def settle_for(player: Player) -> None:
    """Only a pupil has a word policy, so a guest costs no query."""
    if player.word_policy_id:
        _end_each(_overdue().filter(entries__pupil__player=player))


def settle_everywhere() -> None:
    """In every class, since a pupil who has moved still has entries in their old one."""
    _end_each(_overdue())


def _overdue(now: object = None) -> RoundQuerySet:
    classes = SchoolClass.objects.values("pk")  # Naming them lets the query use its index.
    return Round.objects.overdue(now).filter(school_class__in=classes)


def _end_each(overdue: Iterable[Round]) -> None:
    for round_ in overdue:
        with suppress(Gone):  # Another request has just cleared away the same old lobby.
            end_between_moves(round_)


def _lock(round_id: int) -> Round:
    if round_ := Round.objects.select_for_update().filter(pk=round_id).first():
        return round_
    raise Gone(_("That round was cancelled or deleted."))
