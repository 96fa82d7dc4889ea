"""What the pages show of a game, as one occupant sees it."""

import unicodedata
from collections.abc import Sequence
from datetime import timedelta
from functools import cache, lru_cache
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from puzzles.words.dictionary import STANDARD
from puzzles.words.entries import letters_of
from scrabble import commentary, parts, play
from scrabble.models import Occupant
from scrabble.parts import Square
from scrabble.results import ResultView
from scrabble.retired import RetiredTableView
from scrabble.rules import turns
from scrabble.rules.board import Cell, Word
from scrabble.rules.game import Event
from scrabble.rules.spots import pictures_on

# The others' moves show within about a second. On its own turn a page has little to learn.
WAITING_POLL_MS = 900
PLAYING_POLL_MS = 3000

_label = cache(attrgetter("label"))


class Place(NamedTuple):
    """A seat with its occupant."""

    occupant: Occupant
    hand: str
    points: int
    is_own: bool
    is_in_front: bool
    has_turn: bool
    won: bool

    @property
    def farewell(self) -> str:
        if not self.occupant.has_left:
            return ""
        return _("Taken out") if self.occupant.was_removed else _("Left the game")

    @property
    def standing_in(self) -> str:
        return commentary.standing_in(self.occupant)


class TableView(ResultView, RetiredTableView):
    """Templates ask for only what they show, so a small answer costs little."""

    def __init__(self, me: Occupant) -> None:
        super().__init__(me)
        self.may_move = me.may_move
        self.latest = latest_tiles(self.state.log, self.state.turn)

    @cached_property
    def places(self) -> list[Place]:
        return [self.place(occupant.seat) for occupant in self.game.seating]

    def standings(self) -> list[Place]:
        return sorted(self.places, key=lambda place: (place.occupant.has_left, -place.points))

    def place(self, number: int) -> Place:
        occupant, seat = self.game.seating[number], self.state.seats[number]
        # One hand is drawn large: the one that this device plays now, or will play next.
        in_front = self.game.current if self.may_move else self.me
        return Place(
            occupant,
            _arranged(seat.hand),
            seat.points,
            is_own=self.me.shares_device(occupant),
            is_in_front=occupant is in_front,
            has_turn=number == self.state.turn,
            won=self.game.is_over and number in self.state.winners,
        )

    def seats(self) -> list[parts.Seat]:
        return [self.seat(occupant.seat) for occupant in self.game.seating]

    def seat(self, number: int) -> parts.Seat:
        place = self.place(number)
        return parts.Seat(
            number,
            commentary.seat_label(place.occupant),
            bool(place.occupant.computer) and not place.farewell,
            place.points,
            place.hand,
            place.farewell,
            place.is_in_front,
            place.has_turn,
        )

    def rows(self) -> list[tuple[str, list[Square]]]:
        board = self.state.board
        return [
            (label, [self.square(Cell(row, column)) for column in range(board.columns)])
            for row, label in enumerate(board.row_labels)
        ]

    def square(self, cell: Cell) -> Square:
        letter = self.state.board.letters.get(cell, "")
        if not letter and (word := self.pictures.get(cell)):
            number = self.state.board.words.index(word)
            return Square(cell.label, "", False, word=number, written=word.written)
        return Square(cell.label, letter, cell in self.state.covered, self.latest.get(cell))

    @cached_property
    def pictures(self) -> dict[Cell, Word]:
        return pictures_on(self.state.board)

    def chips(self) -> list[parts.Chip]:
        return [self.chip(number) for number in range(len(self.state.board.words))]

    def chip(self, number: int) -> parts.Chip:
        board, covered = self.state.board, self.state.covered
        word = board.words[number]
        are_down = tuple([cell in covered for cell in word.cells])
        characters = _characters(word.shown, are_down)
        return parts.Chip(
            number, word.written, board.language, characters, bool(word.spelling), all(are_down)
        )

    def word_positions(self) -> str:
        """Every word's squares: `Aa Ab,Aa Ba`."""
        return ",".join(
            " ".join(cell.label for cell in word.cells) for word in self.state.board.words
        )

    def covered(self) -> str:
        return " ".join(map(_label, sorted(self.state.covered)))

    def marks(self) -> parts.Marks:
        """An offer is a square that takes a tile, then those that can follow: `Aa Ab,Ce`."""
        offers = turns.offers(self.state) if self.may_move else {}
        lists = (" ".join(each.label for each in [cell, *offers[cell]]) for cell in offers)
        return parts.Marks(
            self.state.turns_taken, self.covered(), ",".join(lists), self.may_move, self.me.helper
        )

    def piles(self) -> parts.Pool:
        return parts.Pool(self.state.pool)

    def swap(self) -> parts.Swap:
        return parts.Swap(self.state.to_exchange if self.may_move else 0)

    def news_line(self) -> parts.News:
        return parts.News(self.news())

    def prompt(self) -> parts.Prompt:
        me = self.me
        return parts.Prompt(
            self.state.turn,
            self.whose_turn,
            self.what_to_do(),
            self.may_move,
            seat_to_take_back=None if me.is_present or me.has_left else me.seat,
            skip_in=self._skip_in(),
        )

    def _skip_in(self) -> int | None:
        """A class's table skips by itself. At any other, whoever is kept waiting may."""
        game = self.game
        if game.is_set or self.may_move or not (self.me.is_present and game.current.is_present):
            return None
        return max(0, ceil(play.patience_left(game) / timedelta(milliseconds=1)))

    def poll_ms(self) -> int:
        return PLAYING_POLL_MS if self.may_move else WAITING_POLL_MS

    @cached_property
    def whose_turn(self) -> str:
        return commentary.whose_turn(self.me)

    def what_to_do(self) -> str:
        return commentary.what_to_do(self.me)

    def news(self) -> str:
        return commentary.news(self.game)

    def whole_log(self) -> list[commentary.Line]:
        return commentary.log(self.game)

    def finished_words(self) -> list[commentary.FinishedWord]:
        return commentary.finished_words(self.game)


def latest_tiles(log: Sequence[Event], turn: int) -> dict[Cell, int]:
    """Each cell covered since the last turn of the seat that has it now, with who covered it."""
    latest, others_have_moved = {}, False
    for event in reversed(log):
        if event.seat != turn:
            others_have_moved = True
        elif others_have_moved:
            break
        if event.cell:
            latest[event.cell] = event.seat
    return latest


@lru_cache(maxsize=1024)
def _characters(shown: str, are_down: tuple[bool, ...]) -> tuple[tuple[str, bool], ...]:
    """Each character of a word, and whether its tile is down. A hyphen has no tile."""
    tiles = iter(are_down)
    return tuple(
        (each, bool(letters_of(each)) and next(tiles, False))
        for each in unicodedata.normalize("NFC", shown)
    )


@lru_cache(maxsize=1024)
def _arranged(hand: str) -> str:
    """Alphabetical order, or its reverse in the rare hand where that spells something rude."""
    runs = (hand[start : start + length] for length in (3, 4) for start in range(len(hand) - 2))
    return hand[::-1] if any(STANDARD.blocks(run.lower()) for run in runs) else hand
