"""Giving one player's history to another."""

from collections.abc import Iterator
from typing import Any

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet, Subquery

from stats.lists.keeping import same_as, unused_name
from stats.models import Player, Settings, WordList


@transaction.atomic
def merge(guest: Player, into: Player) -> None:
    """Move all that a guest has played and made to another player, and delete the guest."""
    if guest == into:
        return
    _drop_worse_of_shared_games(guest, into)
    _add_shared_words(guest, into)
    if not Settings.objects.filter(player=into).exists():
        Settings.objects.filter(player=guest).update(player=into)
    _drop_shared_lists(guest, into)
    give_lists(guest, into)
    for name, rows in _belongings(guest):
        rows.update(**{name: into})
    guest.delete()


def give_lists(owner: Player, to: Player) -> None:
    """Hand over a player's word lists, with any rows that other apps have built on them.

    One whose name is taken gets a number, and keeps its date: that decides the list of the week.
    """
    namesakes = owner.word_lists.filter(name__in=to.word_lists.values("name"))
    clashes = list(namesakes.order_by("pk").values_list("pk", "name"))
    for name, rows in _belongings(owner):
        if issubclass(rows.model, WordList):
            rows.update(**{name: to})
    for pk, name in clashes:
        WordList.objects.filter(pk=pk).update(name=unused_name(to, name))


def has_history(player: Player) -> bool:
    """Whether they have played or made anything."""
    return any(rows.exists() for _name, rows in _belongings(player))


def _belongings(player: Player) -> Iterator[tuple[str, QuerySet[Any]]]:
    """The player's rows in each table, after the name of the field that makes them theirs."""
    for relation in Player._meta.related_objects:
        if relation.one_to_many:
            name = relation.field.name
            yield name, relation.field.model._base_manager.filter(**{name: player})


def _drop_worse_of_shared_games(guest: Player, into: Player) -> None:
    guest_score = Subquery(guest.records.filter(game_id=OuterRef("game_id")).values("score"))
    for record in into.records.filter(score__lt=guest_score):
        record.forget()
    for record in guest.records.filter(game_id__in=into.records.values("game_id")):
        record.forget()


def _drop_shared_lists(guest: Player, into: Player) -> None:
    """The same list was pasted on both devices. With two, a correction would reach only one."""
    for own in guest.word_lists.filter(name__in=into.word_lists.values("name")):
        if (twin := same_as(into, own.entries)) and twin.name == own.name:
            latest = max(own.changed_at, twin.changed_at)
            WordList.objects.filter(pk=twin.pk).update(changed_at=latest)
            own.delete()


def _add_shared_words(guest: Player, into: Player) -> None:
    same = {"word": OuterRef("word"), "language": OuterRef("language")}
    guests = guest.words.filter(**same)
    into.words.filter(Exists(guests)).update(times=F("times") + Subquery(guests.values("times")))
    guest.words.filter(Exists(into.words.filter(**same))).delete()
