"""Boards for tests, and a slow, obvious tracer to check the real one against."""

import itertools

from wordgame.rules.board import Board

BOARD = Board.parse("TQIS/BRTE/CAND/MOLP")
OTHER = Board.parse("CATS/DOGH/RENP/MILK")


def touch(board, first, second):
    (row, column), (other_row, other_column) = (divmod(c, board.columns) for c in (first, second))
    return max(abs(row - other_row), abs(column - other_column)) == 1


def spells(board, path, word):
    return (
        "".join(board.faces[cell] for cell in path).lower() == word
        and len(set(path)) == len(path)
        and all(touch(board, *step) for step in itertools.pairwise(path))
    )


def traceable(board, word, path=()):
    return not word or any(
        traceable(board, word[len(face) :], (*path, cell))
        for cell, face in enumerate(board.faces)
        if word.startswith(face.lower())
        and cell not in path
        and (not path or touch(board, path[-1], cell))
    )
