"""Where a word's picture goes: on a blank square beside it."""

from collections.abc import Iterable
from functools import lru_cache

from puzzles.words.pictures import picture_of
from scrabble.rules.board import Board, Cell, Direction, Word


def pictures_on(board: Board) -> dict[Cell, Word]:
    pictured = tuple(w for w in board.words if picture_of(w.written, board.language))
    return {cell: pictured[number] for cell, number in _numbered_spots(board, pictured)}


@lru_cache(maxsize=64)
def _numbered_spots(board: Board, words: tuple[Word, ...]) -> tuple[tuple[Cell, int], ...]:
    """A class opens one board thirty times. By number, since equal words may be spelt apart."""
    return tuple((cell, words.index(word)) for cell, word in spots_for(board, words).items())


def spots_for(board: Board, words: Iterable[Word]) -> dict[Cell, Word]:
    """A square for each of the words that has room beside it. The most cramped choose first."""
    options = {word: _beside(board, word) for word in words}
    spots: dict[Cell, Word] = {}
    for word in sorted(options, key=lambda word: len(options[word])):
        if free := [cell for cell in options[word] if cell not in spots]:
            spots[free[0]] = word
    return spots


def _beside(board: Board, word: Word) -> list[Cell]:
    """The best first. A picture in line with a word is taken for that word's."""
    sides = [cell.step(word.direction.other, way) for cell in word.cells for way in (-1, 1)]
    sides.sort(key=lambda cell: _letters_around(board, cell))
    others = {cell for other in board.words if other != word for cell in _ends(other)}
    blank = [c for c in _ends(word) + sides if board.contains(c) and c not in board.letters]
    return sorted(blank, key=others.__contains__)


def _ends(word: Word) -> list[Cell]:
    return [word.start.step(word.direction, -1), word.cells[-1].step(word.direction)]


def _letters_around(board: Board, cell: Cell) -> int:
    return sum(cell.step(line, way) in board.letters for line in Direction for way in (-1, 1))
