"""Whom a round is for, and which of its puzzles each of them plays."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from classroom.models import Entry, Part, Pupil, Round
from classroom.models.rounds import RoundQuerySet


def pupils_of(round_: Round) -> QuerySet[Pupil]:
    """Those of the class who can take part, or who could have before it closed."""
    pupils = Pupil.objects.filter(school_class_id=round_.school_class_id)
    pupils = pupils.exclude(joined_at__gt=round_.ended_at or round_.closes_at)
    if round_.is_for_all:
        return pupils
    is_theirs = Q(pupils=OuterRef("pk"))
    if not round_.ended_at:
        is_theirs |= Q(group=OuterRef("group"))
    return pupils.filter(Exists(round_.parts.filter(is_theirs)))


def rounds_for(pupil: Pupil) -> RoundQuerySet:
    """What the pupil can play now. A change of group takes away nothing that they have begun."""
    return on_offer(pupil.pk, pupil.school_class_id, timezone.now())


def on_offer(pupil_id: Any, class_id: Any, now: object) -> RoundQuerySet:
    """`rounds_for`, from values or from the slots of a prepared query."""
    parts = Part.objects.filter(
        Q(pupils=pupil_id) | Q(group__pupils=pupil_id), round=OuterRef("pk")
    )
    begun = Entry.objects.filter(pupil=pupil_id, round=OuterRef("pk"))
    available = Round.objects.available(now).filter(school_class=class_id)
    return available.filter(Q(is_for_all=True) | Exists(parts) | Exists(begun))


def parts_for(round_: Round, pupils: Iterable[Pupil]) -> dict[Pupil, Part | None]:
    """Being chosen by name comes before being in a group."""
    parts = list(round_.parts.prefetch_related("pupils"))
    by_name = {pupil: part for part in parts for pupil in part.pupils.all()}
    by_group = {part.group_id: part for part in parts if part.group_id and not round_.ended_at}
    return {pupil: by_name.get(pupil) or by_group.get(pupil.group_id or 0) for pupil in pupils}


def pupils_by_part(round_: Round) -> dict[int | None, list[Pupil]]:
    """Who has each part, by its id, or by None the round's own puzzle.

    A game that was dealt settles it, whatever group the pupil has been put in since.
    """
    set_for = parts_for(round_, pupils_of(round_).select_related("player"))
    part_ids = {pupil: part.pk if part else None for pupil, part in set_for.items()}
    dealt = round_.entries.filter(is_removed=False, game_id__isnull=False)
    part_ids |= {entry.pupil: entry.part_id for entry in dealt.select_related("pupil__player")}
    by_part = defaultdict(list)
    for pupil in sorted(part_ids, key=lambda pupil: pupil.sort_key):
        by_part[part_ids[pupil]].append(pupil)
    return by_part


def keep(round_: Round) -> None:
    """Note who was in each group as the round ends, so that regrouping leaves its report alone."""
    for part in round_.parts.exclude(group=None).defer("puzzle"):
        name_members(part)


def name_members(part: Part) -> None:
    """Give a group's part to its members by name, except those who have another by name."""
    members = Pupil.objects.filter(group__parts=part)
    part.pupils.add(*members.exclude(parts__round=part.round_id))
