"""Setting a round (choose everything, one click on a list, or the same again), and changing it."""

from dataclasses import replace

from django.contrib import messages
from django.forms import Form
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import rounds
from classroom.access import (
    TeacherRequest,
    class_using,
    for_teachers,
    own_class,
    own_list,
    own_round,
)
from classroom.forms.rounds import DueForm, RoundForm
from classroom.forms.sharing import SharingForm
from classroom.lists import lists_for
from classroom.models import Round, SchoolClass
from classroom.plans import Plan
from classroom.preset import Preset
from puzzles.refusal import Refused
from puzzles.web.forms import showing_refusal
from puzzles.web.http import form_page, posted
from stats.contracts import kinds
from stats.contracts.activities import Activity
from stats.models import WordList


@for_teachers
@form_page
def new(request: TeacherRequest, class_id: int, slug: str) -> HttpResponse:
    school_class, activity = own_class(request, class_id), _activity(slug)
    preset, data = Preset(school_class, activity, request.GET), posted(request)
    form = RoundForm(school_class, activity, data, initial=preset.of_round)
    game_form = activity.form_for(request.user.player, data, prefix="game", initial=preset.of_game)
    sharing = SharingForm(school_class, activity, data, prefix="for", initial=preset.of_groups)
    if preset.by_group:
        sharing.offer(preset.by_group, preset.last)
    if form.is_valid() and game_form.is_valid() and sharing.is_valid():
        with showing_refusal(form):
            plan = _plan(activity, form, game_form, sharing)
            if plan.word_list and preset.may_leave_groups_behind(plan.word_list):
                _tell_of_groups_left_behind(sharing, plan.word_list)
            _tell_if_already_set(form, plan.already_set(school_class))
            shown = _open_and_show(request, school_class, plan)
            if preset.changing and form.is_assignment:  # Or its pupils would go on waiting.
                rounds.cancel_lobby(preset.changing)
            return shown
    earlier = None if form.is_bound else preset.moved_on_from
    context = {
        "class": school_class,
        "activity": activity,
        "form": form,
        "game_form": game_form,
        "sharing": sharing,
        "moved_on_from": earlier,
        "way_back": earlier and preset.query_to_repeat(earlier),
        "needs_list": activity.word_list == "required" and not lists_for(school_class).exists(),
    }
    return render(request, "classroom/rounds/new.html", context)


def _tell_of_groups_left_behind(sharing: SharingForm, chosen: WordList) -> None:
    """Once, since she may mean them to. Their lists were filled in for her."""
    groups = sharing.left_behind(chosen)
    sharing.was_told_of = chosen if groups else None
    if groups and sharing.cleaned_data["told"] != chosen.pk:
        text = _(
            "Nothing is set yet. These groups would keep their own list, and not get “%(name)s”: "
            "%(groups)s. Change them below, or press the button again to go on."
        )
        raise Refused(text % {"name": chosen.name, "groups": ", ".join(groups)})


def _tell_if_already_set(form: RoundForm, earlier: Round | None) -> None:
    """Once. After Back, she may think that she is changing the one that she just set."""
    form.already_set = earlier
    if earlier and form.cleaned_data["told"] != earlier.pk:
        text = _(
            "Nothing new is set yet. Some or all of them already have “%(title)s” until %(day)s. "
            "Press the button again to set it anyway."
        )
        day = date_format(timezone.localdate(earlier.closes_at), _("j F Y"))
        raise Refused(text % {"title": earlier.teachers_title, "day": day})


def _plan(activity: Activity, form: RoundForm, game_form: Form, sharing: SharingForm) -> Plan:
    if not (form.is_assignment or sharing.is_for_all):
        raise Refused(
            _("A lobby is for the whole class. Untick the names, or set this as an assignment.")
        )
    chosen = form.cleaned_data
    return Plan(
        activity,
        choices={field.name: field.data for field in game_form},
        word_list=chosen.get("word_list"),
        show_podium=chosen["show_podium"],
        due_at=chosen["due"],
        shares=sharing.shares(),
        is_for_all=sharing.is_for_all,
        starts_at=chosen["starts"],
        lower_case_tiles=chosen.get("lower_case_tiles", False),
        helper=chosen.get("helper", False),
    )


@for_teachers
@require_POST
def from_list(request: TeacherRequest, list_id: int, slug: str) -> HttpResponse:
    word_list, activity = own_list(request, list_id), _activity(slug)
    school_class = class_using(request, word_list)
    return _open(request, school_class, Plan.usual(school_class, activity, word_list))


@for_teachers
@require_POST
def again(request: TeacherRequest, round_id: int) -> HttpResponse:
    last = own_round(request, round_id)
    # It opens a lobby, which is for the whole class.
    return _open(request, last.school_class, replace(Plan.like(last), is_for_all=True))


@for_teachers
@require_POST
def redeal(request: TeacherRequest, round_id: int) -> HttpResponse:
    round_ = own_round(request, round_id)
    rounds.redeal(round_)
    return redirect(round_)


@for_teachers
@require_POST
def set_due(request: TeacherRequest, round_id: int) -> HttpResponse:
    round_, form = own_round(request, round_id), DueForm(request.POST)
    if form.is_valid():
        rounds.set_due(round_, form.cleaned_data["due"])
        messages.success(request, _("The day is changed."))
    else:
        messages.error(request, str(form.errors["due"][0]))
    return redirect(round_)


def _open(request: TeacherRequest, school_class: SchoolClass, plan: Plan) -> HttpResponse:
    """Open the lobby, or else the settings, where the teacher can mend what was refused."""
    try:
        return _open_and_show(request, school_class, plan)
    except Refused as refusal:
        messages.error(request, str(refusal))
        query = {"list": plan.word_list.pk} if plan.word_list else None
        args = [school_class.pk, plan.activity.slug]
        return redirect(reverse("classroom:new-round", args=args, query=query))


def _open_and_show(request: TeacherRequest, school_class: SchoolClass, plan: Plan) -> HttpResponse:
    """A lobby ends the round in play, but only if the page was new enough to warn of that."""
    in_play = school_class.round_in_play
    if plan.due_at is None and in_play and request.POST.get("ends") != str(in_play.pk):
        raise Refused(_("Your class is in the middle of a round, so nothing has changed yet."))
    round_ = rounds.open_round(school_class, plan)
    return redirect("classroom:projector" if round_.is_live else "classroom:round", round_.pk)


def _activity(slug: str) -> Activity:
    try:
        return kinds.activities()[slug]
    except KeyError:
        raise Http404 from None
