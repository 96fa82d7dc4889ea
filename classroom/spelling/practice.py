"""Setting each pupil the words of a list that they still need."""

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from classroom import rounds
from classroom.models import Entry, Pupil, Round
from classroom.plans import Plan, Share, end_of, usual_last_day
from classroom.spelling import lessons
from classroom.spelling.grid import Grid, Row
from classroom.spelling.lessons import Given
from puzzles.refusal import Refused
from puzzles.rows import lock
from stats.models import Help

# The share of a list that a pupil must get right at one level to practise it at the next.
READY_FOR_LESS_HELP = 0.75


@transaction.atomic
def set_practice(grid: Grid) -> Round:
    """An assignment for a week, at each pupil's own level. Pressed twice, it sets nothing more."""
    school_class = lock(grid.school_class)
    if not grid.needy:
        raise Refused(_("Nobody has a word of this list left to learn."))
    busy = _still_to_do(grid)
    history = lessons.given_to(grid.pupils, lessons.spelling_rounds(school_class.pk))
    shares = []
    for row in grid.needy:
        if row.pupil not in busy:
            level = _next_level(row, _level_so_far(history[row.pupil], grid.word_list.pk))
            choices = {"level": level} if level else {}
            shares.append(Share(pupils=[row.pupil], words=grid.needs(row), choices=choices))
    if not shares:
        raise Refused(_("Everyone who needs practice already has this list waiting for them."))
    plan = Plan(
        lessons.practice_activity(),
        word_list=grid.word_list,
        show_podium=False,
        due_at=end_of(usual_last_day()),
        shares=shares,
        is_for_all=False,
    )
    return rounds.open_round(school_class, plan)


def _level_so_far(given: list[Given], list_id: int) -> str:
    """With this list, or else with the pupil's newest."""
    levels = lessons.levels(given)
    return levels.get(list_id, next(iter(levels.values()), ""))


def _next_level(row: Row, level: str) -> str:
    """Help makes no word secure, so practice takes it away step by step. "" is the usual level."""
    enough = READY_FOR_LESS_HELP * len(row.masteries)
    if level == Help.COPY and sum(each.was_right for each in row.masteries) >= enough:
        return Help.TILES.value
    if level == Help.TILES and sum(each.was_recalled for each in row.masteries) >= enough:
        return ""
    return level


def _still_to_do(grid: Grid) -> set[Pupil]:
    """Those with an open assignment of Spell it on this list, which they can still play."""
    slug = lessons.practice_activity().slug
    assignments = grid.school_class.rounds.available().filter(is_live=False, activity_slug=slug)
    open_ids = set(assignments.values_list("pk", flat=True))
    entries = Entry.objects.with_is_done().filter(round__in=open_ids)
    # Someone who began it in a pair may have been dealt their partner's list instead.
    has_other_list = Q(is_partners_part=True) & ~Q(dealt_list=grid.word_list.pk)
    entries = entries.alias(dealt_list=lessons.LIST_DEALT)
    over = entries.filter(Q(is_done=True) | Q(is_removed=True) | has_other_list)
    done = set(over.values_list("round", "pupil"))
    return {
        pupil
        for pupil, given in grid.given.items()
        for each in given
        if each.round_id in open_ids and (each.round_id, pupil.pk) not in done
    }
