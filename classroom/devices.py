"""Who a browser is signed in as. It is one person at a time: a guest, a pupil or a teacher."""

from django.contrib import auth
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from classroom.models import Pupil, Teacher
from stats.identity.merging import merge
from stats.identity.visitors import visitor
from stats.models import Player
from stats.models.players import new_key


def guests() -> QuerySet[Player]:
    return Player.objects.filter(pupil=None, teacher=None)


def current_name(request: HttpRequest) -> str:
    """The pupil's or teacher's name. A guest has none."""
    player = visitor(request).player
    return player.name if player else ""


def current_pupil(request: HttpRequest) -> Pupil | None:
    return getattr(visitor(request).player, "pupil", None) if current_name(request) else None


def sign_in_pupil(request: HttpRequest, pupil: Pupil) -> None:
    # A child must not find the teacher's pages open.
    auth.logout(request)
    _become(request, pupil.player)


def sign_in_teacher(request: HttpRequest, teacher: Teacher) -> None:
    auth.login(request, teacher)
    _become(request, teacher.player)


def sign_out(request: HttpRequest) -> None:
    auth.logout(request)
    visitor(request).become(None)


def sign_out_everywhere(player: Player) -> None:
    player.key = new_key()
    player.save(update_fields=["key"])


def _become(request: HttpRequest, player: Player) -> None:
    """A guest brings their history along. Another pupil's or a teacher's stays their own."""
    browser = visitor(request)
    with transaction.atomic():
        if guest := guests().select_for_update(of=["self"]).filter(key=browser.key).first():
            merge(guest, into=player)
    browser.become(player)
