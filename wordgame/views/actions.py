"""From a posted move to the action that it names."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import QueryDict

from puzzles.pipeline import moves
from puzzles.refusal import NotAMove
from wordgame import play
from wordgame.models import WordGame


def action_for(data: QueryDict, rows: moves.Rows[WordGame]) -> Callable[[WordGame], Any]:
    """Only a re-roll has work to do before the row is locked."""
    if data.get("action") == "reroll":
        return play.prepare_reroll(moves.load(rows))
    return partial(act, data=data)


def act(game: WordGame, data: QueryDict) -> str | None:
    """Make the move, and return the word that it was about."""
    match data.get("action"):
        case "word":
            return play.word(game, data.get("word", ""))
        case "nudge":
            return play.nudge(game)
        case "end":
            play.finish(game)
        case _:
            raise NotAMove
    return None
