"""A board: a size, and the words printed on it (J1)."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple, Self

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.entries import ListEntry
from puzzles.words.languages import ENGLISH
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
    """A word in its place. The text is its tiles, in capitals."""

    start: Cell
    direction: Direction
    text: str
    # As its list has it, such as "February" or "don't". Empty when that is the text in lower case.
    spelling: str = field(default="", compare=False)

    @property
    def written(self) -> str:
        return self.spelling or self.text.lower()

    @property
    def shown(self) -> str:
        """Like its tiles, unless those would lose something of how it is written."""
        return self.spelling or self.text

    def written_as(self, written: str) -> "Word":
        plain = written == self.text.lower()
        return Word(self.start, self.direction, self.text, "" if plain else written)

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
        position, direction, *text = data
        return cls(Cell.parse(position), Direction(direction), *text)


@dataclass(frozen=True)
class Board:
    rows: int
    columns: int
    words: tuple[Word, ...] = ()
    language: str = ENGLISH

    def __post_init__(self) -> None:
        if not (1 <= self.rows <= MAX_SIDE and 1 <= self.columns <= MAX_SIDE):
            raise Refused(
                _("A board has 1 to %(most)d rows and 1 to %(most)d columns.") % {"most": MAX_SIDE}
            )

    @cached_property
    def letters(self) -> dict[Cell, str]:
        return {cell: letter for word in self.words for cell, letter in word.letters.items()}

    @cached_property
    def words_through(self) -> dict[Cell, list[Word]]:
        """For each cell with a letter, its word, or the two that cross there."""
        through: dict[Cell, list[Word]] = {cell: [] for cell in self.letters}
        for word in self.words:
            for cell in word.cells:
                through[cell].append(word)
        return through

    def written(self, text: str) -> str:
        """How to show or say the word that has these tiles."""
        return next((word.written for word in self.words if word.text == text), text.lower())

    def has_blocked_word(self, vocabulary: Vocabulary) -> bool:
        vocabulary = vocabulary.in_language(self.language)
        return any(
            vocabulary.blocks(word.text.lower()) or ListEntry(word.written).is_blocked(vocabulary)
            for word in self.words
        )

    @property
    def row_labels(self) -> str:
        return ROW_LABELS[: self.rows]

    @property
    def column_labels(self) -> str:
        return COLUMN_LABELS[: self.columns]

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.rows and 0 <= cell.column < self.columns

    def to_json(self) -> dict[str, Any]:
        data = {
            "rows": self.rows,
            "columns": self.columns,
            "words": [word.to_json() + _if_any(word.spelling) for word in self.words],
        }
        return data if self.language == ENGLISH else data | {"language": self.language}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        words = tuple(map(Word.from_json, data["words"]))
        return cls(data["rows"], data["columns"], words, data.get("language", ENGLISH))


def _if_any(text: str) -> list[str]:
    return [text] if text else []
