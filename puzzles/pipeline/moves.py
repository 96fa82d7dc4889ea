"""The server's half of the move pipeline. The browser's half is static/js/moves.js.

A page sends one move at a time and repeats it until it is answered. Each move is named
`sender.number`, and carries the time when it was made and the version of the row that the page
shows. `shown` is the version that it showed at that time, and `queue` is the sender that began the
queue which the move joined: after a reload, a page also shows what the one before it left unsent.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Generic, Self, TypeAlias, TypeVar

from django.contrib import messages
from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from puzzles.pipeline import prepared
from puzzles.pipeline.models import Versioned
from puzzles.refusal import Gone, Refused, Unfinished
from puzzles.web.http import Tone, go_to, is_htmx, nothing_new, say

Row = TypeVar("Row", bound=Versioned)
Result = TypeVar("Result")
Change = TypeVar("Change")
# A query for one row.
Rows: TypeAlias = QuerySet[Row] | prepared.Filled[Row]
# The name of a template, or for the commonest moves a function that writes the HTML more cheaply.
Parts: TypeAlias = str | Callable[[], SafeString]

MOVE_NAME = re.compile(r"([a-z0-9]{1,32})\.([0-9]{1,9})")
MILLISECONDS = re.compile(r"[0-9]{1,13}")


class NoSuchRow(Gone, Http404):
    """Also a Http404, which release 1.0 raised here and its callers may catch."""


@dataclass(frozen=True)
class Stamp:
    """What names a move. A plain form post has no sender, and is never taken for a repeat."""

    sender: str = ""
    number: int = 0
    version: str = ""
    # When the player made it, by the server's clock. A lost connection makes that long ago.
    made_at: datetime = field(default_factory=timezone.now, compare=False)

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        version, made_at = request.POST.get("version", ""), timezone.now()
        if at := MILLISECONDS.fullmatch(request.POST.get("at", "")):
            made_at = min(made_at, datetime.fromtimestamp(int(at[0]) / 1000, UTC))
        if name := MOVE_NAME.fullmatch(request.POST.get("move", "")):
            return cls(name[1], int(name[2]), version, made_at)
        return cls(version=version, made_at=made_at)


@dataclass(frozen=True)
class Report(Generic[Change]):
    """What a move did. The action of every move view returns one."""

    text: str = ""
    tone: Tone = "plain"
    # Whatever the view needs to answer with only the parts that changed.
    change: Change | None = None


@dataclass(frozen=True)
class Outcome(Generic[Row, Result]):
    """The row after a move, and its action's result. A refusal or a repeat has no result."""

    row: Row
    result: Result | None = None
    refusal: str = ""
    # The page showed the row as it was just before this move, so it needs only what changed.
    in_step: bool = False
    refusal_tone: Tone = "bad"

    @property
    def complaint(self) -> str:
        """The refusal, unless it is of one tap too many, which must not spoil a win."""
        return "" if self.row.is_played_out else self.refusal


def apply(rows: Rows[Row], action: Callable[[Row], Result], stamp: Stamp) -> Outcome[Row, Result]:
    """Run an action exactly once on the one row of `rows`, in one transaction.

    The action changes the row and leaves saving to us. If it raises Refused, nothing changes.
    """
    try:
        with transaction.atomic():
            row = _lock(rows)
            if row.has_applied(stamp.sender, stamp.number):
                return Outcome(row)
            in_step = stamp.version == str(row.version)
            row.check_open()
            loaded = vars(row).copy()
            result = action(row)
            if stamp.sender:
                row.add_receipt(stamp.sender, stamp.number)
            _save(row, loaded)
    except Refused as refusal:
        # Read it again: the action may have changed our copy before it refused.
        row = load(rows)
        tone: Tone = "plain" if isinstance(refusal, Unfinished) else "bad"
        return Outcome(row, None, str(refusal), stamp.version == str(row.version), tone)
    return Outcome(row, result, in_step=in_step)


@contextmanager
def changing(rows: Rows[Row]) -> Iterator[Row]:
    """Lock, change and save one row, for changes that are nobody's move: a deadline, say."""
    with transaction.atomic():
        row = _lock(rows)
        yield row
        _save(row)


def change_each(rows: QuerySet[Row], change: Callable[[Row], None]) -> None:
    """As `changing`, for any number of rows in one transaction."""
    if not rows.exists():  # On SQLite, even an empty transaction waits for the write lock.
        return
    with transaction.atomic():
        # In one order, so that two callers can't deadlock.
        for row in rows.order_by("pk").select_for_update(of=["self"]):
            loaded = vars(row).copy()
            change(row)
            _save(row, loaded)


def load(rows: Rows[Row]) -> Row:
    try:
        return rows.get()
    except ObjectDoesNotExist:
        raise NoSuchRow from None


def _lock(rows: Rows[Row]) -> Row:
    return load(rows.select_for_update(of=["self"]))


def _save(row: Versioned, loaded: dict[str, Any] | None = None) -> None:
    row.version += 1
    prepared.update(row, loaded)


def is_current(request: HttpRequest, version: int) -> bool:
    """Whether a polling page already shows this version."""
    return request.GET.get("version") == str(version)


def answer(
    request: HttpRequest,
    outcome: Outcome[Any, Any],
    template: Parts,
    context: dict[str, Any],
    message: str = "",
    tone: Tone = "plain",
) -> HttpResponse:
    """Answer a move with parts of its page, and its refusal, or else `message` or its report."""
    if is_leftover(request):
        return _answer_leftover(request, outcome.complaint)
    if outcome.refusal:
        message, tone = outcome.complaint, outcome.refusal_tone
    elif not message and isinstance(outcome.result, Report):
        message, tone = outcome.result.text, outcome.result.tone
    response = update(request, outcome.row, template, context)
    if outcome.refusal:
        response["Move-Refused"] = "true"
    if not message:
        return response
    if is_htmx(request) and not outcome.row.exit_url:
        return say(response, message, tone)
    messages.add_message(request, messages.ERROR if tone == "bad" else messages.INFO, message)
    return response


def send_on(request: HttpRequest, outcome: Outcome[Any, Any], url: str) -> HttpResponse:
    """Answer a move that leaves its page with nothing to show."""
    if is_leftover(request):
        return _answer_leftover(request, outcome.complaint)
    if outcome.complaint:
        messages.error(request, outcome.complaint)
    response = go_to(request, url)
    response["Row-Version"] = outcome.row.version
    return response


def answer_poll(
    request: HttpRequest, row: Row, template: str, context_of: Callable[[Row], dict[str, Any]]
) -> HttpResponse:
    if is_current(request, row.version) and not row.exit_url:
        return nothing_new()
    return update(request, row, template, context_of(row))


def _answer_leftover(request: HttpRequest, refusal: str) -> HttpResponse:
    if refusal:
        text = _("A move that was waiting to be sent didn’t count. %(reason)s")
        messages.error(request, text % {"reason": refusal})
    return nothing_new()


def is_leftover(request: HttpRequest) -> bool:
    """Whether the move's own page is gone, and another page is delivering it."""
    return "move" in request.POST and not is_htmx(request)


def update(
    request: HttpRequest, row: Versioned, template: Parts, context: dict[str, Any]
) -> HttpResponse:
    """Bring a page up to the row's version. Once a game is over, its page loads afresh."""
    if is_htmx(request) and not row.exit_url:
        response = _render(request, template, context)
    else:
        response = go_to(request, row.exit_url or row.get_absolute_url())
    response["Row-Version"] = row.version
    return response


def _render(request: HttpRequest, template: Parts, context: dict[str, Any]) -> HttpResponse:
    return HttpResponse(template()) if callable(template) else render(request, template, context)
