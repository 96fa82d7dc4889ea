"""Whom a round is for, and which of its puzzles each of them plays.

While it is open, that follows the class and its groups. `keep` fixes it as the round ends.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from classroom import naming
from classroom.models import Allotment, Entry, Part, Pupil, Round
from classroom.models.rounds import RoundQuerySet

# By a pupil's id, the id of their part, or None for the round's own puzzle.
PartIds = dict[int, int | None]


def pupils_of(round_: Round) -> QuerySet[Pupil]:
    """Those of the class who can take part. Of an ended round, those who could have."""
    if round_.ended_at:
        return Pupil.objects.filter(allotments__round=round_)
    pupils = Pupil.objects.filter(school_class_id=round_.school_class_id)
    pupils = pupils.exclude(joined_at__gt=round_.closes_at)
    if round_.is_for_all:
        return pupils
    parts = round_.parts.filter(Q(pupils=OuterRef("pk")) | Q(group=OuterRef("group")))
    return pupils.filter(Exists(parts) | Exists(round_.entries.filter(pupil=OuterRef("pk"))))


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
    """What an open round would deal. Being chosen by name comes before being in a group."""
    parts = list(round_.parts.prefetch_related("pupils"))
    by_name = {pupil: part for part in parts for pupil in part.pupils.all()}
    by_group = {part.group_id: part for part in parts if part.group_id}
    return {pupil: by_name.get(pupil) or by_group.get(pupil.group_id or 0) for pupil in pupils}


def list_names(pupil: Pupil, rounds: Sequence[Round]) -> dict[int, str]:
    """By an open round's id, the list that the pupil has begun in it, or would be dealt."""
    if not rounds:
        return {}
    parts = Part.objects.filter(Q(pupils=pupil) | Q(group__pupils=pupil), round__in=rounds)
    by_name_last = parts.order_by(F("group").asc(nulls_last=True))
    begun = pupil.entries.dealt().filter(round__in=rounds)
    return {
        **{each.pk: each.list_name for each in rounds},
        **dict(by_name_last.values_list("round", "list_name")),
        **dict(begun.values_list("round", Coalesce("part__list_name", "round__list_name"))),
    }


def own_parts(round_: Round) -> PartIds:
    """What each pupil is set. Their game settles it, unless that is of a partner's part."""
    if round_.ended_at:
        return dict(round_.allotments.values_list("pupil", "part"))
    set_for = parts_for(round_, pupils_of(round_).only("group")).items()
    own = {
        pupil.pk: part.pk if part else None for pupil, part in set_for if part or round_.is_for_all
    }
    for pupil_id, part_id, is_partners in round_.entries.dealt().values_list(
        "pupil", "part", "is_partners_part"
    ):
        if not (is_partners and pupil_id in own):
            own[pupil_id] = part_id
    return own


def pupils_by_part(round_: Round) -> dict[int | None, list[Pupil]]:
    """Who has each part, by its id: the one that they played, or else the one that they are set."""
    part_ids = own_parts(round_) | dict(round_.entries.dealt().values_list("pupil", "part"))
    by_part = defaultdict(list)
    for pupil in listed(round_, Pupil.objects.filter(pk__in=part_ids)):
        by_part[part_ids[pupil.pk]].append(pupil)
    return by_part


def with_a_partners_part(round_: Round) -> list[Pupil]:
    """Those who played in a pair, and not what they were set."""
    entries = round_.entries.dealt().filter(is_partners_part=True)
    return listed(round_, Pupil.objects.filter(pk__in=entries.values("pupil")))


def listed(round_: Round, pupils: QuerySet[Pupil]) -> list[Pupil]:
    """By name, for a round's report."""
    in_order = sorted(pupils.select_related("player"), key=lambda pupil: pupil.sort_key)
    naming.mark_leavers(round_.school_class_id, in_order)
    return in_order


def keep(round_: Round) -> None:
    """Call it as the round ends."""
    Allotment.objects.bulk_create(
        Allotment(round=round_, pupil_id=pupil_id, part_id=part_id)
        for pupil_id, part_id in own_parts(round_).items()
    )
