from datetime import timedelta

from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from puzzles.refusal import Refused
from puzzles.serving import addresses
from puzzles.web.http import page_before, problem
from puzzles.words import pictures


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    return HttpResponse("ok", content_type="text/plain")


@require_POST
def choose_address(request: HttpRequest) -> HttpResponse:
    """Choose which of the laptop's addresses this browser shows in links and QR codes."""
    url = request.POST.get("url", "")
    if url not in addresses.lan_urls():
        raise Refused(_("This computer no longer has that address. Choose another."))
    response = redirect(page_before(request) or "/")
    response.set_cookie(
        addresses.CHOSEN_URL_COOKIE, url, max_age=timedelta(days=365), httponly=True, samesite="Lax"
    )
    return response


@require_safe
@cache_control(public=True, immutable=True, max_age=int(timedelta(days=365).total_seconds()))
def draw_picture(request: HttpRequest, picture: str) -> HttpResponse:
    """Not static files, since hundreds more of those would slow every start."""
    if (svg := pictures.svg_of(picture)) is None:
        raise Http404
    return HttpResponse(svg, content_type="image/svg+xml")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = _("This page was out of date, or cookies are off. Load it again and have another go.")
    return problem(request, text, status=403)
