"""A pair's seats carry both their names, so a deleted child's must leave their partners' games."""

from typing import Any

from django.db.models import F, Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from scrabble.models import Occupant, ScrabbleGame, unnamed
from stats.models import GameRecord, Pairing, Player


@receiver(pre_delete, sender=Player)
def _forget_name(instance: Player, **_details: Any) -> None:
    """In all of their games: a rematch keeps the names, whoever is at the tablet by then."""
    if not instance.name:  # A guest is never one of a pair.
        return
    pairings = Pairing.objects.filter(Q(player=instance) | Q(partner=instance))
    partners = {pk for pair in pairings.values_list("player", "partner") for pk in pair}
    if partners := partners - {instance.pk}:
        names = _names_of(instance)
        _clear_seats(partners, names)
        _clear_records(partners, names)


def _names_of(player: Player) -> set[str]:
    """Their seats may have had a nickname, or a name that has since been changed."""
    results = player.records.filter(kind="scrabble").values_list("details", flat=True)
    # Release 1.0.0 kept no `seat`.
    seats = [each["table"][each["seat"]] for each in results if "seat" in each]
    return {player.name, *(seat["name"] for seat in seats)} - {""}


def _clear_seats(partners: set[int], names: set[str]) -> None:
    seats = Occupant.objects.filter(player__in=partners, given_name__in=names)
    ScrabbleGame.objects.filter(pk__in=seats.values("game")).update(version=F("version") + 1)
    for each in seats:
        # Left blank, a first seat would pass for the partner's, who may sit at another.
        each.given_name = unnamed(each.seat) if len(each.own_seats) > 1 else ""
        each.save(update_fields=["given_name"])


def _clear_records(partners: set[int], names: set[str]) -> None:
    for record in GameRecord.objects.filter(player__in=partners, kind="scrabble"):
        if theirs := [seat for seat in record.details["table"] if seat["name"] in names]:
            for seat in theirs:
                seat["name"] = ""
            record.save(update_fields=["details"])
