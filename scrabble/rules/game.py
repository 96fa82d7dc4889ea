"""What a game looks like at one moment.

A *seat* is one player's place, counted from zero. A word's *next cell* is its first uncovered one.
The *pool* and each *hand* are strings of letters in alphabetical order: tiles are drawn at random,
so there is no order to give away.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from scrabble.rules.board import Board, Cell

TILES_PER_TURN = 2


@dataclass(frozen=True)
class Seat:
    hand: str
    words: tuple[str, ...] = ()
    left: bool = False
    skipped: bool = False

    @property
    def points(self) -> int:
        return len(self.words)


class Action(StrEnum):
    PLACED = "placed"
    EXCHANGED = "exchanged"
    PASSED = "passed"
    SKIPPED = "skipped"
    LEFT = "left"
    REMOVED = "removed"
    REPLACED = "replaced"  # By the computer, for good.


@dataclass(frozen=True)
class Event:
    """One line of the move log: the tiles played or given back, and the words finished."""

    seat: int
    action: Action
    tiles: str = ""
    cell: Cell | None = None
    words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Game:
    board: Board
    seats: tuple[Seat, ...]
    pool: str
    hand_size: int
    covered: frozenset[Cell] = frozenset()
    turn: int = 0
    played: int = 0
    to_exchange: int = 0
    log: tuple[Event, ...] = ()
    # How many turns have ended, which names the one in play.
    turns_taken: int = 0

    @property
    def hand(self) -> str:
        """The tiles of the player whose turn it is."""
        return self.seats[self.turn].hand

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(seat.points for seat in self.seats)

    @cached_property
    def next_cells(self) -> frozenset[Cell]:
        firsts, covered = set(), self.covered
        for word in self.board.words:
            for cell in word.cells:
                if cell not in covered:
                    firsts.add(cell)
                    break
        return frozenset(firsts)

    @cached_property
    def playable(self) -> list[Cell]:
        """The cells that the player whose turn it is can cover now."""
        if self.to_exchange or self.played >= TILES_PER_TURN:
            return []
        letters, hand = self.board.letters, self.hand
        return sorted([cell for cell in self.next_cells if letters[cell] in hand])

    @property
    def is_complete(self) -> bool:
        return not self.pool and not any(seat.hand for seat in self.seats)

    @property
    def is_over(self) -> bool:
        return self.is_complete or all(seat.left for seat in self.seats)

    @property
    def winners(self) -> list[int]:
        """The seats with the most points once every tile is down. Leavers cannot win."""
        if not self.is_complete:
            return []
        points = {number: seat.points for number, seat in enumerate(self.seats) if not seat.left}
        return [number for number in points if points[number] == max(points.values())]

    def was_removed(self, number: int) -> bool:
        """Whether a seat's player left by someone else's choice."""
        return self.seats[number].left and Event(number, Action.REMOVED) in self.log

    def replaced_at(self, number: int) -> int | None:
        """Where in the log the computer took a seat over, if it has."""
        event = Event(number, Action.REPLACED)
        return self.log.index(event) if event in self.log else None

    def with_seat(self, number: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))
