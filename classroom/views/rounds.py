"""Running a round: the projector for the class, and the teacher's own view."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classroom import audience, glancing, results, rounds
from classroom.access import TeacherRequest, for_teachers, own_round
from classroom.forms.rounds import DueForm
from classroom.language import in_language
from classroom.lists import as_number
from classroom.models import Part, Pupil, Round
from puzzles.refusal import Refused
from puzzles.serving import priority
from puzzles.web.http import go_to, is_htmx


@priority.poll
@for_teachers
@require_safe
def projector(request: TeacherRequest, round_id: int) -> HttpResponse:
    round_ = own_round(request, round_id)
    with in_language(round_.school_class.language):
        return _project(request, round_)


def _project(request: TeacherRequest, round_: Round) -> HttpResponse:
    rows = results.standings(round_) if round_.ended_at else glancing.glance(round_)
    context = _standings(round_, rows)
    if round_.stage == "playing":
        context |= _clock(round_) | {"is_held": "hold" in request.GET}
        if not (round_.is_live or round_.is_upcoming):
            context["turns_left"] = results.not_entered(round_).count()
        share = results.share_done(rows)
        context["together"] = share and share * len(rows) / (len(rows) + context["turns_left"])
    if round_.stage == "over":
        context["podium"] = results.podium(round_, context["rows"])
        context["total"] = results.total(round_, context["rows"])
        context["found_alone"] = results.found_alone(context["rows"])
        context["has_pairs"] = any(row.entry.led_by_id for row in context["rows"])
        # One group's words, beside how many missed them, would tell on that group.
        context["most_missed"] = [] if round_.is_mixed else results.most_missed(context["rows"])
    return _page_or_update(request, f"classroom/projector/{round_.stage}.html", context)


@priority.poll
@for_teachers
@require_safe
def detail(request: TeacherRequest, round_id: int) -> HttpResponse:
    """Live progress while the round is on, and its report afterwards."""
    round_ = own_round(request, round_id)
    context = _standings(round_, results.standings(round_))
    rows = results.report(round_, context["rows"])
    removed, absent = results.removed(round_), results.absent(round_)
    context |= {
        "rows": rows,
        "stuck": [row.name for row in rows if row.stuck_minutes],
        "most_missed": results.most_missed(rows),
        "removed": removed,
        "absent": absent,
        "may_still_start": _may_still_start(round_),
        "not_taking_part": len(removed) + len(absent),
        "has_broken_tie": results.has_broken_tie(rows),
        "has_extra_time": any(row.place and row.entry.time_factor != 1 for row in rows),
        "pair_ids": {row.entry.led_by_id for row in rows},
        "parts": SimpleLazyObject(lambda: _parts(round_)),  # A poll doesn't show these.
        "borrowers": SimpleLazyObject(lambda: audience.with_a_partners_part(round_)),
        "due_form": DueForm(initial={"due": timezone.localdate(round_.closes_at)}),
    }
    return _page_or_update(request, "classroom/rounds/detail.html", context)


def _changed_lists(round_: Round) -> list[str]:
    if round_.ended_at:
        return []
    deals = [round_, *round_.parts.select_related("word_list").defer("puzzle")]
    return sorted({deal.list_name for deal in deals if deal.has_old_words})


def _parts(round_: Round) -> list[tuple[Part | Round, list[Pupil]]]:
    """Who has what, unless everyone has the same. The round itself stands for everyone else."""
    if round_.is_for_all and not round_.is_mixed:
        return []
    pupils = audience.pupils_by_part(round_)
    parts = round_.parts.select_related("group").defer("puzzle")
    shares: list[tuple[Part | Round, list[Pupil]]] = [
        (part, pupils[part.pk]) for part in parts if pupils[part.pk] or part.group_id
    ]
    if round_.is_for_all and (pupils[None] or not round_.ended_at):
        shares.append((round_, pupils[None]))
    return shares


def _standings(round_: Round, rows: Sequence[results.Standing | glancing.Glance]) -> dict[str, Any]:
    takes_turns = round_.is_live and round_.stage == "playing" and _may_still_start(round_)
    turns_left = results.not_entered(round_).count() if takes_turns else 0
    return {
        "class": round_.school_class,
        "round": round_,
        "rows": rows,
        "best": max((row.progress.score for row in rows if row.progress), default=0),
        "finished": sum(row.is_finished for row in rows),
        "all_finished": round_.is_live and results.all_finished(rows) and not turns_left,
        "takes_turns": takes_turns,
        "turns_left": turns_left,
        "changed_lists": SimpleLazyObject(lambda: _changed_lists(round_)),  # Not in a poll.
    }


def _may_still_start(round_: Round) -> bool:
    """Whether those who aren't in it are expected. With class tablets, they take turns."""
    return not round_.ended_at and (not round_.is_live or round_.has_tablets)


def _clock(round_: Round) -> dict[str, Any]:
    """It counts down in a timed round, and up in any other."""
    now, left = timezone.now(), round_.time_left
    time = now - (round_.started_at or now) if left is None else left
    return {"ms": time // timedelta(milliseconds=1), "runs": "up" if left is None else "down"}


def _page_or_update(
    request: TeacherRequest, template: str, context: dict[str, Any]
) -> HttpResponse:
    """A page polls its own address, and loads afresh once its stage or class code is old."""
    if not is_htmx(request):
        return render(request, template, context)
    round_, code = context["round"], context["class"].open_code
    is_old = request.GET.get("stage") != round_.stage or request.GET.get("code", code) != code
    # A message on the page of an empty lobby, such as "Nobody has joined yet", goes stale too.
    has_filled = "empty" in request.GET and context["rows"]
    has_begun = "upcoming" in request.GET and not round_.is_upcoming
    if is_old or has_filled or has_begun or round_.ended_at:
        return go_to(request, request.path)
    return render(request, f"{template}#live", context)


@for_teachers
@require_POST
def start(request: TeacherRequest, round_id: int) -> HttpResponse:
    try:
        rounds.start(own_round(request, round_id))
    except Refused as refusal:
        messages.error(request, str(refusal))
    return _back(request, round_id)


@for_teachers
@require_POST
def end(request: TeacherRequest, round_id: int) -> HttpResponse:
    round_ = own_round(request, round_id)
    leaves_no_trace = round_.stage == "lobby" or round_.is_upcoming
    rounds.end_between_moves(round_)
    return redirect(round_.school_class) if leaves_no_trace else _back(request, round_id)


@for_teachers
@require_POST
def end_if_finished(request: TeacherRequest, round_id: int) -> HttpResponse:
    rounds.end_if_finished(own_round(request, round_id))
    return go_to(request, reverse("classroom:projector", args=[round_id]))


@for_teachers
@require_POST
def try_out(request: TeacherRequest, round_id: int) -> HttpResponse:
    round_ = own_round(request, round_id)
    part = round_.parts.filter(pk=as_number(request.POST.get("part", ""))).first()
    return redirect(rounds.try_out(round_, request.user.player, part))


@for_teachers
@require_POST
def set_podium(request: TeacherRequest, round_id: int) -> HttpResponse:
    round_ = own_round(request, round_id)
    round_.show_podium = "show" in request.POST and not round_.is_mixed
    round_.save(update_fields=["show_podium"])
    return _back(request, round_id)


@for_teachers
@require_POST
def remove_pupil(request: TeacherRequest, round_id: int, pupil_id: int) -> HttpResponse:
    rounds.remove(get_object_or_404(own_round(request, round_id).entries, pupil_id=pupil_id))
    return _back(request, round_id)


@for_teachers
@require_POST
def readmit_pupil(request: TeacherRequest, round_id: int, pupil_id: int) -> HttpResponse:
    """Without an entry, the pupil is a late arrival like any other."""
    entries = own_round(request, round_id).entries
    entries.filter(pupil_id=pupil_id, is_removed=True, round__ended_at=None).delete()
    return _back(request, round_id)


@for_teachers
@require_POST
def delete(request: TeacherRequest, round_id: int) -> HttpResponse:
    round_ = own_round(request, round_id)
    rounds.delete(round_)
    messages.success(request, _("The round is deleted."))
    return redirect("classroom:report", round_.school_class_id)


def _back(request: TeacherRequest, round_id: int) -> HttpResponse:
    return redirect(
        "classroom:projector" if "projector" in request.POST else "classroom:round", round_id
    )
