"""Which player a request comes from. A visitor becomes a player at their first change."""

import re
from copy import copy
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache
from typing import Any, Self
from uuid import UUID

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.db.models import CharField, UUIDField
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.functional import SimpleLazyObject, cached_property

from puzzles.pipeline.prepared import Filled, Prepared, Slot
from puzzles.web.middleware import Handler
from puzzles.words.dictionary import STANDARD, Vocabulary
from stats.models import AnyGame, Device, Game, GameQuerySet, Player, Settings
from stats.models.devices import LINKED
from stats.throttling.limits import NEW_GUESTS

COOKIE = "player"
PARTNER_COOKIE = "partner"
# What the browser held before it was linked to another guest, if its games were kept apart.
UNLINKED_COOKIE = "unlinked"
COOKIE_LIFE = timedelta(days=365)
KEY = re.compile(r"[\w-]{1,64}", re.ASCII)

_PLAYER = Prepared(
    lambda: Player.objects.select_related("settings").filter(key=Slot("key", CharField()))
)
_DEVICE = Prepared(
    lambda: Device.objects.select_related("player").filter(key=Slot("key", CharField()))
)


@dataclass
class Visitor:
    """The browser behind a request. Filter by `key` where that saves loading the player."""

    key: str
    cookie_changed: bool = False
    partner_key: str = ""
    # Settings that the page is drawn with in place of the player's own. They are never saved.
    overrides: dict[str, object] = field(default_factory=dict)
    # Other cookies to send with the answer, each with its life. An empty value drops one.
    cookies: dict[str, tuple[str, timedelta]] = field(default_factory=dict)
    # Set for a linked browser, which is never told `key`, so that it can be signed out for good.
    device: Device | None = None

    @classmethod
    def holding(cls, token: str) -> Self:
        """The browser whose cookie holds this. Only a linked one costs a query."""
        if not token.startswith(LINKED):
            return cls(token)
        device = _DEVICE.first(key=token)
        return cls(device.player.key, device=device) if device else cls("")

    @property
    def token(self) -> str:
        """What a cookie may hold to stand for the player."""
        return self.device.key if self.device else self.key

    @cached_property
    def player(self) -> Player | None:
        if not self.key:
            return None
        try:
            player = _PLAYER.where(key=self.key).get()
        except ObjectDoesNotExist:
            return None
        self._note_visit(player)
        return player

    def _note_visit(self, player: Player) -> None:
        """A browser's first visit of the day renews its cookie."""
        today = timezone.localdate()
        if (self.device or player).last_seen == today:
            return
        self.cookie_changed = True
        players = Player.objects.filter(pk=player.pk)
        if self.device:
            Device.objects.filter(pk=self.device.pk).update(last_seen=today)
            # Enough to keep the guest from `prune`. Today's date would stop the renewal of the
            # first browser's cookie, which goes by the player's row.
            yesterday = today - timedelta(days=1)
            players.filter(last_seen__lt=yesterday).update(last_seen=yesterday)
        else:
            player.last_seen = today
            players.update(last_seen=today)

    @cached_property
    def partner(self) -> Player | None:
        """Who shares this device as the other of a pair. What is played counts for both."""
        return Player.objects.filter(key=self.partner_key).first() if self.partner_key else None

    @property
    def settings(self) -> Settings:
        return Settings.of(self.player)

    @property
    def vocabulary(self) -> Vocabulary:
        return self.player.vocabulary if self.player else STANDARD

    def as_player(self) -> Player:
        """The visitor's player, made now if they have none. Never call this for a GET."""
        if self.player is not None:
            return self.player
        NEW_GUESTS.spend()
        guest = Player.objects.create()
        self.become(guest)
        return guest

    def keep(self, name: str, value: str, life: timedelta = COOKIE_LIFE) -> None:
        self.cookies[name] = value, life

    def become(
        self, player: Player | None, partner: Player | None = None, device: Device | None = None
    ) -> None:
        """Have this browser play as that player from now on, or as nobody."""
        self.player, self.partner, self.device = player, partner, device
        self.partner_key = partner.key if partner else ""
        self.key = player.key if player else ""
        self.cookie_changed = True


def visitor(request: HttpRequest) -> Visitor:
    if "puzzles.visitor" not in request.META:
        browser = Visitor.holding(key_in(request, COOKIE))
        if not browser.key and (earlier := key_in(request, UNLINKED_COOKIE)):
            browser = Visitor.holding(earlier)
            browser.cookie_changed = True
            browser.keep(UNLINKED_COOKIE, "")
        browser.partner_key = key_in(request, PARTNER_COOKIE)
        request.META["puzzles.visitor"] = browser
    found: Visitor = request.META["puzzles.visitor"]
    return found


def key_in(request: HttpRequest, cookie: str) -> str:
    """The key that a cookie holds, or nothing if it holds anything else."""
    key = request.COOKIES.get(cookie, "")
    return key if KEY.fullmatch(key) else ""


def own_games(request: HttpRequest, model: type[AnyGame], **filters: Any) -> GameQuerySet[AnyGame]:
    """The visitor's games of a kind that has one player. Anyone else's are not found."""
    return GameQuerySet(model).filter(player__key=visitor(request).key, **filters)


def own_game(request: HttpRequest, model: type[AnyGame], game_id: UUID) -> Filled[AnyGame]:
    """One of `own_games`, as quickly as moves and polls need it."""
    query: Prepared[AnyGame] = _game_of_player(model)
    return query.where(game_id=game_id, key=visitor(request).key)


@cache
def _game_of_player(model: type[Game]) -> Prepared[Any]:
    game_id, key = Slot("game_id", UUIDField()), Slot("key", CharField())
    return Prepared(lambda: GameQuerySet(model).filter(pk=game_id, player__key=key))


def remember_player(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        browser = visitor(request)
        if browser.cookie_changed:
            browser.keep(COOKIE, browser.token)
            browser.keep(PARTNER_COOKIE, browser.partner_key)
        for name, (value, life) in browser.cookies.items():
            if value or name in request.COOKIES:
                response.set_cookie(
                    name,
                    value,
                    max_age=life if value else 0,
                    secure=settings.SESSION_COOKIE_SECURE,
                    httponly=True,
                    samesite="Lax",
                )
        return response

    return middleware


def preferences(request: HttpRequest) -> dict[str, Any]:
    """Gives templates the visitor's settings. Lazy, so that a partial costs no query."""
    return {"preferences": SimpleLazyObject(lambda: _as_shown(visitor(request)))}


def _as_shown(browser: Visitor) -> Settings:
    shown = copy(browser.settings)
    for name, value in browser.overrides.items():
        setattr(shown, name, value)
    return shown
