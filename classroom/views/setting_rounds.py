"""Setting a round (choose everything, one click on a list, or the same again), and changing it."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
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
from classroom.models import SchoolClass
from classroom.plans import Plan
from puzzles.refusal import Refused
from puzzles.web.http import form_page, posted
from stats.contracts import kinds
from stats.contracts.activities import Activity


@for_teachers
@form_page
def new(request: TeacherRequest, class_id: int, slug: str) -> HttpResponse:
    school_class, activity = own_class(request, class_id), _activity(slug)
    # The form starts as the class last had it, which is also how a lobby's settings are changed.
    last = school_class.rounds.filter(activity_slug=slug).order_by("pk").last()
    initial: dict[str, object] = {}
    if last:
        initial = {"word_list": last.word_list_id, "show_podium": last.show_podium}
    if "list" in request.GET:
        initial["word_list"] = request.GET["list"]
    form = RoundForm(school_class, activity, posted(request), initial=initial)
    game_form = activity.form_for(
        request.user.player, posted(request), prefix="game", initial=last.choices if last else {}
    )
    if form.is_valid() and game_form.is_valid():
        plan = Plan(
            activity,
            choices={field.name: field.data for field in game_form},
            word_list=form.cleaned_data.get("word_list"),
            show_podium=form.cleaned_data["show_podium"],
            due_at=form.cleaned_data["due"],
        )
        try:
            return _open_and_show(request, school_class, plan)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = {
        "class": school_class,
        "activity": activity,
        "form": form,
        "game_form": game_form,
        "needs_list": activity.word_list == "required" and not school_class.word_lists.exists(),
    }
    return render(request, "classroom/rounds/new.html", context)


@for_teachers
@require_POST
def from_list(request: TeacherRequest, list_id: int, slug: str) -> HttpResponse:
    word_list = own_list(request, list_id)
    return _open(
        request, class_using(request, word_list), Plan(_activity(slug), word_list=word_list)
    )


@for_teachers
@require_POST
def again(request: TeacherRequest, round_id: int) -> HttpResponse:
    last = own_round(request, round_id)
    return _open(request, last.school_class, Plan.like(last))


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
