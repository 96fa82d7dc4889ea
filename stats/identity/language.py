"""Which language the interface speaks: the player's choice, their class's, or their browser's.

A page looks the choice up and leaves it in a cookie, so that moves and polls need no query.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from puzzles.web.http import is_htmx
from puzzles.web.middleware import Handler
from stats.identity.visitors import visitor

MAX_ASKED_LENGTH = 1000  # Django reads only the first 500 characters.
# Each gives the language that someone else has chosen for a visitor, if any. Apps add to it.
CHOSEN_FOR: list[Callable[[HttpRequest], str]] = []


def chosen_language(request: HttpRequest) -> str:
    """Nothing, where it is left to the browser."""
    own = visitor(request).settings.language
    return own or next(filter(None, (choice(request) for choice in CHOSEN_FOR)), "")


def adopt_choice(request: HttpRequest) -> None:
    """Speak the chosen language for the rest of this request, and in this browser's moves."""
    chosen, cookie = chosen_language(request), settings.LANGUAGE_COOKIE_NAME
    if chosen != request.COOKIES.get(cookie, ""):
        visitor(request).keep(cookie, chosen)
        request.COOKIES[cookie] = chosen
        _speak(request)


def _speak(request: HttpRequest) -> None:
    cookie = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    accepted = request.META.get("HTTP_ACCEPT_LANGUAGE", "")
    translation.activate(_language_for(cookie[:MAX_ASKED_LENGTH], accepted[:MAX_ASKED_LENGTH]))


@lru_cache(maxsize=256)
def _language_for(cookie: str, accepted: str) -> str:
    """Django's answer, remembered: a class's browsers all ask alike, at every move."""
    asking = HttpRequest()
    asking.COOKIES[settings.LANGUAGE_COOKIE_NAME] = cookie
    asking.META["HTTP_ACCEPT_LANGUAGE"] = accepted
    return translation.get_language_from_request(asking)


class SpeakLanguage:
    """In place of Django's LocaleMiddleware, which knows no choice that is in the database."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        _speak(request)
        try:
            return self.get_response(request)
        finally:
            translation.deactivate()

    def process_view(self, request: HttpRequest, view: object, *arguments: object) -> None:
        if _is_page(request, view):
            with suppress(DatabaseError):  # The view meets the same fault, and explains it.
                adopt_choice(request)


def _is_page(request: HttpRequest, view: object) -> bool:
    """Not a part, a poll, a picture or a download: each of those follows a page."""
    is_whole = request.method == "GET" and request.path.endswith("/") and not is_htmx(request)
    return is_whole and getattr(view, "priority", "page") == "page"
