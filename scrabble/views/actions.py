"""From a posted move to the action that it names."""

from collections.abc import Callable

from django.http import QueryDict
from django.utils.translation import gettext as _

from puzzles.refusal import NotAMove, Refused
from scrabble import play, tables
from scrabble.models import Occupant, ScrabbleGame
from scrabble.rules.board import Cell
from scrabble.rules.dealing import FULL_HAND

SEAT_ACTIONS: dict[str, Callable[[Occupant, Occupant], None]] = {
    "skip": tables.skip,
    "computer": tables.hand_to_computer,
    "remove": tables.remove,
    "back": tables.come_back,
}
MAX_MOVE_LENGTH = 20


def act(me: Occupant, data: QueryDict) -> None:
    me.game.check_running()
    match data.get("action", ""):
        case "place":
            play.place(me, *_read_placement(data.get("tile", "")), data.get("moment", ""))
        case "exchange":
            play.exchange(me, data.get("tiles", "")[:FULL_HAND].upper(), data.get("moment", ""))
        case "helper":
            tables.set_helper(me, data.get("on") == "true")
        case "leave":
            tables.leave(me)
        case "end":
            tables.end(me)
        case action if action in SEAT_ACTIONS:
            SEAT_ACTIONS[action](me, _read_seat(me.game, data.get("seat", "")))
        case _:
            raise NotAMove


def _read_placement(text: str) -> tuple[str, Cell]:
    """A letter and a position, however they are spaced: `T Ck`, `t,ck`."""
    letters = "".join(filter(str.isalnum, text[:MAX_MOVE_LENGTH]))
    if len(letters) != len("TCk") or not (letters.isascii() and letters.isalpha()):
        raise Refused(_("Type the letter, then the row and the column, like T Ck."))
    return letters[0].upper(), Cell.parse(letters[1:])


def _read_seat(game: ScrabbleGame, text: str) -> Occupant:
    for occupant in game.seating:
        if str(occupant.seat) == text:
            return occupant
    raise Refused(_("There is no such seat at this table."))
