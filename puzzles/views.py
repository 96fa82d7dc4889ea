from datetime import timedelta

from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from puzzles.refusal import Refused
from puzzles.serving import addresses
from puzzles.web.http import page_before, problem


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


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = _("This page was out of date, or cookies are off. Load it again and have another go.")
    return problem(request, text, status=403)
