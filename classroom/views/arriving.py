"""What follows every way of signing in."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from classroom import devices, rounds, waiting
from classroom.models import Pupil, Round
from classroom.pairs import CannotPair
from puzzles.web.http import form_page, go_to
from stats.contracts import kinds
from stats.identity.visitors import visitor


def welcome(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    """Sign a pupil in, and lead them to the class's live round if there is one."""
    return go_on(request, _sign_in(request, pupil))


def take_turn(request: HttpRequest, pupil: Pupil, partner: Pupil | None = None) -> HttpResponse:
    """At a class tablet, where a guest's games could be anyone's, so nobody is offered them."""
    return redirect(_sign_in(request, pupil, partner))


def _sign_in(request: HttpRequest, pupil: Pupil, partner: Pupil | None = None) -> str:
    if (before := devices.current_pupil(request)) and before != pupil:
        rounds.leave_lobby(before)
    devices.sign_in_pupil(request, pupil, partner)
    task = waiting.live_round(pupil.player.key)
    if partner and not task:  # The first has had a turn, which must not hide it from the second.
        task = waiting.live_round(partner.player.key)
    return (task and way_into(request, task.round, pupil)) or reverse("classroom:home")


def way_into(request: HttpRequest, round_: Round, pupil: Pupil) -> str:
    """Enter a round, with the device's partner if any. Gives where to go, unless it is over."""
    partner = devices.current_partner(request)
    try:
        return round_.pupils_url if rounds.enter(round_, pupil, partner) else ""
    except CannotPair as refusal:
        devices.sign_out(request)  # Or the two would stay a pair, for the next round as well.
        messages.error(request, str(refusal))
        return reverse("classroom:names")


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
    kinds.settle_own(guest)
    context = {"player": player, "finished": guest.records.count(), "onward": onward}
    return render(request, "classroom/pupil/guest_games.html", context)
