"""The server's half of the move pipeline. The browser's half is static/js/moves.js.

A page sends one move at a time and repeats it until it is answered. Each move is named
`sender.number`, and carries the version of the row that the page shows.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeAlias, TypeVar

from django.contrib import messages
from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from puzzles.pipeline import prepared
from puzzles.pipeline.models import Versioned
from puzzles.refusal import Refused
from puzzles.web.http import Tone, go_to, is_htmx, say

Row = TypeVar("Row", bound=Versioned)
Result = TypeVar("Result")
# A query for one row.
Rows: TypeAlias = QuerySet[Row] | prepared.Filled[Row]

MOVE_NAME = re.compile(r"([a-z0-9]{1,32})\.([0-9]{1,9})")


@dataclass(frozen=True)
class Stamp:
    """What names a move. A plain form post has no sender, and is never taken for a repeat."""

    sender: str = ""
    number: int = 0
    version: str = ""

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        version = request.POST.get("version", "")
        if name := MOVE_NAME.fullmatch(request.POST.get("move", "")):
            return cls(name[1], int(name[2]), version)
        return cls(version=version)


@dataclass(frozen=True)
class Outcome(Generic[Row, Result]):
    """The row after a move, and what the move's action returned if it ran to its end."""

    row: Row
    result: Result | None = None
    refusal: str = ""
    # The page showed the row as it was just before this move, so it needs only what changed.
    in_step: bool = False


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
            result = action(row)
            if stamp.sender:
                row.add_receipt(stamp.sender, stamp.number)
            _save(row)
    except Refused as refusal:
        # Read it again: the action may have changed our copy before it refused.
        row = load(rows)
        return Outcome(row, refusal=str(refusal), in_step=stamp.version == str(row.version))
    return Outcome(row, result, in_step=in_step)


@contextmanager
def changing(rows: Rows[Row]) -> Iterator[Row]:
    """Lock, change and save one row, for changes that are nobody's move: a deadline, say."""
    with transaction.atomic():
        row = _lock(rows)
        yield row
        _save(row)


def load(rows: Rows[Row]) -> Row:
    try:
        return rows.get()
    except ObjectDoesNotExist:
        raise Http404 from None


def _lock(rows: Rows[Row]) -> Row:
    return load(rows.select_for_update(of=["self"]))


def _save(row: Versioned) -> None:
    row.version += 1
    prepared.update(row)


def is_current(request: HttpRequest, version: int) -> bool:
    """Whether a polling page already shows this version."""
    return request.GET.get("version") == str(version)


def answer(
    request: HttpRequest,
    outcome: Outcome[Any, Any],
    template: str,
    context: dict[str, Any],
    message: str = "",
    tone: Tone = "plain",
) -> HttpResponse:
    """Answer a move with parts of its page and a message. A refusal is its own message."""
    if outcome.refusal:
        message, tone = outcome.refusal, "bad"
    response = update(request, outcome.row, template, context)
    if outcome.refusal:
        response["Move-Refused"] = "true"
    if not message:
        return response
    if is_htmx(request) and not outcome.row.is_over:
        return say(response, message, tone)
    messages.add_message(request, messages.ERROR if tone == "bad" else messages.INFO, message)
    return response


def update(
    request: HttpRequest, row: Versioned, template: str, context: dict[str, Any]
) -> HttpResponse:
    """Bring a page up to the row's version. Once a game is over, its page loads afresh."""
    if is_htmx(request) and not row.is_over:
        response = render(request, template, context)
    else:
        response = go_to(request, row.get_absolute_url())
    response["Row-Version"] = row.version
    return response
