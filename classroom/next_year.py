"""Moving pupils to another class, and putting a class away."""

from collections.abc import Collection

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import enrolment, naming, rounds
from classroom.models import Pupil, SchoolClass
from puzzles.refusal import Refused
from puzzles.rows import lock
from stats.contracts import kinds
from stats.models import Player


@transaction.atomic
def move(pupils: Collection[Pupil], to: SchoolClass) -> None:
    """They keep their cards and history. Their old class's reports keep their results."""
    to = lock(to)
    if to.archived_at:
        raise Refused(_("That class is archived."))
    arriving = [pupil for pupil in pupils if pupil.school_class_id != to.pk]
    enrolment.check_room(to, len(arriving))
    kinds.settle([pupil.player_id for pupil in arriving])  # Out of time counts as finished.
    for pupil in arriving:
        rounds.leave_lobby(pupil)
        for entry in pupil.entries.with_is_done().filter(round__ended_at=None, is_done=False):
            rounds.remove(entry)
        # One who is moved back starts afresh on what the first move took them out of.
        pupil.entries.filter(round__in=to.rounds.open(), is_removed=True).delete()
        pupil.knocks.all().delete()
        Pupil.objects.filter(pk=pupil.pk).update(
            school_class=to,
            group=None,
            namesake=naming.free_namesake(to.pupils.all(), pupil.name, pupil.namesake),
            joined_at=timezone.now(),
        )
        Player.objects.filter(pk=pupil.player_id).update(word_policy=to.word_policy_id)


def archive(school_class: SchoolClass) -> None:
    """End its rounds, close it and withdraw its tablets. Rounds not yet begun are deleted."""
    SchoolClass.objects.filter(pk=school_class.pk).update(archived_at=timezone.now(), is_open=False)
    school_class.tablets.all().delete()
    for round_ in school_class.rounds.filter(ended_at=None):
        rounds.end_between_moves(round_)


def bring_back(school_class: SchoolClass) -> None:
    SchoolClass.objects.filter(pk=school_class.pk).update(archived_at=None)
