import logging
import re
from collections.abc import Callable
from typing import Any

from django.db import OperationalError, ProgrammingError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _

from puzzles.documents.files import MEGABYTE
from puzzles.refusal import Gone, Refused
from puzzles.web.http import problem

Handler = Callable[[HttpRequest], HttpResponse]

logger = logging.getLogger(__name__)

MAX_REQUEST_MB = 10
MAX_REQUEST_BYTES = MAX_REQUEST_MB * MEGABYTE
# TCP sends ten packets before it first waits for a reply, and this is five.
MAX_PLAIN_BYTES = 7000
# What SQLite and PostgreSQL say.
_BUSY = re.compile(r"is locked|deadlock|timeout|too many clients|starting up")
_FULL = re.compile(r"disk is full|disk_full|No space")
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def page_headers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        # Back must show the game as it is now, and never the last child's page on a shared device.
        response.setdefault("Cache-Control", "no-store")
        if response.has_header("Vary"):
            patch_vary_headers(response, ["HX-Request"])
        else:
            response["Vary"] = "HX-Request"
        return response

    return middleware


class CompressBigAnswers(GZipMiddleware):
    """Most answers to moves are small, and would arrive no sooner for being compressed."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> Any:
        if isinstance(response, HttpResponse) and len(response.content) <= MAX_PLAIN_BYTES:
            return response
        return super().process_response(request, response)


def limit_request_size(get_response: Handler) -> Handler:
    """Django would write an upload of any size to disk before a form could refuse it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH", "")
        if length.isdecimal() and int(length) > MAX_REQUEST_BYTES:
            text = _("That is too big to send. The limit is %(size)d MB.")
            return problem(request, text % {"size": MAX_REQUEST_MB}, status=413)
        return get_response(request)

    return middleware


class ExplainErrors:
    """Turns a refusal or a database fault that no view caught into a plain sentence."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Refused):
            return problem(request, str(exception), status=400)
        if isinstance(exception, Gone) and str(exception):
            return problem(request, str(exception), status=404)
        if isinstance(exception, OperationalError | ProgrammingError):
            # The page keeps its move and sends it again, so nothing is lost if this is put right.
            return problem(request, _explain_database_fault(exception), status=503)
        return None


def _explain_database_fault(fault: Exception) -> str:
    if _BUSY.search(str(fault)):
        logger.warning("The database did not answer: %s", fault)
        return _("The computer that runs Puzzles is too busy to save. Give it a moment.")
    if _FULL.search(str(fault)):
        logger.error("The database has no room: %s", fault)
        return _("The computer that runs Puzzles has no disk space left. Please tell a grown-up.")
    # Only the first line: PostgreSQL goes on to quote the query, with its values.
    logger.error("The database can't be used: %s", str(fault).partition("\n")[0], exc_info=fault)
    return _("The computer that runs Puzzles can’t reach its saved games. Please tell a grown-up.")
