"""From a posted move to the action that it names."""

from collections.abc import Callable
from functools import partial

from django.http import QueryDict
from django.utils.translation import gettext as _

from puzzles.refusal import NotAMove, Refused
from sudoku import play, timing
from sudoku.models import SudokuGame
from sudoku.rules import board as boards
from sudoku.rules import game as rules
from sudoku.rules.grid import CELLS

BOARD_ACTIONS = {"fill": boards.fill_notes, "undo": boards.undo, "redo": boards.redo}
PLAIN_ACTIONS: dict[str, Callable[[SudokuGame], str | None]] = {
    "hint": play.hint,
    "explain": play.explain,
    "follow": play.follow,
    "submit": play.submit,
    "pause": play.pause,
    "resume": play.resume,
    "away": timing.leave,
    "back": timing.come_back,
    "end": play.finish,
}
# These take one or more cells, and a digit.
PAD_ACTIONS: dict[str, Callable[[boards.Board, list[int], int], boards.Board]] = {
    "note": boards.pencil,
    "centre": partial(boards.pencil, kind="centre"),
    "colour": boards.colour,
}


def act(game: SudokuGame, data: QueryDict) -> str | None:
    """Make the move, and return its message for the player, if it has one."""
    _check_moment(game, data)
    match data.get("action", ""):
        case "digit":
            return _write(game, *_read_entry(data))
        case "option":
            play.change_setting(game, data.get("name", ""), data.get("on") == "1")
        case action if action in PAD_ACTIONS:
            cells, digit = _read_entry(data)
            play.edit(game, lambda board: PAD_ACTIONS[action](board, cells, digit))
        case action if action in BOARD_ACTIONS:
            play.edit(game, BOARD_ACTIONS[action])
        case action if action in PLAIN_ACTIONS:
            return PLAIN_ACTIONS[action](game)
        case _:
            raise NotAMove
    return None


def costs_so_far(state: rules.Game) -> dict[str, int]:
    """How often each move that costs something has been made. Its button sends that as `after`."""
    return {"hint": len(state.board.hinted), "submit": state.wrong}


def _check_moment(game: SudokuGame, data: QueryDict) -> None:
    """Refuse a move that was meant for an earlier state of the game."""
    action = data.get("action", "")
    if "after" in data and data["after"] != str(costs_so_far(game.state).get(action)):
        raise Refused(_("You had just done that, so it didn’t count twice. Look at the board."))
    advice = play.advice_on_show(game) if action == "follow" and "lesson" in data else None
    if advice and data["lesson"] != advice.key:
        raise Refused(_("The board has changed, and so has the next step."))


def _write(game: SudokuGame, cells: list[int], digit: int) -> str | None:
    if len(cells) == 1:
        play.enter(game, cells[0], digit)
    elif digit:
        raise Refused(_("Pick one square to write in."))
    else:
        play.edit(game, lambda board: boards.erase(board, cells))
    if game.state.is_small and not game.is_over and all(game.state.board.digits):
        return _("Nearly! Change the marked ones that are the same.")
    return None


def _read_entry(data: QueryDict) -> tuple[list[int], int]:
    try:
        cells = map(int, data.get("cell", "").split(maxsplit=len(CELLS)))
        return list(dict.fromkeys(cells)), int(data.get("digit", ""))
    except ValueError:
        raise Refused(_("Pick a square, then a number from 1 to 9.")) from None
