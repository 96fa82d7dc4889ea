"""What the statistics keep of a finished game."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from scrabble import pairs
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
    game, own, player_id = occupant.game, occupant.own_seats, occupant.player_id
    assert player_id is not None
    if len(own) == 1 or len(pair := game.credited(player_id)) == 1:
        _record_seat(occupant, player_id)
        return
    elsewhere = {each.player_id for each in game.seating} - {player_id}
    players = Player.objects.filter(pk__in=pair - elsewhere)
    in_order = sorted(players, key=lambda each: each.pk != player_id)
    seats = pairs.seats_of([each.name for each in in_order], [each.given_name for each in own])
    for player, seat in zip(in_order, seats, strict=True):
        if seat is not None:
            _record_seat(own[seat], player.pk)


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
    return occupant.given_name if owner.shares_device(occupant) else ""
