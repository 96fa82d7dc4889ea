"""A pupil's ways in: the class code and a name, or a card."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from classroom import codes, devices, enrolment, rounds, waiting
from classroom.forms.joining import CardForm, JoinForm
from classroom.models import Pupil, SchoolClass
from puzzles.refusal import Refused
from puzzles.web.codes import read_code
from puzzles.web.http import form_page, posted


@form_page
def join(request: HttpRequest) -> HttpResponse:
    code = read_code(request.GET.get("code", ""))
    scanned = SchoolClass.objects.filter(code=code).first() if _is_scanned(request, code) else None
    current = devices.current_pupil(request)
    if request.method != "POST" and current and current.school_class == scanned:
        return redirect("classroom:home")

    form = JoinForm(request, posted(request), initial=request.GET.dict())
    form.fields["name" if code else "code"].widget.attrs["autofocus"] = True
    if form.is_valid():
        try:
            pupil = _enrol(form.cleaned_data["code"], form.cleaned_data["name"], current)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return _welcome(request, pupil)
    context = {"form": form, "scanned": scanned, "pupil": current}
    return render(request, "classroom/pupil/join.html", context)


def _enrol(school_class: SchoolClass, name: str, current: Pupil | None) -> Pupil:
    if current and current.school_class == school_class and current.name.lower() == name.lower():
        return current
    return enrolment.admit(school_class, name)


@form_page
def card(request: HttpRequest) -> HttpResponse:
    form = CardForm(request, posted(request), initial=request.GET.dict())
    if form.is_valid():
        return _welcome(request, form.cleaned_data["secret"])
    secret = codes.read_secret(request.GET.get("secret", ""))
    scanned = Pupil.objects.filter(secret=secret).first() if _is_scanned(request, secret) else None
    return render(request, "classroom/pupil/card.html", {"form": form, "scanned": scanned})


@require_POST
def leave(request: HttpRequest) -> HttpResponse:
    """Clear a shared device. A guest has no way back in, so they are left as they are."""
    if pupil := devices.current_pupil(request):
        rounds.leave_lobby(pupil)
    if request.user.is_authenticated or devices.current_name(request):
        devices.sign_out(request)
    return redirect("classroom:join" if pupil else "stats:menu")


def _is_scanned(request: HttpRequest, text: str) -> bool:
    return codes.is_proof(request.GET.get("proof", ""), text)


def _welcome(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    if (before := devices.current_pupil(request)) and before != pupil:
        rounds.leave_lobby(before)
    devices.sign_in_pupil(request, pupil)
    task = waiting.live_round(pupil.player.key)
    if task and rounds.enter(task.round, pupil):
        return redirect(task.round.pupils_url)
    return redirect("classroom:home")
