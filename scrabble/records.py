"""What the statistics keep of a finished game."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from scrabble.models import Occupant
from stats.models import GameRecord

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
    assert occupant.player_id is not None
    own = occupant.own_seats
    rivals = own[1].partners if len(own) > 1 else []
    _record_seat(own[0] if rivals else occupant, occupant.player_id)
    for partner in rivals:
        _record_seat(own[1], partner.pk)


def _record_seat(occupant: Occupant, player_id: int) -> None:
    game = occupant.game
    seats = game.state.seats
    game.record(
        player_id,
        for_partners=len(occupant.own_seats) == 1,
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
    is_shown = occupant.given_name in occupant.names  # A partner's name may stand in its place.
    return occupant.given_name if is_shown and owner.shares_device(occupant) else ""
