"""A word search: a list's words in a square of other letters, which spell nothing rude."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import product
from math import isqrt
from random import Random
from typing import NamedTuple

from puzzles.pausing import Pause
from puzzles.words.dictionary import Vocabulary
from puzzles.words.entries import Entries, letters_of
from puzzles.words.languages import ENGLISH
from scrabble.rules.board import MAX_SIDE, Cell
from scrabble.rules.listing import usable

MIN_SIDE = 8
CELLS_A_LETTER = 2
SLANTING_FROM = 8  # A list with a word this long is for older children, who get diagonals.
NO_LETTER = "·"  # For a cell where every letter would spell something.

Step = tuple[int, int]
ACROSS, DOWN, SLANTING, RISING = (0, 1), (1, 0), (1, 1), (-1, 1)
Grid = dict[Cell, str]
# Whether some letters, in lower case, must not be readable.
Unwanted = Callable[[str], bool]


class Hidden(NamedTuple):
    written: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class WordSearch:
    side: int
    letters: Grid  # In lower case.
    words: tuple[Hidden, ...]  # In the order of the list.
    has_diagonals: bool


def make_word_search(
    entries: Entries, vocabulary: Vocabulary, rng: Random, pause: Pause
) -> WordSearch:
    """The smallest square that takes every word that it can."""
    found = usable(entries, vocabulary).items()
    written = {letters_of(tiles): form for tiles, form in found if len(tiles) <= MAX_SIDE}
    longest = max(map(len, written), default=0)
    steps = [ACROSS, DOWN, SLANTING] if longest >= SLANTING_FROM else [ACROSS, DOWN]
    # Filler is nobody's word, so it keeps clear of English as well as the list's own language.
    own, english = vocabulary.in_language(entries.language), vocabulary.in_language(ENGLISH)

    def is_blocked(text: str) -> bool:
        return own.blocks(text) or english.blocks(text)

    roomy = isqrt(CELLS_A_LETTER * sum(map(len, written))) + 1
    for side in range(min(max(MIN_SIDE, longest, roomy), MAX_SIDE), MAX_SIDE + 1):
        pause()
        grid: Grid = {}
        places = {
            word: _hide(word, grid, side, steps, is_blocked, rng)
            for word in sorted(written, key=len, reverse=True)
        }
        if all(places.values()):
            break
    # A second copy of a word would be an answer that the answers lack.
    _fill(grid, side, lambda text: text in written or is_blocked(text), rng, pause)
    words = tuple(Hidden(form, places[word]) for word, form in written.items() if places[word])
    return WordSearch(side, grid, words, SLANTING in steps)


def _hide(
    word: str, grid: Grid, side: int, steps: list[Step], unwanted: Unwanted, rng: Random
) -> tuple[Cell, ...]:
    """Write the word somewhere in the grid, and give its cells: none if there is no room."""
    for step in rng.sample(steps, len(steps)):
        starts = list(product(*(range(side - (len(word) - 1) * along) for along in step)))
        for start in rng.sample(starts, len(starts)):
            letters = {_moved(Cell(*start), step, n): letter for n, letter in enumerate(word)}
            new = letters.keys() - grid.keys()
            if not new or any(grid.get(cell, letter) != letter for cell, letter in letters.items()):
                continue
            if not any(_spells(grid | letters, cell, unwanted, apart_from=letters) for cell in new):
                grid |= letters
                return tuple(letters)
    return ()


def _fill(grid: Grid, side: int, unwanted: Unwanted, rng: Random, pause: Pause) -> None:
    """Use the words' own letters, so that the filler is in their alphabet and hides them well."""
    supply = list(grid.values())
    for row in range(side):
        pause()
        for cell in (Cell(row, column) for column in range(side)):
            if cell in grid:
                continue
            for letter in (*dict.fromkeys(rng.sample(supply, len(supply))), NO_LETTER):
                grid[cell] = letter
                if not _spells(grid, cell, unwanted):
                    break


def _spells(grid: Grid, cell: Cell, unwanted: Unwanted, apart_from: Collection[Cell] = ()) -> bool:
    """Whether something unwanted reads through a cell, in any of the eight directions.

    What lies wholly in the cells `apart_from` is a piece of one word, and can't be helped.
    """
    for cells in _stretches(grid, cell):
        text = "".join(grid[each] for each in cells)
        is_unwanted = unwanted(text) or unwanted(text[::-1])
        if is_unwanted and not all(each in apart_from for each in cells):
            return True
    return False


def _stretches(grid: Grid, cell: Cell) -> Iterator[list[Cell]]:
    """Every straight, unbroken line of letters that includes the cell."""
    for step in (ACROSS, DOWN, SLANTING, RISING):
        line = [cell]
        while (before := _moved(line[0], step, -1)) in grid:
            line.insert(0, before)
        at = len(line) - 1
        while (after := _moved(line[-1], step, 1)) in grid:
            line.append(after)
        for first in range(at + 1):
            for last in range(max(at, first + 1), len(line)):
                yield line[first : last + 1]


def _moved(cell: Cell, step: Step, distance: int) -> Cell:
    return Cell(cell.row + step[0] * distance, cell.column + step[1] * distance)
