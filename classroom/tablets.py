"""Devices that a teacher has marked as her class's."""

from datetime import timedelta

from django.contrib import messages
from django.core import signing
from django.db import transaction
from django.db.models import CharField
from django.http import HttpRequest
from django.utils.translation import gettext as _

from classroom import devices, pairs, waiting
from classroom.models import SchoolClass, Tablet
from puzzles.pipeline.prepared import Prepared, Slot
from puzzles.refusal import Refused
from puzzles.rows import lock
from stats.identity.visitors import key_in, visitor

COOKIE = "tablet"
MAX_TABLETS = 60
SET_UP_MINUTES = 10

_SIGNER_SALT = "classroom.tablets"
_BY_KEY = Prepared(
    lambda: Tablet.objects.select_related("school_class").filter(key=Slot("key", CharField()))
)


def current(request: HttpRequest) -> Tablet | None:
    """Other devices cost no query."""
    if "classroom.tablet" not in request.META:
        key = key_in(request, COOKIE)
        request.META["classroom.tablet"] = _BY_KEY.first(key=key) if key else None
    found: Tablet | None = request.META["classroom.tablet"]
    return found


@transaction.atomic
def mark(request: HttpRequest, school_class: SchoolClass) -> None:
    """Make this device one of the class's. Whoever was signed in on it is signed out."""
    if lock(school_class).archived_at:
        raise Refused(_("That class is archived."))
    Tablet.objects.filter(key=key_in(request, COOKIE)).delete()
    taken = set(school_class.tablets.values_list("number", flat=True))
    if not (free := set(range(1, MAX_TABLETS + 1)) - taken):
        raise Refused(_("A class can have up to %(limit)d tablets.") % {"limit": MAX_TABLETS})
    visitor(request).keep(COOKIE, school_class.tablets.create(number=min(free)).key)
    if request.user.is_authenticated or devices.current_name(request):
        devices.sign_out(request)


def notice_withdrawal(request: HttpRequest) -> None:
    """A tablet that has been withdrawn no longer plays as the last child who used it."""
    if COOKIE in request.COOKIES and current(request) is None:
        visitor(request).keep(COOKIE, "")
        if devices.current_pupil(request):
            devices.sign_out(request)


def notice_parted_pair(request: HttpRequest) -> None:
    """A pair's turn is over once one of them has been moved to another class."""
    if partner := devices.current_partner(request):
        pupil = devices.current_pupil(request)
        if pupil and pupil.school_class_id != partner.school_class_id:
            devices.sign_out(request)


def end_turn_if_apart(request: HttpRequest, round_id: int) -> bool:
    """Nobody can tell which of a pair who have split up is still here, so the tablet asks."""
    browser = visitor(request)
    if not (browser.partner and browser.player):
        return False
    if not waiting.UNFINISHED_ENTRY.fetch(key=browser.key, round=round_id):
        return False
    if not pairs.are_apart(round_id, browser.player, browser.partner):
        return False
    devices.sign_out(request)
    messages.info(request, _("You aren’t a pair in this one. Tap your name to play."))
    return True


def set_up_token(school_class: SchoolClass) -> str:
    """Marks any device for a few minutes, or until the class code is changed."""
    return signing.dumps(school_class.code, salt=_SIGNER_SALT)


def class_of_token(token: str) -> SchoolClass | None:
    try:
        code = signing.loads(token, salt=_SIGNER_SALT, max_age=timedelta(minutes=SET_UP_MINUTES))
    except signing.BadSignature:
        return None
    return SchoolClass.objects.filter(code=code).first()


def is_set_up_by(token: str, tablet: Tablet | None) -> bool:
    """Whether the token, however old, is of the tablet's own class."""
    try:
        return bool(tablet and signing.loads(token, salt=_SIGNER_SALT) == tablet.school_class.code)
    except signing.BadSignature:
        return False
