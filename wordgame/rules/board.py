"""The grid of letter tiles.

tile  one lower-case letter; "q" stands for the Qu tile, which spells two, unless a board has none
cell  a tile's place, counted from 0 in reading order
path  the cells that spell a word: each touches the last, and none is used twice
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Self

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.alphabets import alphabet_of
from puzzles.words.entries import capitals, letters_of
from puzzles.words.languages import ENGLISH

MAX_SIDE = 8

Path = tuple[int, ...]


def tiles_of(word: str, qu: bool = True) -> str | None:
    """The tiles that spell a lower-case word, or None if no tiles can."""
    if not word.isalpha() or word != word.lower():
        return None
    if not qu:
        return word
    return word.replace("qu", "q") if word.count("q") == word.count("qu") else None


def spelling(tiles: str, qu: bool = True) -> str:
    return tiles.replace("q", "qu") if qu else tiles


def _capitals(tiles: str) -> str:
    """Upper case, but for a letter whose capital reads back as another, as a dotless i's does."""
    if tiles.isascii():
        return tiles.upper()
    return "".join(capitals(t) if letters_of(capitals(t)) == t else t for t in tiles)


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
    qu: bool = True  # Off in a hunt for a word such as "Iraq": there, Q is a letter like any other.

    @classmethod
    def read(cls, stored: str, qu: bool = True) -> Self:
        """Read what `str` wrote, in any alphabet."""
        rows = stored.split("/")
        return cls(letters_of("".join(rows)), len(rows[0]), qu)

    @classmethod
    def parse(cls, text: str, language: str = ENGLISH) -> Self:
        """Read the form `TQIS/BRNE/…`, in any case."""
        letters, written = alphabet_of(language).letters, unicodedata.normalize("NFC", text.strip())
        row = f"[{letters}{letters.upper()}]+"
        if not re.fullmatch(f"{row}(/{row})*", written):
            raise Refused(
                _("“%(board)s” isn't a board. Write rows of letters, like TEAS/BRNE.")
                % {"board": text}
            )
        rows = written.lower().split("/")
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
        return "/".join(map(_capitals, self._across()))

    @property
    def rows(self) -> int:
        return len(self.tiles) // self.columns

    @property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        return neighbours(self.rows, self.columns)

    @property
    def faces(self) -> list[str]:
        """What is printed on each tile: "A", "Qu"."""
        return ["Qu" if tile == "q" and self.qu else _capitals(tile) for tile in self.tiles]

    @property
    def face_rows(self) -> list[list[str]]:
        return [Board(row, self.columns, self.qu).faces for row in self._across()]

    def lines(self) -> Iterator[str]:
        """What each row and column spells, read both ways."""
        down = [self.tiles[column :: self.columns] for column in range(self.columns)]
        for line in self._across() + down:
            yield spelling(line, self.qu)
            yield spelling(line[::-1], self.qu)

    def _across(self) -> list[str]:
        starts = range(0, len(self.tiles), self.columns)
        return [self.tiles[start : start + self.columns] for start in starts]
