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

from classroom import group_lists, rounds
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
from classroom.lists import as_number, lists_for
from classroom.models import Round, SchoolClass
from classroom.plans import Plan
from classroom.shelf import Shelf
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
    # The form starts like the lobby that is being changed, or else as the class last had it.
    # Practice for a few pupils says nothing of what the others should get.
    earlier = school_class.rounds.filter(activity_slug=slug).order_by("is_for_all", "pk")
    changing = earlier.filter(pk=as_number(request.GET.get("like", ""))).last()
    last = changing or earlier.last()
    shelf = Shelf(school_class)
    initial: dict[str, object] = {}
    if last:
        initial = {name: getattr(last, name) for name in ("lower_case_tiles", "helper")}
        initial["word_list"] = last.word_list_id
        if not last.is_mixed:
            initial["show_podium"] = last.show_podium
    takes_a_list = activity.word_list == "required" or bool(last and last.list_name)
    moves_on = takes_a_list and not changing
    if moves_on and not (last and last.lists_differ) and (due := shelf.next_list(slug)):
        initial["word_list"] = due.pk
    by_group = {} if changing else _lists_by_group(request, shelf, activity, takes_a_list)
    if by_group:
        initial["word_list"] = next(iter(by_group.values())).pk  # For anyone in no group.
    if "list" in request.GET:
        initial["word_list"] = request.GET["list"]
    data = posted(request)
    form = RoundForm(school_class, activity, data, initial=initial)
    game_form = activity.form_for(
        request.user.player, data, prefix="game", initial=last.choices if last else {}
    )
    sharing = SharingForm(
        school_class, activity, data, prefix="for", initial=last and SharingForm.initial_from(last)
    )
    if by_group:
        sharing.offer(by_group, last)
    if form.is_valid() and game_form.is_valid() and sharing.is_valid():
        with showing_refusal(form):
            plan = _plan(activity, form, game_form, sharing)
            if plan.word_list and (by_group or (last and plan.word_list.pk != last.word_list_id)):
                _tell_of_groups_left_behind(sharing, plan.word_list)
            _tell_if_already_set(form, plan.already_set(school_class))
            shown = _open_and_show(request, school_class, plan)
            if changing and form.is_assignment:  # Or its pupils would go on waiting.
                rounds.cancel_lobby(changing)
            return shown
    context = {
        "class": school_class,
        "activity": activity,
        "form": form,
        "game_form": game_form,
        "sharing": sharing,
        "needs_list": activity.word_list == "required" and not lists_for(school_class).exists(),
    }
    return render(request, "classroom/rounds/new.html", context)


def _lists_by_group(
    request: TeacherRequest, shelf: Shelf, activity: Activity, takes_a_list: bool
) -> group_lists.Week:
    """Those of the button that she came by, or else the next that this game hasn't had."""
    if activity.word_list == "unused" or "list" in request.GET:
        return {}
    if asked := as_number(request.GET.get("week", "")):
        weeks = [week for week in shelf.weeks if asked in (each.pk for each in week.values())]
        return next(iter(weeks or shelf.weeks), {})
    return shelf.next_week(activity.slug) if takes_a_list else {}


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
            "Nothing new is set yet. They already have “%(title)s” until %(day)s. "
            "Press the button again to give them a second one."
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
