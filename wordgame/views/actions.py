"""From a posted move to the action that it names."""

from collections.abc import Callable
from datetime import datetime

from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.pipeline import moves
from puzzles.refusal import NotAMove, Refused
from puzzles.words.dictionary import load_language
from wordgame import play, timing
from wordgame.models import WordGame
from wordgame.rules.game import nudged_word


def action_for(
    data: QueryDict, rows: moves.Rows[WordGame], made_at: datetime | None = None
) -> Callable[[WordGame], str | None]:
    """The action returns the word that it scored, if any."""
    # Slow work is done before the row is locked. This worker may not have met the language yet.
    load_language(data.get("language", ""))
    reroll = play.prepare_reroll(moves.load(rows)) if data.get("action") == "reroll" else None

    def action(game: WordGame) -> str | None:
        timing.keep_true(game)
        if reroll is None:
            return act(game, data, made_at)
        if _is_late(data, len(game.boards)):
            raise Refused(_("That board has already been re-rolled."))
        reroll(game)
        return None

    return action


def act(game: WordGame, data: QueryDict, made_at: datetime | None = None) -> str | None:
    made_at = made_at or timezone.now()
    match data.get("action"):
        case "word" if play.counts_word(game, made_at):
            return play.word(game, data.get("word", ""), made_at)
        case "word":
            play.note_too_late(game, data.get("word", ""))
        case "nudge":
            if _is_late(data, len(game.nudged)):
                raise Refused(_why_no_nudge(game))
            play.nudge(game)
        case "pause":
            timing.pause(game, made_at)
        case "resume":
            timing.resume(game)
        case "end":
            play.end(game, made_at)
        case "result":
            play.ask_for_result(game)
        case _:
            raise NotAMove
    return None


def _is_late(data: QueryDict, count: int) -> bool:
    """A move that costs something says how many boards or nudges its page had seen."""
    return data.get("seen", str(count)) != str(count)


def _why_no_nudge(game: WordGame) -> str:
    """The ring goes when its word is found, perhaps on another device."""
    if nudged_word(game.state):
        return _("You have just had a nudge. Look for the ring.")
    return _("The board has just changed. Have another look.")
