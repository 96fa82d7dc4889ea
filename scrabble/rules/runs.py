"""A run is two or more letters in a row or column, with a gap or an edge at each end."""

from collections.abc import Mapping

from scrabble.rules.board import Cell, Direction, Word


def runs(letters: Mapping[Cell, str]) -> list[Word]:
    """Everything that can be read across or down, whether or not it is a word."""
    found = []
    for start in sorted(letters):
        for direction in Direction:
            if start.step(direction, -1) in letters:
                continue
            text, cell = "", start
            while cell in letters:
                text, cell = text + letters[cell], cell.step(direction)
            if len(text) >= 2:
                found.append(Word(start, direction, text))
    return found
