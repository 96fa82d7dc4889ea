"""Boards written as text, and a reading of them that shares no code with the rules."""

import re

from scrabble.rules.board import Board, Cell, Word


def word(line):
    return Word.from_json(line.split())


def board_of(*lines, rows=8, columns=8):
    return Board(rows, columns, tuple(map(word, lines)))


def lines_of(words):
    return sorted(" ".join(each.to_json()) for each in words)


def readable(board):
    """Every run on the board, read off a picture of it."""
    grid = [
        [board.letters.get(Cell(row, column), " ") for column in range(board.columns)]
        for row in range(board.rows)
    ]
    lines = [*grid, *zip(*grid, strict=True)]
    return sorted(run for line in lines for run in re.findall(r"\w\w+", "".join(line)))


def assert_legal(board):
    texts = [each.text for each in board.words]
    assert readable(board) == sorted(texts)
    assert len(set(texts)) == len(texts)
    assert all(board.contains(cell) for cell in board.letters)
    assert all(each.letters.items() <= board.letters.items() for each in board.words)


def crossings(board):
    return sum(len(each.text) for each in board.words) - len(board.letters)
