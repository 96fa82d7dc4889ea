"""Names of earlier releases that the site no longer uses. puzzles/moved.py leads to them."""

from collections import Counter

from scrabble import commentary, parts
from scrabble.models import ScrabbleGame
from scrabble.rules.board import Cell

LATEST_LINES = 6
MAX_SEARCHED = 20
MAX_UNFINISHED = 4


class RetiredTableView:
    game: ScrabbleGame
    latest: dict[Cell, int]

    def latest_tiles(self) -> str:
        """Each of the latest tiles' positions, with its seat: `Ck2`."""
        return " ".join(f"{cell.label}{seat}" for cell, seat in self.latest.items())

    def pool(self) -> str:
        return parts.in_words(Counter(self.game.state.pool))

    def latest_log(self) -> list[commentary.Line]:
        return commentary.log(self.game, max(0, len(self.game.state.log) - LATEST_LINES))
