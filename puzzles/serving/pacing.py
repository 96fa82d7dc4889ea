"""Lets long work stand back for play, since a process runs one thread's Python at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic, sleep

from puzzles.serving.scheduler import end_turn

# Even on a site that is never quiet, long work gets a step this often.
LONGEST_WAIT_SECONDS = 0.02
LOOK_AGAIN_SECONDS = 0.001

_players_waiting = 0


@contextmanager
def player_waiting() -> Iterator[None]:
    """Marks a move or a poll. Only the server's event loop uses it, so it needs no lock."""
    global _players_waiting
    _players_waiting += 1
    try:
        yield
    finally:
        _players_waiting -= 1


def give_way() -> None:
    """Call this between the steps of long work, and never inside a transaction."""
    _wait_while_more_than(0, LONGEST_WAIT_SECONDS)


def let_others_by() -> None:
    """As `give_way`, for long work in a move or a poll, which would otherwise wait for itself."""
    _wait_while_more_than(1, LONGEST_WAIT_SECONDS / 4)


def _wait_while_more_than(players: int, seconds: float) -> None:
    deadline = monotonic() + seconds
    while _players_waiting > players and monotonic() < deadline:
        end_turn()
        sleep(LOOK_AGAIN_SECONDS)
