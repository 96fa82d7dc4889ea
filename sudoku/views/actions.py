"""From a posted move to the action that it names."""

from django.http import QueryDict
from django.utils.translation import gettext as _

from puzzles.refusal import NotAMove, Refused
from sudoku import play
from sudoku.models import SudokuGame
from sudoku.rules import board as boards

BOARD_ACTIONS = {"fill": boards.fill_notes, "undo": boards.undo, "redo": boards.redo}
PLAIN_ACTIONS = {
    "hint": play.hint,
    "explain": play.explain,
    "follow": play.follow,
    "submit": play.submit,
    "pause": play.pause,
    "resume": play.resume,
    "end": play.finish,
}


def act(game: SudokuGame, data: QueryDict) -> str | None:
    """Make the move, and return its message for the player, if it has one."""
    match data.get("action", ""):
        case "digit":
            play.enter(game, *_read_entry(data))
        case "note":
            play.note(game, *_read_entry(data))
        case "option":
            play.set_option(game, data.get("name", ""), data.get("on") == "1")
        case action if action in BOARD_ACTIONS:
            play.edit(game, BOARD_ACTIONS[action])
        case action if action in PLAIN_ACTIONS:
            return PLAIN_ACTIONS[action](game)
        case _:
            raise NotAMove
    return None


def _read_entry(data: QueryDict) -> tuple[int, int]:
    try:
        return int(data.get("cell", "")), int(data.get("digit", ""))
    except ValueError:
        raise Refused(_("Pick a square, then a number from 1 to 9.")) from None
