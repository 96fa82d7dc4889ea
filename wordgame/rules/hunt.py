"""Hiding a spelling list in a board."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD, Vocabulary
from wordgame.rules.board import MAX_SIDE, Board, Path, neighbours, tiles_of
from wordgame.rules.dealing import is_clean
from wordgame.rules.setup import SIZES, Setup
from wordgame.rules.solver import MIN_TILES

MAX_WORDS = 30
MAX_TILES = 24
BEAM = 24  # Part-laid paths kept at each letter.
SMALL_ATTEMPTS = 3
LARGEST_ATTEMPTS = 12
FILLERS = "aaeeeiioobcddghllmnnprrsstt"


@dataclass(frozen=True)
class Hunt:
    board: Board
    words: tuple[str, ...]
    left_out: tuple[str, ...]

    def setup(self, minutes: int = 0) -> Setup:
        """The setup to play it by. With no minutes there is no clock."""
        return Setup(minutes or Setup.minutes, self.board.columns, practice=not minutes)


def hide(words: Iterable[str], rng: Random, vocabulary: Vocabulary = STANDARD) -> Hunt:
    """A small board that holds all the words, or the largest with as many as fit."""
    listed = [word for word in dict.fromkeys(words) if not vocabulary.blocks(word)]
    spelled = [(word, tiles_of(word) or "") for word in listed]
    usable = [(word, tiles) for word, tiles in spelled if MIN_TILES <= len(tiles) <= MAX_TILES]
    wanted = dict(usable[:MAX_WORDS])

    best, hidden = None, set[str]()
    for size in _sizes_to_try(sum(map(len, wanted.values()))):
        board, laid = _fill(size, list(wanted.values()), rng)
        if len(laid) > len(hidden) and is_clean(board, vocabulary):
            best, hidden = board, laid
        if len(hidden) == len(wanted):
            break
    if best is None:
        raise Refused(_("None of those words can go on a board. Use words of two or more letters."))
    return Hunt(
        best,
        words=tuple(word for word in listed if wanted.get(word) in hidden),
        left_out=tuple(word for word in listed if wanted.get(word) not in hidden),
    )


def _sizes_to_try(tiles: int) -> list[int]:
    # Words seldom share more than half of their tiles, so smaller boards aren't worth a try.
    small = [size for size in SIZES if size < MAX_SIDE and 2 * size**2 >= tiles]
    return sorted(small * SMALL_ATTEMPTS) + [MAX_SIDE] * LARGEST_ATTEMPTS


def _fill(size: int, words: Sequence[str], rng: Random) -> tuple[Board, set[str]]:
    """Lay words one by one, long ones roughly first, and fill the cells left over."""
    cells = [""] * size**2
    laid = set()
    for tiles in sorted(words, key=lambda tiles: rng.uniform(0, 4) - len(tiles)):
        if path := _cheapest_path(tiles, cells, neighbours(size, size), rng):
            laid.add(tiles)
            for cell, tile in zip(path, tiles, strict=True):
                cells[cell] = tile
    return Board("".join(tile or rng.choice(FILLERS) for tile in cells), size), laid


def _cheapest_path(
    tiles: str, cells: Sequence[str], touching: Sequence[Sequence[int]], rng: Random
) -> Path | None:
    """A path for the word that uses up few empty cells, found by beam search."""
    # The jitter varies the boards, and is too small to outweigh a shared tile.
    costs = [0 if tile else 1 + rng.random() / 10 for tile in cells]
    paths: list[tuple[float, Path]] = [
        (costs[cell], (cell,)) for cell, tile in enumerate(cells) if tile in ("", tiles[0])
    ]
    for tile in tiles[1:]:
        paths = sorted(
            (cost + costs[cell], (*path, cell))
            for cost, path in paths
            for cell in touching[path[-1]]
            if cells[cell] in ("", tile) and cell not in path
        )[:BEAM]
    return paths[0][1] if paths else None
