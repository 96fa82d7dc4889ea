"""Puzzles arranged for templates, at a size that leaves room on the page for their words."""

from itertools import product
from typing import NamedTuple

from puzzles.words.entries import capitals
from scrabble.rules.board import Cell
from sheets.rules.crossword import Crossword
from sheets.rules.wordsearch import WordSearch

# What A4 and Letter both have room for, inside their margins and under a heading.
WIDTH_MM = 180
HEIGHT_MM = 215
MAX_CELL_MM = 16
MIN_CELL_MM = 6.5
LINE_MM = 5.5
CLUE_CHARACTERS_A_LINE = 48
WORDS_A_LINE = 4


class Square(NamedTuple):
    cell: Cell
    letter: str
    number: int | None = None


class Drawing(NamedTuple):
    rows: int
    columns: int
    squares: list[Square]
    lines_below: int

    @property
    def holes(self) -> list[Cell]:
        """Gaps with a square on every side, whose edges would make them look like one to fill."""
        cells = {square.cell for square in self.squares}
        return [
            Cell(row, column)
            for row, column in product(range(self.rows), range(self.columns))
            if (row, column) not in cells
            and cells
            >= {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        ]

    @property
    def width_mm(self) -> int:
        cell = min(MAX_CELL_MM, WIDTH_MM / self.columns, self._room_mm / self.rows)
        return int(self.columns * max(cell, MIN_CELL_MM))

    @property
    def needs_small_print(self) -> bool:
        """Whether even the smallest squares leave too little room for the lines below."""
        return self._room_mm < MIN_CELL_MM * self.rows

    @property
    def _room_mm(self) -> float:
        return HEIGHT_MM - LINE_MM * self.lines_below


def draw(puzzle: WordSearch | Crossword) -> Drawing:
    if isinstance(puzzle, WordSearch):
        squares = [Square(cell, capitals(each)) for cell, each in sorted(puzzle.letters.items())]
        return Drawing(puzzle.side, puzzle.side, squares, 2 + 2 * len(puzzle.words) // WORDS_A_LINE)
    board, numbers = puzzle.board, puzzle.numbers
    squares = [Square(cell, letter, numbers.get(cell)) for cell, letter in board.letters.items()]
    longer_column = max(
        sum(1 + (len(clue.text) + 8) // CLUE_CHARACTERS_A_LINE for clue in clues)
        for clues in (puzzle.across, puzzle.down)
    )
    bank = 2 + len(puzzle.word_bank) // WORDS_A_LINE if puzzle.word_bank else 0
    return Drawing(board.rows, board.columns, squares, 2 + longer_column + bank)
