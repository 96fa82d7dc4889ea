"""What the pages show of a game, as one occupant sees it."""

from collections import Counter
from typing import NamedTuple

from django.utils.functional import cached_property

from puzzles.words.dictionary import STANDARD
from scrabble import commentary, tables
from scrabble.models import Occupant
from scrabble.rules.board import Cell

# The others' moves show within about a second. On its own turn a page has little to learn.
WAITING_POLL_MS = 900
PLAYING_POLL_MS = 3000
# An answer holds this many lines of the log. The page keeps the earlier ones.
LATEST_LINES = 6


class Square(NamedTuple):
    position: str
    letter: str
    covered: bool


class FinalSquare(NamedTuple):
    cell: Cell
    letter: str
    covered: bool
    finisher: int | None  # The seat that last finished a word through it.


class Place(NamedTuple):
    """A seat with its occupant."""

    occupant: Occupant
    hand: str
    points: int
    is_own: bool
    is_in_front: bool
    has_turn: bool
    won: bool


class TableView:
    """Templates ask for only what they show, so a small answer costs little."""

    def __init__(self, me: Occupant) -> None:
        self.me, self.game, self.state = me, me.game, me.game.state
        self.may_move = me.may_move

    @cached_property
    def places(self) -> list[Place]:
        # One hand is drawn large: the one that this device plays now, or will play next.
        in_front = self.game.current if self.may_move else self.me
        return [
            Place(
                occupant,
                _arranged(seat.hand),
                seat.points,
                is_own=self.me.shares_device(occupant),
                is_in_front=occupant is in_front,
                has_turn=occupant.seat == self.state.turn,
                won=occupant.seat in self.state.winners,
            )
            for occupant, seat in zip(self.game.seating, self.state.seats, strict=True)
        ]

    def standings(self) -> list[Place]:
        return sorted(self.places, key=lambda place: (place.occupant.has_left, -place.points))

    def rows(self) -> list[tuple[str, list[Square]]]:
        board = self.state.board
        return [
            (label, [self._square(Cell(row, column)) for column in range(board.columns)])
            for row, label in enumerate(board.row_labels)
        ]

    def final_squares(self) -> list[FinalSquare]:
        board = self.state.board
        finishers = {
            cell: event.seat
            for event in self.state.log
            for word in board.words
            if word.text in event.words and event.cell in word.cells
            for cell in word.cells
        }
        return [
            FinalSquare(cell, letter, cell in self.state.covered, finishers.get(cell))
            for cell, letter in board.letters.items()
        ]

    def word_positions(self) -> str:
        """Every word's squares, from which a page knows where the next tile may go."""
        return ",".join(
            " ".join(cell.label for cell in word.cells) for word in self.state.board.words
        )

    def covered(self) -> str:
        return " ".join(cell.label for cell in sorted(self.state.covered))

    def latest_tiles(self) -> str:
        """Each position covered since the current player's last turn, with its seat: `Ck2`."""
        latest, others_have_moved = [], False
        for event in reversed(self.state.log):
            if event.seat != self.state.turn:
                others_have_moved = True
            elif others_have_moved:
                break
            if event.cell:
                latest.append(f"{event.cell.label}{event.seat}")
        return " ".join(latest)

    def pool(self) -> str:
        """Each letter, and how many there are if more than one: `A E×3 T`."""
        counts = Counter(self.state.pool).items()
        return " ".join(f"{letter}×{count}" if count > 1 else letter for letter, count in counts)

    def poll_ms(self) -> int:
        return PLAYING_POLL_MS if self.may_move else WAITING_POLL_MS

    def may_rematch(self) -> bool:
        return tables.may_rematch(self.me)

    @cached_property
    def whose_turn(self) -> str:
        return commentary.whose_turn(self.me)

    def what_to_do(self) -> str:
        return commentary.what_to_do(self.me)

    def news(self) -> str:
        return commentary.news(self.game)

    def latest_log(self) -> list[commentary.Line]:
        return commentary.log(self.game, max(0, len(self.state.log) - LATEST_LINES))

    def whole_log(self) -> list[commentary.Line]:
        return commentary.log(self.game)

    def finished_words(self) -> list[commentary.FinishedWord]:
        return commentary.finished_words(self.game)

    def verdict(self) -> str:
        return commentary.verdict(self.game)

    def _square(self, cell: Cell) -> Square:
        return Square(
            cell.label, self.state.board.letters.get(cell, ""), cell in self.state.covered
        )


def _arranged(hand: str) -> str:
    """Alphabetical order, or its reverse in the rare hand where that spells something rude."""
    runs = (hand[start : start + length] for length in (3, 4) for start in range(len(hand) - 2))
    return hand[::-1] if any(STANDARD.blocks(run.lower()) for run in runs) else hand
