"""A game as JSON. Its board never changes, so it is stored apart."""

from functools import lru_cache
from itertools import starmap
from typing import Any

from scrabble.rules.board import MAX_SIDE, Board, Cell
from scrabble.rules.game import Action, Event, Game, Seat

_cell = lru_cache(maxsize=MAX_SIDE**2)(Cell)


def to_json(game: Game) -> dict[str, Any]:
    return {
        "seats": [
            {"hand": seat.hand, "words": seat.words, "left": seat.left, "skipped": seat.skipped}
            for seat in game.seats
        ],
        "pool": game.pool,
        "hand_size": game.hand_size,
        "covered": sorted(game.covered),
        "turn": game.turn,
        "played": game.played,
        "to_exchange": game.to_exchange,
        "log": [
            [event.seat, event.action.value, event.tiles, event.cell, event.words]
            for event in game.log
        ],
        "turns_taken": game.turns_taken,
    }


def from_json(board: Board, data: dict[str, Any]) -> Game:
    return Game(
        board,
        seats=tuple(
            Seat(seat["hand"], tuple(seat["words"]), seat["left"], seat["skipped"])
            for seat in data["seats"]
        ),
        pool=data["pool"],
        hand_size=data["hand_size"],
        covered=frozenset(starmap(_cell, data["covered"])),
        turn=data["turn"],
        played=data["played"],
        to_exchange=data["to_exchange"],
        log=tuple(
            _event(seat, action, tiles, cell and tuple(cell), tuple(words))
            for seat, action, tiles, cell, words in data["log"]
        ),
        turns_taken=data.get("turns_taken", 0),
    )


@lru_cache(maxsize=4096)
def _event(
    seat: int, action: str, tiles: str, cell: tuple[int, int] | None, words: tuple[str, ...]
) -> Event:
    """A game's whole log is read again at every move."""
    return Event(seat, Action(action), tiles, Cell(*cell) if cell else None, words)
