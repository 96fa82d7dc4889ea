"""A game's clock: pausing it, and keeping it true when the computer's own is changed."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.refusal import Refused
from wordgame.models import WordGame

MAX_SKEW = timedelta(seconds=5)  # Between the clocks of two servers that share a database.


def pause(game: WordGame, made_at: datetime) -> None:
    """Stop the clock as of the moment when the player asked."""
    if game.is_set or game.deadline is None:
        raise Refused(_("This game can’t be paused."))
    if game.is_over or not game.takes_words or (not game.paused_at and made_at >= game.deadline):
        raise Refused(_("The time was up before the game could be paused."))
    first_moment = game.started_at + timedelta(seconds=game.paused_seconds, milliseconds=1)
    game.paused_at = game.paused_at or max(made_at, first_moment)


def resume(game: WordGame) -> None:
    """Start the clock from now, since only now can the player see the board."""
    if game.paused_at and game.deadline:
        away = timezone.now() - game.paused_at
        game.deadline += away
        game.paused_seconds += away.total_seconds()
        game.paused_at = None


def was_set_back(game: WordGame) -> bool:
    return not game.is_over and timezone.now() < game.changed_at - MAX_SKEW


def keep_true(game: WordGame) -> None:
    """If the computer's clock was set back, carry on from the time left at the last change."""
    if was_set_back(game):
        step = game.changed_at - timezone.now()
        game.started_at -= step
        game.deadline = game.deadline and game.deadline - step
        game.paused_at = game.paused_at and game.paused_at - step
