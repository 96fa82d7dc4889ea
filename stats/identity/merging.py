"""Giving one player's history to another."""

from django.db import transaction
from django.db.models import F, OuterRef, Subquery

from stats.models import Player, Settings


@transaction.atomic
def merge(guest: Player, into: Player) -> None:
    """Move all that a guest has played and made to another player, and delete the guest."""
    if guest == into:
        return
    guest.records.filter(game_id__in=into.records.values("game_id")).delete()
    _add_shared_words(guest, into)
    if not Settings.objects.filter(player=into).exists():
        Settings.objects.filter(player=guest).update(player=into)
    for relation in Player._meta.related_objects:
        if relation.one_to_many:
            name = relation.field.name
            relation.field.model._base_manager.filter(**{name: guest}).update(**{name: into})
    guest.delete()


def _add_shared_words(guest: Player, into: Player) -> None:
    guest_times = Subquery(guest.words.filter(word=OuterRef("word")).values("times"))
    into.words.filter(word__in=guest.words.values("word")).update(times=F("times") + guest_times)
    guest.words.filter(word__in=into.words.values("word")).delete()
