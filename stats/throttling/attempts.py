"""Throttling wrong codes, secrets and passwords. Nothing goes by address: a class shares one.

Each browser gets a few wrong tries. A script can drop its cookies, so the whole site also has a
ceiling, far above what honest typing reaches, that renews every minute.
"""

from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256
from typing import TypeVar

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from stats.models import Allowance
from stats.throttling.limits import Limit

Found = TypeVar("Found")

MINUTE = timedelta(minutes=1)
_SITE_IS_BUSY = _("Too many wrong tries have been made here. Wait a minute, or scan the QR code.")

EACH_BROWSER = Limit(
    "guesses", 10, 2 * MINUTE, _("That’s a lot of tries. Wait two minutes, or ask for help.")
)
CODES = Limit("codes", 500, MINUTE, _SITE_IS_BUSY)
TABLE_CODES = Limit(
    "table codes",
    60,
    MINUTE,
    _("Too many wrong codes have been tried. Use your friend’s link or QR code."),
)
LINK_CODES = Limit(
    "link codes", 30, MINUTE, _("Too many wrong codes have been tried. Wait a minute.")
)
SECRETS = Limit("secrets", 200, MINUTE, _SITE_IS_BUSY)
# Low, because checking a password keeps a worker busy.
PASSWORDS = Limit(
    "passwords", 20, MINUTE, _("Too many wrong passwords have been tried. Wait a minute.")
)


def guess(request: HttpRequest, ceiling: Limit, find: Callable[[], Found | None]) -> Found | None:
    """Look something up, or refuse to. Only a miss counts against the limits."""
    browser = browser_id(request)
    EACH_BROWSER.check(browser)
    ceiling.check()
    found = find()
    if found is None:
        Allowance.objects.filter(renews_at__lt=timezone.now()).delete()
        ceiling.spend()
        EACH_BROWSER.spend(browser)
    return found


def browser_id(request: HttpRequest) -> str:
    """Every browser that can post a form has a CSRF cookie, even before it has a player."""
    get_token(request)
    return sha256(request.META["CSRF_COOKIE"].encode()).hexdigest()
