"""What the statistics keep of a finished game."""

import re
from itertools import permutations

from django.db import models
from django.utils.translation import gettext_lazy as _

from scrabble.models import Occupant
from stats.models import GameRecord, Player

REMOVED = _("Taken out")


class Result(models.TextChoices):
    WON = "won", _("Won")
    SHARED = "shared", _("Shared win")
    PLAYED = "played", _("Played")
    LEFT = "left", _("Left early")
    STOPPED = "stopped", _("Ended early")


def result_of(occupant: Occupant) -> Result:
    state = occupant.game.state
    if occupant.has_left:
        return Result.LEFT
    if not state.is_complete:
        return Result.STOPPED
    if occupant.seat not in state.winners:
        return Result.PLAYED
    return Result.WON if len(state.winners) == 1 else Result.SHARED


def record(occupant: Occupant) -> None:
    """Record a device's game. It holds no name of a stored player, who may be deleted later."""
    for player_id, seat in _seats_by_player(occupant).items():
        _record_seat(seat, player_id)


def _seats_by_player(occupant: Occupant) -> dict[int, Occupant]:
    """A pair who play against each other have a result each. With one seat, they share it."""
    game, own = occupant.game, occupant.own_seats
    assert occupant.player_id is not None
    if len(own) == 1:
        return {occupant.player_id: occupant}
    leader = occupant.player
    assert leader is not None
    seated = {each.player_id for each in game.seating}
    partners = Player.objects.filter(pk__in=game.credited(leader.pk) - seated)
    seats = {}
    for partner in partners:
        # By the names that they typed, or else in order. One seat may have both names.
        occupant, seats[partner.pk] = max(
            [*permutations(own, 2), *zip(own, own, strict=True)],
            key=lambda pair: _is_named(pair[0], leader) + _is_named(pair[1], partner),
        )
    return seats | {leader.pk: occupant}


def _is_named(seat: Occupant, player: Player) -> bool:
    first_name = _words_in(player.name)[:1]
    return any([word] == first_name for word in _words_in(seat.given_name))


def _words_in(name: str) -> list[str]:
    return re.findall(r"\w+", name.casefold())


def _record_seat(occupant: Occupant, player_id: int) -> None:
    game = occupant.game
    seats = game.state.seats
    game.record(
        player_id,
        ranked=game.state.is_complete,
        score=seats[occupant.seat].points,
        seconds=game.seconds_taken,
        details={
            "result": result_of(occupant).value,
            "removed": occupant.was_removed,
            "board": game.board_name,
            "words": seats[occupant.seat].words,
            "written": [game.state.board.written(text) for text in seats[occupant.seat].words],
            "language": game.state.board.language,
            "seat": occupant.seat,
            "table": [
                {
                    "name": _name_to_keep(each, occupant),
                    "points": seats[each.seat].points,
                    "won": each.seat in game.state.winners,
                }
                for each in game.seating
            ],
        },
    )


def result_name(record: GameRecord) -> str:
    return str(REMOVED if record.details.get("removed") else Result(record.details["result"]).label)


def written_words(record: GameRecord) -> list[str]:
    """The words that the player finished, as their list spelt them."""
    return record.details.get("written") or [word.lower() for word in record.details["words"]]


def _name_to_keep(occupant: Occupant, owner: Occupant) -> str:
    if occupant.is_computers_own:
        return occupant.name
    return occupant.given_name if owner.shares_device(occupant) else ""
