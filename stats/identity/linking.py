"""Carrying a guest's games to another device by a code, and signing such a device out."""

from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from puzzles.refusal import Gone, Refused
from puzzles.rows import unused
from puzzles.web.codes import new_code, read_code
from stats.identity.merging import has_history, merge
from stats.identity.visitors import UNLINKED_COOKIE, Visitor, key_in, visitor
from stats.models import Device, LinkCode, Player
from stats.models.players import new_key
from stats.throttling.attempts import LINK_CODES, guess

CODE_MINUTES = 10
MAX_DEVICES = 10
# Higher apps add a test for the devices that many people use, which are never linked.
SHARED_DEVICES: list[Callable[[HttpRequest], object]] = []
# What a browser says of itself, and the name to show. The first that fits is all that is kept.
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    "Macintosh": "Mac / iPad",  # An iPad usually says that it is a Mac.
    "Linux": "Linux",
}


def why_not(request: HttpRequest) -> str:
    """What keeps this browser from linking, if anything does."""
    player = visitor(request).player
    if player and player.name:
        return _(
            "You need no code. On another device, a pupil signs in with their card,"
            " and a teacher with their password."
        )
    if any(is_shared(request) for is_shared in SHARED_DEVICES):
        return _("This device is shared by a class, so it can’t be linked to another.")
    return ""


def devices_of(player: Player | None) -> QuerySet[Device]:
    return Device.objects.filter(player=player).order_by("linked_at", "pk")


def open_codes() -> QuerySet[LinkCode]:
    return LinkCode.objects.filter(expires_at__gt=timezone.now())


@transaction.atomic
def offer(request: HttpRequest) -> None:
    """Make a code for the visitor's games, in place of any that they had."""
    _check_may_link(request)
    visitor(request).as_player()
    player = _locked(visitor(request))
    if devices_of(player).count() >= MAX_DEVICES:
        text = _("Up to %(limit)d devices can be linked. Sign one out first.")
        raise Refused(text % {"limit": MAX_DEVICES})
    LinkCode.objects.filter(expires_at__lte=timezone.now()).delete()
    withdraw(player)
    code = unused(new_code, LinkCode.objects.all(), "code")
    expires_at = timezone.now() + timedelta(minutes=CODE_MINUTES)
    LinkCode.objects.create(
        player=player, code=code, expires_at=expires_at, system=_system(request)
    )


def withdraw(player: Player | None) -> None:
    LinkCode.objects.filter(player=player).delete()


def link(request: HttpRequest, typed: str, bring_games: bool, proof: str = "") -> None:
    """Have this browser play as the guest who showed the code.

    Its own games are added to theirs, or else wait on it until it is signed out.
    """
    _check_may_link(request)
    browser, no_such_code = visitor(request), _("That code is wrong or has run out. Get a new one.")
    offered = _find(request, read_code(typed), proof)
    if offered is None:
        raise Refused(no_such_code)
    if browser.player and browser.player.pk == offered.pk:
        raise Refused(_("This device has those games already. Type the code on the other one."))
    with transaction.atomic():
        # In one order, so that two devices that type each other's codes can't deadlock.
        ids = [offered.pk, *([browser.player.pk] if browser.player else [])]
        locked = Player.objects.select_for_update().filter(pk__in=ids).order_by("pk")
        players = {player.pk: player for player in locked}
        if not open_codes().filter(pk=offered.pk, code=offered.code).delete()[0]:
            raise Refused(no_such_code)
        player = players.pop(offered.pk)
        for earlier in players.values():
            _leave(request, earlier, player, bring_games)
        if not devices_of(player).exists():
            Device.objects.create(player=player, key=player.key, system=offered.system)
        device = Device.objects.create(player=player, system=_system(request))
    browser.become(player, device=device)


@transaction.atomic
def sign_out(request: HttpRequest, device_id: int) -> None:
    """End a device's hold on the guest's games, and cancel any code that it may have seen."""
    browser = visitor(request)
    player = _locked(browser)
    if (device := devices_of(player).filter(pk=device_id).first()) is None:
        raise Gone(_("That device is signed out already."))
    if devices_of(player).count() == 1:
        raise Refused(_("This is the only device with your games, so it can’t be signed out."))
    device.delete()
    withdraw(player)
    if device.key == browser.token:
        browser.become(None)
    if device.key == player.key:
        Player.objects.filter(pk=player.pk).update(key=new_key())


def _find(request: HttpRequest, code: str, proof: str) -> LinkCode | None:
    """A scanned code is no guess, so other people's wrong tries never hold it up."""
    offered = open_codes().filter(code=code).first()
    if offered and constant_time_compare(proof, offered.proof):
        return offered
    return guess(request, LINK_CODES, lambda: offered)


def _leave(request: HttpRequest, earlier: Player, player: Player, bring_games: bool) -> None:
    """Deal with the guest that the browser has been until now."""
    if devices_of(earlier).count() > 1:
        raise Refused(_("This device is linked to another already. Sign it out first."))
    if bring_games or not has_history(earlier):
        merge(earlier, into=player)
    elif key_in(request, UNLINKED_COOKIE):
        raise Refused(
            _("This device is keeping other games apart already. Add these ones instead.")
        )
    else:
        withdraw(earlier)
        visitor(request).keep(UNLINKED_COOKIE, visitor(request).token)


def _locked(browser: Visitor) -> Player:
    """The browser's player, unless it was signed out while this request was on its way."""
    player = Player.objects.select_for_update().filter(key=browser.key).first()
    if player is None or (browser.device and not Device.objects.filter(key=browser.token).exists()):
        raise Refused(_("This device has been signed out."))
    return player


def _check_may_link(request: HttpRequest) -> None:
    if reason := why_not(request):
        raise Refused(reason)


def _system(request: HttpRequest) -> str:
    agent = request.headers.get("User-Agent", "")
    return next((name for sign, name in _SYSTEMS.items() if sign in agent), "")
