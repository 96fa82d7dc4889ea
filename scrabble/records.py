"""What the statistics keep of a finished game."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from scrabble.models import Occupant
from stats.models import GameRecord


class Result(models.TextChoices):
    WON = "won", _("Won")
    SHARED = "shared", _("Shared win")
    PLAYED = "played", _("Played")
    LEFT = "left", _("Left early")
    STOPPED = "stopped", _("Ended early")


def result_of(occupant: Occupant) -> Result:
    state = occupant.game.state
    if occupant.has_left or (occupant.player_id and occupant.computer):
        return Result.LEFT
    if not state.is_complete:
        return Result.STOPPED
    if occupant.seat not in state.winners:
        return Result.PLAYED
    return Result.WON if len(state.winners) == 1 else Result.SHARED


def record(occupant: Occupant) -> None:
    """Record a device's game. It names nobody from another device, who may be deleted later."""
    game = occupant.game
    assert occupant.player_id is not None
    seats = game.state.seats
    game.record(
        occupant.player_id,
        ranked=game.state.is_complete,
        score=seats[occupant.seat].points,
        seconds=game.seconds_taken,
        details={
            "result": result_of(occupant).value,
            "board": game.board_name,
            "words": seats[occupant.seat].words,
            "table": [
                {
                    "name": each.name
                    if each.player is None or occupant.shares_device(each)
                    else "",
                    "points": seats[each.seat].points,
                    "won": each.seat in game.state.winners,
                }
                for each in game.seating
            ],
        },
    )


def result_name(record: GameRecord) -> str:
    return str(Result(record.details["result"]).label)
