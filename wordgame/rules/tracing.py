"""Finding the path of one word.

A plain search takes seconds on a board of nearly one letter, so this one keeps sets of cells as
bits and leaves a dead end as soon as it can prove one.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from wordgame.rules.board import Board, Path, tiles_of

# Tracing is NP-hard, so the work is capped. A dealt board needs about one step a tile.
MAX_STEPS = 1500
NEARBY = 3


def find_path(board: Board, word: str) -> Path | None:
    """One path that spells the word, or None if there is none."""
    tiles = tiles_of(word, board.qu)
    if not tiles or len(tiles) > len(board.tiles):
        return None
    if len(tiles) > 4 * NEARBY:
        # A long word most often fails near its rarest tile, which is quick to try alone.
        rarest = tiles.index(min(tiles, key=board.tiles.count))
        if not _Search(board, tiles[max(rarest - NEARBY, 0) : rarest + NEARBY + 1]).run():
            return None
    # The rarer end has fewer places to start from, and fails sooner.
    if board.tiles.count(tiles[-1]) < board.tiles.count(tiles[0]):
        path = _Search(board, tiles[::-1]).run()
        return path and path[::-1]
    return _Search(board, tiles).run()


@cache
def _inner_columns(rows: int, columns: int) -> tuple[int, int]:
    """The cells with a neighbour to their left, and those with one to their right."""
    cells = range(rows * columns)
    return (
        sum(1 << cell for cell in cells if cell % columns > 0),
        sum(1 << cell for cell in cells if cell % columns < columns - 1),
    )


def _each(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest
        cells ^= lowest


class _Search:
    def __init__(self, board: Board, tiles: str) -> None:
        self.tiles = tiles
        self.columns = board.columns
        self.has_left, self.has_right = _inner_columns(board.rows, board.columns)
        self.showing: defaultdict[str, int] = defaultdict(int)
        for cell, tile in enumerate(board.tiles):
            self.showing[tile] |= 1 << cell
        self.places = self._places()
        self.dead_ends: set[tuple[int, int, int]] = set()
        self.steps = 0

    def run(self) -> Path | None:
        return self._extend((), self.places[0], sum(self.showing[t] for t in set(self.tiles)))

    def _around(self, cells: int) -> int:
        """These cells and all that touch them."""
        wide = cells | (cells & self.has_left) >> 1 | (cells & self.has_right) << 1
        return wide | wide >> self.columns | wide << self.columns

    def _places(self) -> list[int]:
        """For each tile, the cells from which the rest could be walked if cells could repeat."""
        places = [self.showing[self.tiles[-1]]]
        for tile in reversed(self.tiles[:-1]):
            places.append(self.showing[tile] & self._around(places[-1]))
        return places[::-1]

    def _extend(self, path: Path, choices: int, free: int) -> Path | None:
        placed = len(path) + 1
        # Cells with few ways out go first, so that a long path strands none of them.
        for cell in sorted(_each(choices), key=lambda c: (self._around(c) & free).bit_count()):
            longer = (*path, cell.bit_length() - 1)
            if placed == len(self.tiles):
                return longer
            self._count_step()
            region = self._reachable(cell, free)
            if (placed, cell, region) in self.dead_ends or self._too_few(placed, region):
                continue
            onward = self._around(cell) & region & self.places[placed]
            if found := self._extend(longer, onward, region):
                return found
            self.dead_ends.add((placed, cell, region))
        return None

    def _reachable(self, cell: int, free: int) -> int:
        region = cell
        while (grown := self._around(region) & free) != region:
            region = grown
        return region ^ cell

    def _too_few(self, placed: int, region: int) -> bool:
        needed = Counter(self.tiles[placed:])
        return any((self.showing[t] & region).bit_count() < n for t, n in needed.items())

    def _count_step(self) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise Refused(_("That one is too tangled to check. Try a shorter word."))
