"""Two children at one class tablet. The game is the first one's, and counts for both."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _

from classroom import audience, waiting
from classroom.models import Entry, Pupil
from puzzles.refusal import Refused
from stats.models import GameRecord, Pairing, Player


class CannotPair(Refused):
    """One of the two has already begun the round without the other."""


def seat(entry: Entry, partner: Pupil | None) -> list[Entry]:
    """Have a pupil play with this partner, or alone. Gives the entries of whoever plays."""
    entries = Entry.objects.filter(round=entry.round_id)
    theirs = entries.filter(pupil=partner).first() if partner else None
    if theirs and theirs.led_by_id == entry.pupil.player_id:
        return [entry, theirs]
    for each in (entry, theirs) if partner else ():
        if each and (each.game_id or each.is_removed):
            text = _("%(name)s has already begun this one, so you can’t play it as a pair.")
            raise CannotPair(text % {"name": each.pupil.label})
    if entry.game_id or entry.is_removed:
        return [entry]
    entries.filter(led_by=entry.pupil.player_id).delete()
    if entry.led_by_id:
        entry.led_by = None
        entry.save(update_fields=["led_by"])
    if partner is None:
        return [entry]
    entries.filter(led_by=partner.player_id).delete()
    led = {"led_by_id": entry.pupil.player_id}
    return [entry, entries.update_or_create(led, round_id=entry.round_id, pupil=partner)[0]]


def credit(entries: Iterable[Entry]) -> None:
    """Have each pair's new game recorded for its second player too."""
    Pairing.objects.bulk_create(
        Pairing(game_id=each.game_id, player_id=each.led_by_id, partner_id=each.pupil.player_id)
        for each in entries
        if each.led_by_id and each.game_id
    )


def share(game_id: UUID, player: Player, partner: Player) -> bool:
    """Count a game that is played at a pair's device for the partner too, if it can be theirs."""
    pair = {"game_id": game_id, "player": player, "partner": partner}
    if Pairing.objects.filter(**pair).exists():
        return True
    if GameRecord.objects.filter(game_id=game_id).exists():
        return False
    round_ = waiting.round_of_game(player, game_id)
    if round_ and are_apart(round_.pk, player, partner):
        return False
    Pairing.objects.create(**pair)
    return True


def are_apart(round_id: int, player: Player, partner: Player) -> bool:
    """Whether the partner's place in a round is not in the player's game.

    A device still has both names after one of them has gone to another, or been taken out.
    """
    entries = Entry.objects.filter(round=round_id, pupil__player=partner, is_removed=False)
    if entries.filter(led_by=player).exists():
        return False
    pupil = Pupil.objects.filter(player=partner).first()
    return pupil is not None and audience.rounds_for(pupil).filter(pk=round_id).exists()


def separate(entry: Entry) -> None:
    """For a pupil who is taken out of a round. Their partner keeps a finished game.

    A partner whose game was not finished may start afresh.
    """
    player_id = entry.pupil.player_id
    if entry.game_id:
        theirs = Q(player=player_id) | Q(partner=player_id)
        Pairing.objects.filter(theirs, game_id=entry.game_id).delete()
    followers = Entry.objects.filter(round=entry.round_id, led_by=player_id)
    followers.with_is_done().filter(is_done=False).delete()
    leave_to_partner(entry)


def leave_to_partner(entry: Entry) -> None:
    """Make a pair's game the partner's own.

    Results are read by player, and the pupil may have another game in the round, or be deleted.
    """
    player_id = entry.pupil.player_id
    followers = Entry.objects.filter(round=entry.round_id, led_by=player_id)
    for partner in followers.filter(is_removed=False):
        if partner.game_id:
            entry.round.activity.hand_over(partner.game_id, player_id, partner.pupil.player_id)
    followers.update(led_by=None)
