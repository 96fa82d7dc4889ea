"""Boards arranged for templates, which then need only loop."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scrabble.rules.board import Board, Cell

# What A4 and Letter both have room for, inside their margins and under a heading.
PAPER_WIDTH_MM = 180
PAPER_HEIGHT_MM = 220
MAX_TILE_MM = 24


class Square(NamedTuple):
    cell: Cell
    letter: str


def grid(board: Board) -> list[tuple[str, list[tuple[str, str]]]]:
    """Each row's label, with the position and letter of each of its cells."""
    return [
        (
            row_label,
            [
                (row_label + column_label, board.letters.get(Cell(row, column), ""))
                for column, column_label in enumerate(board.column_labels)
            ],
        )
        for row, row_label in enumerate(board.row_labels)
    ]


@dataclass(frozen=True)
class Sheet:
    """A board and its tiles on paper, both to one scale so that the tiles cover the cells."""

    board: Board

    @property
    def width_mm(self) -> int:
        """With room for the labels."""
        across, down = self.board.columns + 1, self.board.rows + 1
        return int(across * min(MAX_TILE_MM, PAPER_WIDTH_MM / across, PAPER_HEIGHT_MM / down))

    @property
    def letters(self) -> Sequence[Square]:
        return [Square(*item) for item in self.board.letters.items()]

    @property
    def tiles(self) -> Sequence[Square]:
        """Side by side, so that one cut serves two tiles."""
        return [
            Square(Cell(*divmod(index, self.board.columns)), letter)
            for index, letter in enumerate(sorted(self.board.letters.values()))
        ]

    @property
    def tile_rows(self) -> int:
        return self.tiles[-1].cell.row + 1
