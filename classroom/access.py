"""Who may see what. Someone else's class, pupil, list or round is a 404.

A teacher's class, pupil or round comes with whatever ran out unseen already settled.
"""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, cast
from urllib.parse import urlsplit

from django.core.exceptions import PermissionDenied
from django.db.models import BigIntegerField, Exists, OuterRef
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from classroom import devices, reports, rounds
from classroom.lists import as_number
from classroom.models import Pupil, Round, SchoolClass, Tablet, Teacher
from puzzles.pipeline.prepared import Prepared, Slot
from puzzles.refusal import Gone
from puzzles.web.http import go_to, is_htmx, page_before
from stats.contracts import kinds
from stats.models import WordList

Arguments = ParamSpec("Arguments")

# The projector asks it every second or two.
_OWN_ROUND = Prepared(
    lambda: (
        Round.objects.select_related("school_class")  # type: ignore[no-redef]
        .annotate(has_tablets=Exists(Tablet.objects.filter(school_class=OuterRef("school_class"))))
        .filter(
            pk=Slot("round", BigIntegerField()),
            school_class__teacher=Slot("teacher", BigIntegerField()),
        )
    )
)


class TeacherRequest(HttpRequest):
    user: Teacher


def for_teachers(
    view: Callable[Concatenate[TeacherRequest, Arguments], HttpResponse],
) -> Callable[..., HttpResponse]:
    """Like `login_required`, but a polling page also leaves when its sign-in or round is gone."""

    @wraps(view)
    def guarded(
        request: TeacherRequest, /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> HttpResponse:
        if not request.user.is_authenticated:
            # A poll's own address may be no page.
            address = page_before(request) if is_htmx(request) else request.get_full_path()
            page = urlsplit(address)._replace(scheme="", netloc="").geturl()
            query = {"next": page} if page and request.method == "GET" else None
            return go_to(request, reverse("classroom:sign-in", query=query))
        if request.method == "POST":
            rounds.settle_everywhere()  # So that no change reaches a round whose time has run out.
        try:
            return view(request, *args, **kwargs)
        except (Gone, Http404):
            if is_htmx(request):
                return go_to(request, reverse("classroom:teach"))
            raise

    return guarded


def for_pupils(
    view: Callable[Concatenate[HttpRequest, Pupil, Arguments], HttpResponse],
) -> Callable[..., HttpResponse]:
    """Passes the view its pupil. Anyone else is sent to join a class."""

    @wraps(view)
    def guarded(
        request: HttpRequest, /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> HttpResponse:
        if pupil := devices.current_pupil(request):
            return view(request, pupil, *args, **kwargs)
        return go_to(request, reverse("classroom:join"))

    return guarded


def require_host(request: TeacherRequest) -> None:
    if not request.user.is_host:
        raise PermissionDenied


def own_class(request: TeacherRequest, class_id: int) -> SchoolClass:
    school_class = polled_class(request, class_id)
    rounds.settle(class_id)
    kinds.settle(cast("list[int]", school_class.pupils.values("player")))  # As a subquery.
    return school_class


def polled_class(request: TeacherRequest, class_id: int) -> SchoolClass:
    """Unsettled, for a poll that reads no round or record."""
    return get_object_or_404(request.user.classes, pk=class_id)


def own_pupil(request: TeacherRequest, pupil_id: int) -> Pupil:
    pupils = Pupil.objects.select_related("school_class", "player")
    pupil = get_object_or_404(pupils, pk=pupil_id, school_class__teacher=request.user)
    reports.settle(pupil.school_class_id, [pupil])
    return pupil


def own_list(request: TeacherRequest, list_id: int) -> WordList:
    """Any of her lists. One that she made for a class has that `school_class`."""
    word_list = get_object_or_404(WordList, pk=list_id, owner=request.user.player_id)
    return getattr(word_list, "wordlist", word_list)


def class_using(request: TeacherRequest, word_list: WordList) -> SchoolClass:
    """The class whose page a list is used from, or else the class that it was made for."""
    made_for = getattr(word_list, "school_class_id", None) or 0
    return own_class(request, as_number(request.GET.get("class", "")) or made_for)


def own_round(request: TeacherRequest, round_id: int) -> Round:
    is_possible = round_id <= BigIntegerField.MAX_BIGINT
    found = _OWN_ROUND.fetch(round=round_id, teacher=request.user.pk) if is_possible else []
    if not found:
        raise Http404
    if found[0].is_overdue:
        rounds.end_between_moves(found[0])
        return own_round(request, round_id)
    return found[0]
