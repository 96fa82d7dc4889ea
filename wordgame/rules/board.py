"""The grid of letter tiles.

tile  one lower-case letter; "q" stands for the Qu tile, which spells two
cell  a tile's place, counted from 0 in reading order
path  the cells that spell a word: each touches the last, and none is used twice
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Self

from puzzles.refusal import Refused
from puzzles.translation import gettext as _

MAX_SIDE = 8

Path = tuple[int, ...]

_SPELLABLE = re.compile("(?:qu|[a-pr-z])+")


def tiles_of(word: str) -> str | None:
    """The tiles that spell a word, or None if no tiles can."""
    return word.replace("qu", "q") if _SPELLABLE.fullmatch(word) else None


def spelling(tiles: str) -> str:
    return tiles.replace("q", "qu")


@cache
def neighbours(rows: int, columns: int) -> tuple[tuple[int, ...], ...]:
    """For each cell, the cells that touch it across, down or diagonally."""
    return tuple(
        tuple(
            r * columns + c
            for r in range(max(row - 1, 0), min(row + 2, rows))
            for c in range(max(column - 1, 0), min(column + 2, columns))
            if (r, c) != (row, column)
        )
        for row in range(rows)
        for column in range(columns)
    )


@dataclass(frozen=True)
class Board:
    tiles: str
    columns: int

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read the form `TQIS/BRNE/…`, in any case."""
        if not re.fullmatch("[A-Za-z]+(/[A-Za-z]+)*", text.strip()):
            raise Refused(
                _("“%(board)s” isn't a board. Write rows of letters, like TEAS/BRNE.")
                % {"board": text}
            )
        rows = text.strip().lower().split("/")
        if len({len(row) for row in rows}) > 1:
            raise Refused(
                _("The rows of “%(board)s” differ in length. Write the Qu tile as Q.")
                % {"board": text}
            )
        if max(len(rows), len(rows[0])) > MAX_SIDE:
            raise Refused(
                _("“%(board)s” is too big. The limit is %(side)d×%(side)d.")
                % {"board": text, "side": MAX_SIDE}
            )
        return cls("".join(rows), len(rows[0]))

    def __str__(self) -> str:
        return "/".join(self._across()).upper()

    @property
    def rows(self) -> int:
        return len(self.tiles) // self.columns

    @property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        return neighbours(self.rows, self.columns)

    @property
    def faces(self) -> list[str]:
        """What is printed on each tile: "A", "Qu"."""
        return [spelling(tile).capitalize() for tile in self.tiles]

    @property
    def face_rows(self) -> list[list[str]]:
        return [Board(row, self.columns).faces for row in self._across()]

    def lines(self) -> Iterator[str]:
        """What each row and column spells, read both ways."""
        down = [self.tiles[column :: self.columns] for column in range(self.columns)]
        for line in self._across() + down:
            yield spelling(line)
            yield spelling(line[::-1])

    def _across(self) -> list[str]:
        starts = range(0, len(self.tiles), self.columns)
        return [self.tiles[start : start + self.columns] for start in starts]
