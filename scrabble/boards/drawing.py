"""Boards arranged for templates, which then need only loop."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scrabble.rules.board import Board, Cell, Direction, Word
from scrabble.rules.dealing import FULL_HAND, MAX_PLAYERS, MIN_PLAYERS, hand_size
from scrabble.rules.spots import pictures_on

# What A4 and Letter both have room for, inside their margins and under a heading.
PAPER_WIDTH_MM = 180
PAPER_HEIGHT_MM = 220
MAX_TILE_MM = 24
# The words are listed under the board.
WORDS_A_LINE = 6
WORD_LINE_MM = 6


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


def draft(board: Board) -> list[tuple[str, list[tuple[str, str, str]]]]:
    """The `grid`, with the way that a new word must go from each cell, if only one way is free."""
    taken: dict[str, set[Direction]] = defaultdict(set)
    for word in board.words:
        for cell in word.cells:
            taken[cell.label].add(word.direction)
    free = {position: ways.pop().other for position, ways in taken.items() if len(ways) == 1}
    return [
        (label, [(position, letter, free.get(position, "")) for position, letter in cells])
        for label, cells in grid(board)
    ]


@dataclass(frozen=True)
class Sheet:
    """A board and its tiles on paper, both to one scale so that the tiles cover the cells."""

    board: Board

    @property
    def width_mm(self) -> int:
        """With room for the labels."""
        across, down = self.board.columns + 1, self.board.rows + 1
        height = PAPER_HEIGHT_MM - WORD_LINE_MM * (len(self.board.words) // WORDS_A_LINE)
        return int(across * min(MAX_TILE_MM, PAPER_WIDTH_MM / across, height / down))

    @property
    def hands(self) -> list[tuple[int, int]]:
        """The size of a hand for each number of players that the board can take (J3)."""
        squares, tiles = self.board.rows * self.board.columns, len(self.board.letters)
        parties = range(MIN_PLAYERS, min(MAX_PLAYERS, tiles) + 1)
        return [(players, hand_size(squares, tiles, players)) for players in parties]

    @property
    def has_full_hands(self) -> bool:
        return (MAX_PLAYERS, FULL_HAND) in self.hands

    @property
    def letters(self) -> Sequence[Square]:
        return [Square(*item) for item in self.board.letters.items()]

    @property
    def pictures(self) -> dict[Cell, Word]:
        return pictures_on(self.board)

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
