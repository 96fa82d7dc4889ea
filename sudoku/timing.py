"""A game's clock. It goes by when each move was made, not by when it arrived."""

from datetime import datetime

from django.utils import timezone

from sudoku.models import SudokuGame


def wind(game: SudokuGame) -> None:
    """Keep the clock going from this move on. It may have run down, or its page been away."""
    moment = _moment(game)
    game.time_banked, game.running_since, game.is_away = game.time_played(moment), moment, False


def stop(game: SudokuGame) -> None:
    wind(game)
    game.running_since = None


def leave(game: SudokuGame) -> None:
    """The page was closed or hidden. In a class the clock runs on, as it does for everyone."""
    is_counting = game.running_since and game.time_played(_moment(game)) < game.clock_stops_at
    if is_counting and not (game.is_set or game.is_away):
        wind(game)
        game.is_away = True


def come_back(game: SudokuGame) -> None:
    if game.is_away:
        wind(game)


def was_held_up(game: SudokuGame) -> bool:
    """Whether this move was made before the game's last change, such as another device's pause."""
    return game.moved_at is not None and game.moved_at < game.changed_at


def _moment(game: SudokuGame) -> datetime:
    """Never before the last move, whose time is counted, unless the server's clock went back."""
    now = timezone.now()
    made_at = game.moved_at or now
    return min(now, max(made_at, game.running_since or made_at))
