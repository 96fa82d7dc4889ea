"""A game's clock. It goes by when each move was made, not by when it arrived."""

from datetime import datetime, timedelta

from django.utils import timezone

from sudoku.models import SudokuGame

# A move that is older than this on arrival was waiting for a connection.
USUAL_DELAY = timedelta(seconds=5)


def wind(game: SudokuGame) -> None:
    """Keep the clock going from this move on. It may have run down, or its page been away."""
    moment = _moment(game)
    game.time_banked, game.running_since, game.is_away = game.time_played(moment), moment, False


def stop(game: SudokuGame) -> None:
    wind(game)
    game.paused_at, game.running_since = game.running_since, None


def leave(game: SudokuGame) -> None:
    """The page was closed or hidden. In a class the clock runs on, as it does for everyone."""
    is_counting = game.running_since and game.time_played(_moment(game)) < game.clock_stops_at
    if is_counting and not (game.is_set or game.is_away):
        wind(game)
        game.is_away = True


def come_back(game: SudokuGame) -> None:
    if game.is_away:
        wind(game)


def admit(game: SudokuGame) -> bool:
    """Wind the clock for a move, or say that a pause forbids it.

    A device that is offline can't know of another's pause. Its moves from before the pause are
    already in the time, and the first from after it ends the pause, as Carry on would have.
    """
    if game.is_paused:
        made_at = game.moved_at or timezone.now()
        if made_at < (game.paused_at or game.changed_at):  # Release 1.0.0 kept no `paused_at`.
            return True
        if timezone.now() - made_at < USUAL_DELAY:
            return False
    wind(game)
    return True


def _moment(game: SudokuGame) -> datetime:
    """Never before the time that is counted already, unless the server's clock went back."""
    now = timezone.now()
    made_at = game.moved_at or now
    return min(now, max(made_at, game.running_since or game.paused_at or made_at))
