"""What the views of every app share."""

from collections.abc import Sequence
from typing import Literal

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect, trigger_client_event

Tone = Literal["plain", "good", "bad"]

MAX_WARNINGS = 6  # Messages travel in a cookie, which holds little.

form_page = require_http_methods(["GET", "HEAD", "POST"])


def posted(request: HttpRequest) -> QueryDict | None:
    """The data to bind a form to: none until it is submitted."""
    return request.POST if request.method == "POST" else None


def is_htmx(request: HttpRequest) -> bool:
    return request.META.get("HTTP_HX_REQUEST") == "true"  # `headers` would parse them all.


def say(response: HttpResponse, text: str, tone: Tone = "plain") -> HttpResponse:
    """Have the page show and announce a message when this htmx answer arrives."""
    return trigger_client_event(response, "say", {"text": text, "tone": tone})


def warn(request: HttpRequest, warnings: Sequence[object]) -> None:
    """Show the first few warnings on the next page, and count the rest."""
    lines = [str(warning) for warning in warnings[:MAX_WARNINGS]]
    if (more := len(warnings) - MAX_WARNINGS) > 0:
        rest = ngettext("There is %(more)d more note.", "There are %(more)d more notes.", more)
        lines.append(rest % {"more": more})
    if lines:
        messages.warning(request, "\n\n".join(lines))


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    """Send the whole page to a URL, whether or not htmx asked."""
    return HttpResponseClientRedirect(url) if is_htmx(request) else redirect(url)


def as_download(response: HttpResponse, filename: str) -> HttpResponse:
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    return response


def nothing_new() -> HttpResponse:
    return HttpResponse(status=204)


def page_before(request: HttpRequest) -> str:
    """The page of this site that the request came from, if it says."""
    url = request.headers.get("Referer", "")
    return url if url_has_allowed_host_and_scheme(url, request.get_host()) else ""


def problem(request: HttpRequest, text: str, status: int) -> HttpResponse:
    """Say what went wrong: on the open page if htmx asked, or else on a page of its own."""
    if is_htmx(request):
        return say(HttpResponse(status=status), text, "bad")
    # Rendered without the request, so that it works while the database doesn't.
    page = render_to_string("problem.html", {"text": text, "back": page_before(request)})
    return HttpResponse(page, status=status)
