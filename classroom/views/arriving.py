"""What follows every way of signing in."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from classroom import devices, rounds, waiting
from classroom.models import Pupil
from puzzles.web.http import form_page, go_to
from stats.identity.visitors import visitor


def welcome(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    """Sign a pupil in, and lead them to the class's live round if there is one."""
    if (before := devices.current_pupil(request)) and before != pupil:
        rounds.leave_lobby(before)
    devices.sign_in_pupil(request, pupil)
    task = waiting.live_round(pupil.player.key)
    if task and rounds.enter(task.round, pupil):
        return go_on(request, task.round.pupils_url)
    return go_on(request, reverse("classroom:home"))


def go_on(request: HttpRequest, url: str) -> HttpResponse:
    """To the address, by way of the question about a guest's games if there are any."""
    if devices.has_just_set_aside(request):
        url = reverse("classroom:guest-games", query={"next": url})
    return go_to(request, url)


@form_page
def guest_games(request: HttpRequest) -> HttpResponse:
    onward = request.GET.get("next", "")
    if not (onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None)):
        onward = reverse("stats:menu")
    guest, player = devices.guest_set_aside(request), visitor(request).player
    if guest is None or player is None or not player.name:
        return redirect(onward)
    if request.method == "POST":
        if request.POST.get("player") == str(player.pk):
            devices.claim_guest(request, player)
            messages.success(request, _("Those games are in your statistics now."))
        return redirect(onward)
    context = {"player": player, "finished": guest.records.count(), "onward": onward}
    return render(request, "classroom/pupil/guest_games.html", context)
