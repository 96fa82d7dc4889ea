"""A pupil's ways in: the class code and a name, or a card."""

from datetime import timedelta
from urllib.parse import urlencode

from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from classroom import codes, devices, enrolment, naming, rounds, tablets
from classroom.forms.joining import CardForm, JoinForm
from classroom.models import Pupil, SchoolClass
from classroom.views.arriving import welcome
from puzzles.refusal import Refused
from puzzles.web.codes import read_code
from puzzles.web.http import form_page, posted
from stats.identity.visitors import visitor
from stats.throttling.attempts import browser_id

# What a card's QR code held, from the scan until the pupil answers "Are you…?".
SCAN_COOKIE = "scan"
SCAN_FIELDS = ("secret", "proof")
SCAN_LIFE = timedelta(minutes=2)
MAX_SCAN_LENGTH = 60


@form_page
def join(request: HttpRequest) -> HttpResponse:
    visitor(request).keep(SCAN_COOKIE, "")
    code = read_code(request.GET.get("code", ""))
    is_scanned = codes.is_proof(request.GET.get("proof", ""), code)
    scanned = SchoolClass.objects.filter(code=code).first() if is_scanned else None
    current, tablet = devices.current_pupil(request), tablets.current(request)
    if request.method != "POST" and tablet and scanned in (None, tablet.school_class):
        return redirect("classroom:names")
    if request.method != "POST" and current and current.school_class == scanned:
        return render(request, "classroom/pupil/still_you.html", {"pupil": current})

    form = JoinForm(request, posted(request), initial=request.GET.dict())
    # Whoever has just typed a name may not be the child who asked.
    knock = None if form.is_bound else devices.own_knocks(request).first()
    # A tablet's keyboard would push the number out of sight.
    form.fields["name" if code else "code"].widget.attrs["autofocus"] = knock is None
    can_knock = False
    if form.is_valid():
        school_class, name = form.cleaned_data["code"], form.cleaned_data["name"]
        try:
            pupil = _enrol(request, school_class, name)
        except Refused as refusal:
            form.add_error(None, str(refusal))
            can_knock = bool(naming.find_by_name(school_class, name))
        else:
            return welcome(request, pupil)
    context = {
        "form": form,
        "scanned": scanned,
        "pupil": current,
        "can_knock": can_knock,
        "knock": knock,
        "signed_out": devices.why_signed_out(request),
    }
    return render(request, "classroom/pupil/join.html", context)


def _enrol(request: HttpRequest, school_class: SchoolClass, name: str) -> Pupil:
    current = devices.current_pupil(request)
    if current and current.school_class == school_class and current.name.lower() == name.lower():
        return current
    with transaction.atomic():
        enrolment.JOINS.spend(browser_id(request))
        return enrolment.admit(school_class, name)


@form_page
def card(request: HttpRequest) -> HttpResponse:
    """A scan moves into a cookie at once, so that neither Back nor the history has its secret."""
    held = request.COOKIES.get(SCAN_COOKIE, "")
    if request.method != "POST" and "secret" in request.GET:
        held = urlencode(
            {name: request.GET.get(name, "")[:MAX_SCAN_LENGTH] for name in SCAN_FIELDS}
        )
        visitor(request).keep(SCAN_COOKIE, held, SCAN_LIFE)
        # A program has no history, and may keep no cookies, so it is answered here.
        if "text/html" in request.headers.get("Accept", ""):
            return redirect("classroom:card")

    scan = QueryDict(held)
    secret = codes.read_secret(scan.get("secret", ""))
    is_proved = codes.is_proof(scan.get("proof", ""), secret)
    scanned = Pupil.objects.filter(secret=secret).first() if is_proved else None
    is_answer = "scanned" in request.POST
    form = CardForm(request, None if is_answer else posted(request), initial={"secret": secret})
    if scanned and request.POST.get("scanned") == str(scanned.pk):
        return _welcome_by_card(request, scanned)
    if form.is_valid():
        return _welcome_by_card(request, form.cleaned_data["secret"])
    if not scanned:
        visitor(request).keep(SCAN_COOKIE, "")
    # Back leads here from the lobby. A child who has just offered a card may be someone else.
    has_card = is_proved or request.method == "POST"
    context = {
        "form": form,
        "scanned": None if form.is_bound else scanned,
        "is_replaced": is_proved and not scanned,
        "is_late": is_answer,
        "pupil": None if has_card else devices.current_pupil(request),
        "signed_out": devices.why_signed_out(request),
    }
    return render(request, "classroom/pupil/card.html", context)


def _welcome_by_card(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    visitor(request).keep(SCAN_COOKIE, "")
    return welcome(request, pupil)


@require_POST
def leave(request: HttpRequest) -> HttpResponse:
    """Clear a shared device. A guest has no way back in, so they are left as they are."""
    if pupil := devices.current_pupil(request):
        rounds.leave_lobby(pupil)
    if request.user.is_authenticated or devices.current_name(request):
        devices.sign_out(request)
    if not pupil:
        return redirect("stats:menu")
    has_code = request.POST.get("code") == pupil.school_class.code
    return redirect(pupil.school_class.join_path if has_code else reverse("classroom:join"))
