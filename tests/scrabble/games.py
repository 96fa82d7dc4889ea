"""Games drawn as text: upper case is uncovered, lower case is covered, and a dot is blank."""

import re

from scrabble.rules.board import Board, Cell, Direction, Word
from scrabble.rules.game import Game, Seat
from scrabble.rules.tiles import pile

ANIMALS = """
    R A B B I T . C A T
    O . E . . I . A . O
    B . A . . G . M . A
    I . R . . E . E . D
    N . . . . R . L . .
    . . . . . . . . . .
    D O N K E Y . F O X
    U . E . A . . R . .
    C . W . G . C O W .
    K . T . L . . G . .
    . . . H E N . . . ."""


def squares(picture):
    return [line.split() for line in picture.strip().splitlines()]


def board_from(picture):
    """Every run of two or more letters is a word."""
    rows = ["".join(row).upper() for row in squares(picture)]
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    words = [
        Word(Cell(row, run.start()), Direction.ACROSS, run.group())
        for row, line in enumerate(rows)
        for run in re.finditer(r"\w{2,}", line)
    ] + [
        Word(Cell(run.start(), column), Direction.DOWN, run.group())
        for column, line in enumerate(columns)
        for run in re.finditer(r"\w{2,}", line)
    ]
    return Board(len(rows), len(columns), tuple(words))


def game_from(picture, *hands, pool="", **state):
    covered = frozenset(
        Cell(row, column)
        for row, line in enumerate(squares(picture))
        for column, square in enumerate(line)
        if square.islower()
    )
    seats = tuple(Seat(pile(hand)) for hand in hands)
    return Game(board_from(picture), seats, pile(pool), 2, covered, **state)
