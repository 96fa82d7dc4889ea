"""Small answers that every app gives."""

from typing import Literal

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect, trigger_client_event

Tone = Literal["plain", "good", "bad"]


def is_htmx(request: HttpRequest) -> bool:
    return request.headers.get("HX-Request") == "true"


def say(response: HttpResponse, text: str, tone: Tone = "plain") -> HttpResponse:
    """Have the page show and announce a message when this htmx answer arrives."""
    return trigger_client_event(response, "say", {"text": text, "tone": tone})


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    """Send the whole page to a URL, whether or not htmx asked."""
    return HttpResponseClientRedirect(url) if is_htmx(request) else redirect(url)


def nothing_new() -> HttpResponse:
    return HttpResponse(status=204)


def problem(request: HttpRequest, text: str, status: int) -> HttpResponse:
    """Say what went wrong: on the open page if htmx asked, or else on a page of its own."""
    if is_htmx(request):
        return say(HttpResponse(status=status), text, "bad")
    back = request.headers.get("Referer", "")
    if not url_has_allowed_host_and_scheme(back, request.get_host()):
        back = ""
    # Rendered without the request, so that it works while the database doesn't.
    page = render_to_string("problem.html", {"text": text, "back": back})
    return HttpResponse(page, status=status)
