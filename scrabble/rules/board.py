"""A board: a size, and the words printed on it (J1)."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple, Self

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.rudeness import rude_words
from puzzles.words.skipped import MASK

MAX_SIDE = 20
ROW_LABELS = "ABCDEFGHIJKLMNOPQRST"
COLUMN_LABELS = ROW_LABELS.lower()


class Cell(NamedTuple):
    """A square, counted from zero at the top left."""

    row: int
    column: int

    @classmethod
    def parse(cls, position: str) -> Self:
        """Read a position such as `Ck`, in any case."""
        position = position.strip()
        if not re.fullmatch("[A-Ta-t]{2}", position):
            shown = position[:MAX_SIDE]
            raise Refused(
                _(
                    "“%(position)s” is not a position. "
                    "Write the row and then the column, from A to T, like Ck."
                )
                % {"position": MASK if rude_words(shown, STANDARD) else shown}
            )
        row, column = position[0].upper(), position[1].lower()
        return cls(ROW_LABELS.index(row), COLUMN_LABELS.index(column))

    @property
    def label(self) -> str:
        return ROW_LABELS[self.row] + COLUMN_LABELS[self.column]

    def step(self, direction: "Direction", distance: int = 1) -> "Cell":
        if direction is Direction.ACROSS:
            return Cell(self.row, self.column + distance)
        return Cell(self.row + distance, self.column)


class Direction(StrEnum):
    ACROSS = "H"
    DOWN = "V"

    @property
    def other(self) -> "Direction":
        return Direction.DOWN if self is Direction.ACROSS else Direction.ACROSS


@dataclass(frozen=True, order=True)
class Word:
    """A word in its place. The text is upper case."""

    start: Cell
    direction: Direction
    text: str

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(self.start.step(self.direction, index) for index in range(len(self.text)))

    @cached_property
    def letters(self) -> dict[Cell, str]:
        return dict(zip(self.cells, self.text, strict=True))

    def to_json(self) -> list[str]:
        return [self.start.label, self.direction.value, self.text]

    @classmethod
    def from_json(cls, data: list[str]) -> Self:
        position, direction, text = data
        return cls(Cell.parse(position), Direction(direction), text)


@dataclass(frozen=True)
class Board:
    rows: int
    columns: int
    words: tuple[Word, ...] = ()

    def __post_init__(self) -> None:
        if not (1 <= self.rows <= MAX_SIDE and 1 <= self.columns <= MAX_SIDE):
            raise Refused(
                _("A board has 1 to %(most)d rows and 1 to %(most)d columns.") % {"most": MAX_SIDE}
            )

    @cached_property
    def letters(self) -> dict[Cell, str]:
        return {cell: letter for word in self.words for cell, letter in word.letters.items()}

    def has_blocked_word(self, vocabulary: Vocabulary) -> bool:
        return any(vocabulary.blocks(word.text.lower()) for word in self.words)

    @property
    def row_labels(self) -> str:
        return ROW_LABELS[: self.rows]

    @property
    def column_labels(self) -> str:
        return COLUMN_LABELS[: self.columns]

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.rows and 0 <= cell.column < self.columns

    def to_json(self) -> dict[str, Any]:
        return {
            "rows": self.rows,
            "columns": self.columns,
            "words": [word.to_json() for word in self.words],
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(data["rows"], data["columns"], tuple(map(Word.from_json, data["words"])))
