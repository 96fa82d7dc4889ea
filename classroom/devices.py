"""Who a browser is signed in as. It is one person at a time: a guest, a pupil or a teacher."""

from typing import Literal

from django.contrib import auth
from django.db import transaction
from django.db.models import BigIntegerField, QuerySet
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare

from classroom import codes
from classroom.models import Knock, Pupil, Teacher
from classroom.models.devices import KNOCK_LIFE, KnockQuerySet
from puzzles.pipeline.prepared import Prepared, Slot
from stats.identity.merging import has_history, merge
from stats.identity.visitors import Visitor, key_in, visitor
from stats.models import Player
from stats.models.players import new_key

# The key of a guest who used this browser before someone signed in.
GUEST_COOKIE = "guest"
# The key of this browser's request to be let in.
KNOCK_COOKIE = "knock"
# Takes the place of the key, so that Back doesn't find a request that seems to have been refused.
LET_IN = "let-in"

_PUPIL = Prepared(
    lambda: Pupil.objects.select_related("school_class").filter(
        player_id=Slot("player", BigIntegerField())
    )
)


def guests() -> QuerySet[Player]:
    return Player.objects.filter(pupil=None, teacher=None)


def current_name(request: HttpRequest) -> str:
    """The pupil's or teacher's name. A guest has none."""
    player = visitor(request).player
    return player.name if player else ""


def current_pupil(request: HttpRequest) -> Pupil | None:
    return _pupil_of(request, visitor(request).player)


def current_partner(request: HttpRequest) -> Pupil | None:
    return _pupil_of(request, visitor(request).partner)


def _pupil_of(request: HttpRequest, player: Player | None) -> Pupil | None:
    """Looked up once in a request. A guest costs no query."""
    if player is None or not player.name:
        return None
    known = request.META.setdefault("classroom.pupils", {})
    if player.pk not in known:
        known[player.pk] = _PUPIL.first(player=player.pk)
        if known[player.pk]:
            known[player.pk].player = player
    pupil: Pupil | None = known[player.pk]
    return pupil


def why_signed_out(request: HttpRequest) -> Literal["needs card", "gone", ""]:
    """For a browser whose key has stopped working."""
    browser = visitor(request)
    if not browser.key or browser.player:
        return ""
    return "needs card" if Pupil.objects.filter(former_key=browser.key).exists() else "gone"


def own_knocks(request: HttpRequest) -> KnockQuerySet:
    """This browser's request to be let in. One that never asked costs no query."""
    key = key_in(request, KNOCK_COOKIE)
    return Knock.objects.fresh().filter(key=key) if key else Knock.objects.none()


def _stop_knocking(request: HttpRequest) -> None:
    """A request that outlived a sign-in would let the next child in as whoever asked."""
    if key_in(request, KNOCK_COOKIE) not in ("", LET_IN):
        own_knocks(request).delete()
        visitor(request).keep(KNOCK_COOKIE, LET_IN, KNOCK_LIFE)


def sign_in_pupil(request: HttpRequest, pupil: Pupil, partner: Pupil | None = None) -> None:
    # A child must not find the teacher's pages open.
    auth.logout(request)
    _become(request, pupil.player, partner.player if partner else None)


def sign_in_teacher(request: HttpRequest, teacher: Teacher) -> None:
    auth.login(request, teacher)
    _become(request, teacher.player)
    trust(request, teacher)


def trust(request: HttpRequest, teacher: Teacher) -> None:
    """Mark the browser as one that this teacher has signed in on, with her present password."""
    token = new_key()
    visitor(request).keep(f"teacher{teacher.pk}", f"{token}{_proof_of_trust(token, teacher)}")


def trusted_token(request: HttpRequest, teacher: Teacher) -> str:
    """What names the browser, if it has been trusted by this teacher."""
    held = key_in(request, f"teacher{teacher.pk}")
    token, proof = held[: -codes.PROOF_LENGTH], held[-codes.PROOF_LENGTH :]
    return token if constant_time_compare(proof, _proof_of_trust(token, teacher)) else ""


def _proof_of_trust(token: str, teacher: Teacher) -> str:
    return codes.proof_of(f"{token} {teacher.get_session_auth_hash()}")


def sign_out(request: HttpRequest) -> None:
    """The browser is the guest's again, if there was one."""
    auth.logout(request)
    visitor(request).become(guest_set_aside(request), device=_set_aside(request).device)
    visitor(request).keep(GUEST_COOKIE, "")


def sign_out_everywhere(player: Player) -> None:
    player.key = new_key()
    player.save(update_fields=["key"])


def guest_set_aside(request: HttpRequest) -> Player | None:
    key = _set_aside(request).key
    return guests().filter(key=key).first() if key else None


def _set_aside(request: HttpRequest) -> Visitor:
    return Visitor.holding(key_in(request, GUEST_COOKIE))


def has_just_set_aside(request: HttpRequest) -> bool:
    return GUEST_COOKIE in visitor(request).cookies


def claim_guest(request: HttpRequest, player: Player) -> None:
    """Give the player the history of the guest who was set aside."""
    _merge_guest(_set_aside(request).key, into=player)
    visitor(request).keep(GUEST_COOKIE, "")


def _become(request: HttpRequest, player: Player, partner: Player | None = None) -> None:
    """Another pupil's or a teacher's history stays their own. A guest's may be this person's.

    The site's forms send `ask`, which sets it aside until they say so. Without it, it is theirs.
    """
    browser = visitor(request)
    guest = guests().filter(key=browser.key).first() if browser.key else None
    if guest and "ask" in request.POST and has_history(guest):
        browser.keep(GUEST_COOKIE, browser.token)
    elif guest:
        _merge_guest(guest.key, into=player)
    browser.become(player, partner)
    _stop_knocking(request)


@transaction.atomic
def _merge_guest(key: str, into: Player) -> None:
    if guest := guests().select_for_update(of=["self"]).filter(key=key).first():
        merge(guest, into=into)
