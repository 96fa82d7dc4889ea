"""Setting each pupil the words of a list that they still need."""

from datetime import datetime, time

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import rounds
from classroom.forms.rounds import USUAL_TIME_ALLOWED
from classroom.models import Entry, Pupil, Round, SchoolClass
from classroom.plans import Plan, Share
from classroom.spelling import lessons
from classroom.spelling.grid import Grid
from puzzles.refusal import Refused
from stats.contracts import kinds

SPELL_IT = "spell"


@transaction.atomic
def set_practice(grid: Grid) -> Round:
    """An assignment for a week, at each pupil's own level. Pressed twice, it sets nothing more."""
    school_class = SchoolClass.objects.select_for_update().get(pk=grid.school_class.pk)
    needy = [row for row in grid.rows if row.secure < len(grid.words)]
    if not needy:
        raise Refused(_("Nobody has a word of this list left to learn."))
    busy = _still_to_do(grid)
    history = lessons.given_to(grid.pupils, lessons.spelling_rounds(school_class.pk))
    shares = []
    for row in needy:
        if row.pupil not in busy:
            level = next((each.level for each in history[row.pupil][::-1] if each.level), "")
            choices = {"level": level} if level else {}
            shares.append(Share(pupils=[row.pupil], words=grid.needs(row), choices=choices))
    if not shares:
        raise Refused(_("Everyone who needs practice already has this list waiting for them."))
    plan = Plan(
        kinds.activities()[SPELL_IT],
        word_list=grid.word_list,
        show_podium=False,
        due_at=timezone.make_aware(
            datetime.combine(timezone.localdate() + USUAL_TIME_ALLOWED, time.max)
        ),
        shares=shares,
        is_for_all=False,
    )
    return rounds.open_round(school_class, plan)


def _still_to_do(grid: Grid) -> set[Pupil]:
    """Those with an open assignment of Spell it on this list, which they have not finished."""
    assignments = grid.school_class.rounds.available().filter(is_live=False, activity_slug=SPELL_IT)
    open_ids = set(assignments.values_list("pk", flat=True))
    entries = Entry.objects.with_is_done().filter(round__in=open_ids, is_done=True)
    done = set(entries.values_list("round", "pupil"))
    return {
        pupil
        for pupil, given in grid.given.items()
        for each in given
        if each.round_id in open_ids and (each.round_id, pupil.pk) not in done
    }
