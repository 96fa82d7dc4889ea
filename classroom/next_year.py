"""Moving pupils to another class, and putting a class away."""

from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import enrolment, naming, rounds
from classroom.models import Pupil, Round, SchoolClass
from puzzles.refusal import Refused
from puzzles.rows import lock
from stats.models import Player


@transaction.atomic
def move(pupils: Collection[Pupil], to: SchoolClass) -> None:
    """They keep their cards and history. Their old class's reports keep their results."""
    to = lock(to)
    if to.archived_at:
        raise Refused(_("That class is archived."))
    arriving = [pupil for pupil in pupils if pupil.school_class_id != to.pk]
    enrolment.check_room(to, len(arriving))
    for pupil in arriving:
        rounds.leave_lobby(pupil)
        for entry in pupil.entries.with_is_done().filter(round__ended_at=None, is_done=False):
            rounds.remove(entry)
        pupil.knocks.all().delete()
        Pupil.objects.filter(pk=pupil.pk).update(
            school_class=to,
            group=None,
            namesake=naming.free_namesake(to.pupils.all(), pupil.name),
            **_dates(pupil, to),
        )
        Player.objects.filter(pk=pupil.player_id).update(word_policy=to.word_policy_id)


def _dates(pupil: Pupil, to: SchoolClass) -> dict[str, Any]:
    if _undoes_last_move(pupil, to):
        return {"joined_at": pupil.former_joined_at, "former_class": None, "former_joined_at": None}
    return {
        "joined_at": timezone.now(),
        "former_class": pupil.school_class_id,
        "former_joined_at": pupil.joined_at,
    }


def _undoes_last_move(pupil: Pupil, to: SchoolClass) -> bool:
    """They are back before they have missed a round there, or had one where they went."""
    if pupil.former_class_id != to.pk or pupil.joined_at is None:
        return False
    since = Round.objects.filter(ended_at__gt=pupil.joined_at)
    return not since.filter(Q(school_class=to) | Q(entries__pupil=pupil)).exists()


def archive(school_class: SchoolClass) -> None:
    """End its rounds, close it and withdraw its tablets. Rounds not yet begun are deleted."""
    SchoolClass.objects.filter(pk=school_class.pk).update(archived_at=timezone.now(), is_open=False)
    school_class.tablets.all().delete()
    for round_ in school_class.rounds.filter(ended_at=None):
        rounds.end_between_moves(round_)


def bring_back(school_class: SchoolClass) -> None:
    SchoolClass.objects.filter(pk=school_class.pk).update(archived_at=None)
