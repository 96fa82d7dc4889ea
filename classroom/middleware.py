from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import ResolverMatch
from django.utils.translation import gettext as _

from classroom import devices, pairs, tablets, waiting
from puzzles.serving import priority
from puzzles.web.http import is_htmx, problem
from puzzles.web.middleware import Handler
from stats.identity.visitors import visitor
from stats.models import GameRecord, Pairing


class MindDevices:
    """What the classroom must do around the pages of the games."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        tablets.notice_withdrawal(request)
        if tablets.COOKIE in request.COOKIES and not is_htmx(request):  # Moves pay nothing for it.
            tablets.notice_parted_pair(request)
        response = self.get_response(request)
        if response.status_code == 404 and _is_game_page(request) and request.resolver_match:
            return _way_out(request, request.resolver_match) or response
        return response

    def process_view(
        self, request: HttpRequest, view: object, args: object, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        if "game_id" not in kwargs:
            return None
        browser = visitor(request)
        if request.method == "POST" and browser.partner and browser.player:
            if not pairs.share(kwargs["game_id"], browser.player, browser.partner):
                browser.partner = None  # For this request only.
        elif _is_game_page(request) and priority.of_path(request.path_info) == "page":
            round_ = waiting.round_of_game(browser.player, kwargs["game_id"])
            if round_ and tablets.end_turn_if_apart(request, round_.pk):
                return redirect("classroom:names")
            if round_ and round_.lower_case_tiles:
                browser.overrides["lower_case_tiles"] = True
        return None


def _is_game_page(request: HttpRequest) -> bool:
    route = request.resolver_match
    is_page = request.method == "GET" and not is_htmx(request)
    return is_page and route is not None and "game_id" in route.kwargs


def _way_out(request: HttpRequest, route: ResolverMatch) -> HttpResponse | None:
    """For a child at a game that is not theirs to see, in place of "not found"."""
    if _was_partner(request, route):
        text = _("You played that one as a pair. To see it, choose both names on a class tablet.")
        records = GameRecord.objects.filter(game_id=route.kwargs["game_id"])
        if record := records.filter(player__key=visitor(request).key).first():
            messages.info(request, text)
            return redirect(record)
        return problem(request, text, status=404)
    if route.url_name == "game" and tablets.current(request):  # As by Back, after Next player.
        messages.info(request, _("That game is closed, or someone else’s. Tap your name to play."))
        return redirect("classroom:names")
    if why := devices.why_signed_out(request):
        return redirect("classroom:card" if why == "needs card" else "classroom:join")
    if route.url_name == "game":  # The same words whether or not there is such a game.
        text = _(
            "That game has been closed or is someone else’s, or you were signed out. "
            "If you’re in a class, ask your teacher."
        )
        return render(request, "problem.html", {"text": text}, status=404)
    return None


def _was_partner(request: HttpRequest, route: ResolverMatch) -> bool:
    shared = Pairing.objects.filter(game_id=route.kwargs["game_id"])
    return shared.filter(partner__key=visitor(request).key).exists()
