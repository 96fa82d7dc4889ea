from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from classroom import devices
from puzzles.web.http import is_htmx
from puzzles.web.middleware import Handler


class MindDevices:
    """What the classroom must do around the pages of the games."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        is_lost = response.status_code == 404 and _is_game_page(request)
        if is_lost and (why := devices.why_signed_out(request)):
            return redirect("classroom:card" if why == "needs card" else "classroom:join")
        return response


def _is_game_page(request: HttpRequest) -> bool:
    route = request.resolver_match
    is_page = request.method == "GET" and not is_htmx(request)
    return is_page and route is not None and "game_id" in route.kwargs
