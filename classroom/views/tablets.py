"""Class tablets: marking and withdrawing them, and taking a turn at one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import tablets
from classroom.access import TeacherRequest, for_teachers, own_class
from classroom.lists import as_number
from classroom.views.arriving import take_turn
from puzzles.refusal import Gone
from puzzles.web.http import form_page, go_to


@for_teachers
@form_page
def manage(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    if request.method == "POST":
        tablets.mark(request, school_class)
        return redirect("classroom:names")
    context = {
        "class": school_class,
        "tablets": school_class.tablets.all(),
        "path": reverse(
            "classroom:set-up-tablet", query={"token": tablets.set_up_token(school_class)}
        ),
        "minutes": tablets.SET_UP_MINUTES,
    }
    return render(request, "classroom/classes/tablets.html", context)


@for_teachers
@require_POST
def withdraw(request: TeacherRequest, class_id: int) -> HttpResponse:
    own = own_class(request, class_id).tablets
    own.filter(pk=as_number(request.POST.get("tablet", ""))).delete()
    messages.success(request, _("The tablet is withdrawn. Names no longer sign anyone in on it."))
    return redirect("classroom:tablets", class_id)


@form_page
def set_up(request: HttpRequest) -> HttpResponse:
    token = request.GET.get("token", "")
    # Back leads a child here, long after the teacher has gone.
    if request.method != "POST" and tablets.is_set_up_by(token, tablets.current(request)):
        return redirect("classroom:names")
    school_class = tablets.class_of_token(token)
    if school_class is None:
        raise Gone(_("This code has run out. Reload the teacher’s page for a new one."))
    if request.method == "POST":
        tablets.mark(request, school_class)
        return redirect("classroom:names")
    return render(request, "classroom/pupil/set_up_tablet.html", {"class": school_class})


@form_page
def names(request: HttpRequest) -> HttpResponse:
    """A child taps their name. For a pair, the first tap comes back here with `first`."""
    tablet = tablets.current(request)
    if tablet is None:
        return go_to(request, reverse("classroom:join"))
    register = {str(pupil.pk): pupil for pupil in tablet.school_class.register()}
    if request.method == "POST":
        tapped = set(request.POST.getlist("pupil"))
        if 1 <= len(tapped) <= 2 and tapped <= register.keys():
            # In one order, so that the same two always come back to the same games.
            return take_turn(request, *(register[key] for key in sorted(tapped, key=int)))
        messages.error(request, _("That name is not in the class any more."))
        return redirect("classroom:names")
    context = {
        "tablet": tablet,
        "pupils": register.values(),
        "is_pair": "pair" in request.GET,
        "first": register.get(request.GET.get("pair", "")),
    }
    return render(request, "classroom/pupil/names.html", context)
