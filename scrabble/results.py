"""What the page of a finished game shows."""

from typing import NamedTuple

from django.utils.functional import cached_property

from scrabble import commentary, rematches
from scrabble.models import Occupant
from scrabble.rules.board import Cell


class FinalSquare(NamedTuple):
    cell: Cell
    letter: str
    covered: bool
    finisher: int | None  # The seat that last finished a word through it.


class ResultView:
    def __init__(self, me: Occupant) -> None:
        self.me, self.game, self.state = me, me.game, me.game.state

    def applause(self) -> str:
        return commentary.applause(self.me)

    def verdict(self) -> str:
        return commentary.verdict(self.game)

    def final_squares(self) -> list[FinalSquare]:
        board = self.state.board
        finishers = {
            cell: event.seat
            for event in self.state.log
            for word in commentary.words_of(self.game, event)
            for cell in word.cells
        }
        return [
            FinalSquare(cell, letter, cell in self.state.covered, finishers.get(cell))
            for cell, letter in board.letters.items()
        ]

    def may_rematch(self) -> bool:
        return rematches.may_rematch(rematches.latest(self.me))

    @cached_property
    def rematch_has_begun(self) -> bool:
        me = rematches.latest(self.me)
        return me.game.rematch_id is not None and rematches.may_rematch(me)
