"""From a posted move to the action that it names."""

from collections.abc import Callable

from django.http import QueryDict
from django.utils.translation import gettext as _

from puzzles.refusal import NotAMove, Refused
from puzzles.words.entries import capitals, letters_of
from scrabble import play, tables
from scrabble.models import Occupant, ScrabbleGame
from scrabble.rules.board import Cell

SEAT_ACTIONS: dict[str, Callable[[Occupant, Occupant], None]] = {
    "skip": tables.skip,
    "computer": tables.hand_to_computer,
    "remove": tables.remove,
    "back": tables.come_back,
}
TURN_ACTIONS = {"place", "exchange", "type", "skip"}
MAX_MOVE_LENGTH = 20


def act(me: Occupant, data: QueryDict) -> None:
    action = data.get("action", "")
    if action in TURN_ACTIONS:
        me.game.check_in_time()
        play.check_same_turn(me.game, data.get("turn", ""))
    else:
        me.game.check_running()
    if action != "leave":
        tables.arrive(me)
    match action:
        case "type" if me.game.state.to_exchange:
            play.exchange(me, _read_tiles(data.get("tile", "")))
        case "place" | "type":
            play.place(me, *_read_placement(data.get("tile", "")), data.get("moment", ""))
        case "exchange":
            play.exchange(me, _read_tiles(data.get("tiles", "")), data.get("moment", ""))
        case "helper":
            tables.set_helper(me, data.get("on") == "true")
        case "leave":
            tables.leave(me)
        case "end":
            tables.end(me)
        case _ if action in SEAT_ACTIONS:
            SEAT_ACTIONS[action](me, _read_seat(me.game, data))
        case _:
            raise NotAMove


def _read_tiles(text: str) -> str:
    return capitals(letters_of(text[:MAX_MOVE_LENGTH]))


def _read_placement(text: str) -> tuple[str, Cell]:
    """A letter and a position, however they are spaced: `T Ck`, `t,ck`."""
    letters = _read_tiles(text)
    if len(letters) != len("TCk") or any(map(str.isdigit, text[:MAX_MOVE_LENGTH])):
        raise Refused(_("Type the letter, then the row and the column, like T Ck."))
    return letters[0], Cell.parse(letters[1:])


def _read_seat(game: ScrabbleGame, data: QueryDict) -> Occupant:
    occupant = next((each for each in game.seating if str(each.seat) == data.get("seat")), None)
    if occupant is None:
        raise Refused(_("There is no such seat at this table."))
    if data.get("tenancy", occupant.tenancy) != occupant.tenancy:
        raise Refused(_("The seats have changed, so that wasn’t done. Have another look."))
    return occupant
