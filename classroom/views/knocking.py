"""A way back in without a card: the child asks, and the teacher, who can see them, says yes."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import devices, enrolment, naming
from classroom.access import TeacherRequest, for_teachers, polled_class
from classroom.forms.joining import JoinForm
from classroom.models import Knock, Pupil
from classroom.models.devices import KNOCK_LIFE
from classroom.views.arriving import welcome
from puzzles.serving import priority
from puzzles.web.http import form_page, go_to, is_htmx, nothing_new, page_before
from stats.identity.visitors import key_in, visitor
from stats.models.players import new_key
from stats.throttling.attempts import browser_id

COOKIE, LET_IN = devices.KNOCK_COOKIE, devices.LET_IN


@form_page
def knock(request: HttpRequest) -> HttpResponse:
    """The join form is posted here. Then the child waits here."""
    if request.method != "POST":
        if key_in(request, COOKIE) == LET_IN:
            return redirect("classroom:join")
        own = devices.own_knocks(request).first()
        return render(request, "classroom/pupil/knock.html", {"knock": own})
    form = JoinForm(request, request.POST)
    if form.is_valid():
        if pupils := naming.find_by_name(form.cleaned_data["code"], form.cleaned_data["name"]):
            _ask(request, pupils)
            return redirect("classroom:knock")
        form.add_error("name", _("Nobody in this class has that name."))
    return render(request, "classroom/pupil/join.html", {"form": form})


@transaction.atomic
def _ask(request: HttpRequest, pupils: list[Pupil]) -> None:
    enrolment.JOINS.spend(browser_id(request))
    devices.own_knocks(request).delete()
    Knock.objects.filter(asked_at__lte=timezone.now() - KNOCK_LIFE).delete()
    key = new_key()
    Knock.objects.bulk_create(Knock(pupil=pupil, key=key) for pupil in pupils)
    visitor(request).keep(COOKIE, key, KNOCK_LIFE)


@priority.poll
@require_POST
def poll(request: HttpRequest) -> HttpResponse:
    """The waiting page goes straight in. The join form is only told, since anyone may be at it."""
    if "on_form" in request.POST and key_in(request, COOKIE) != LET_IN:
        own = devices.own_knocks(request).first()
        return render(request, "classroom/pupil/join.html#knock", {"knock": own})
    knocks = list(devices.own_knocks(request))
    if granted := next((each for each in knocks if each.is_granted), None):
        return welcome(request, granted.pupil)
    return nothing_new() if knocks else go_to(request, reverse("classroom:knock"))


@priority.poll
@for_teachers
@form_page
def at_the_door(request: TeacherRequest, class_id: int) -> HttpResponse:
    """Polled by the teacher's pages, which post her answers here too."""
    school_class = polled_class(request, class_id)
    knocks = Knock.objects.waiting_at(school_class)
    for each in knocks if request.method == "POST" else ():
        if request.POST.get("yes") == str(each.pk):
            knocks.filter(pk=each.pk).update(is_granted=True)
            knocks.filter(key=each.key).delete()
        elif request.POST.get("no") == str(each.pk):
            knocks.filter(key=each.key).delete()
    if request.method == "POST" and not is_htmx(request):
        return redirect(page_before(request) or school_class)
    return render(request, "classroom/parts/knocks.html#knocks", {"class": school_class})
