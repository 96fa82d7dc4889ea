"""Hiding a spelling list in one board, or in several small ones."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import ceil
from random import Random

from puzzles.pausing import Pause, no_pause
from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.entries import Entries
from wordgame.rules.board import MAX_SIDE, Board, Path, neighbours, tiles_of
from wordgame.rules.dealing import is_clean
from wordgame.rules.setup import SIZES, Setup
from wordgame.rules.solver import MIN_TILES

MAX_WORDS = 30
MAX_TILES = 24
MAX_ON_A_SMALL_BOARD = 5
MAX_TILES_ON_5X5 = 18
MOST_SHARED = 1.5  # Tiles of words for each cell of a small board. More are not worth a try.
BEAM = 24  # Part-laid paths kept at each letter.
SMALL_ATTEMPTS = 3
LARGEST_ATTEMPTS = 12
FILLERS = "aaeeeiioobcddghllmnnprrsstt"

# A board, with the tiles of each word that it holds.
_Laid = tuple[Board, set[str]]


@dataclass(frozen=True)
class Hunt:
    """Its words are as the list writes them."""

    board: Board
    words: tuple[str, ...]
    left_out: tuple[str, ...]
    later_boards: tuple[Board, ...] = ()
    places: dict[str, int] = field(default_factory=dict)  # Word → its board's index.
    notes: dict[str, str] = field(default_factory=dict)

    @property
    def boards(self) -> tuple[Board, ...]:
        return self.board, *self.later_boards

    def setup(self, minutes: int = 0) -> Setup:
        """The setup to play it by. With no minutes there is no clock."""
        return Setup(minutes or Setup.minutes, self.board.columns, practice=not minutes)


def hide(
    words: Iterable[str],
    rng: Random,
    vocabulary: Vocabulary = STANDARD,
    small_boards: bool = False,
    pause: Pause = no_pause,
) -> Hunt:
    """The words in one board, the smallest that holds most, or shared among small boards."""
    listed = Entries.of(words, vocabulary.language).without_blocked(vocabulary)
    first = [each for each in listed.by_letters if MIN_TILES <= len(each) <= MAX_TILES][:MAX_WORDS]
    qu = all(map(tiles_of, first))
    tiles = {letters: tiles_of(letters, qu) or "" for letters in first}
    wanted = [each for each in tiles.values() if len(each) >= MIN_TILES]

    hider = _Hider(rng, vocabulary.in_language(listed.language), qu, pause)
    laid = hider.small_boards(wanted) if small_boards else hider.one_board(wanted)
    if not laid:
        raise Refused(_("None of those words can go on a board. Use words of two or more letters."))
    places = {
        entry.written: index
        for entry in listed.entries
        for index, (_board, held) in enumerate(laid)
        if tiles.get(entry.letters) in held
    }
    notes = {entry.written: entry.note for entry in listed.entries}
    return Hunt(
        laid[0][0],
        words=tuple(places),
        left_out=tuple(word for word in notes if word not in places),
        later_boards=tuple(board for board, _held in laid[1:]),
        places=places,
        notes={word: notes[word] for word in places if notes[word]},
    )


@dataclass(frozen=True)
class _Hider:
    rng: Random
    vocabulary: Vocabulary
    qu: bool
    pause: Pause

    def one_board(self, words: Sequence[str], sizes: Sequence[int] = ()) -> list[_Laid]:
        """The first board that holds them all, or else the best. None if none holds any."""
        best: list[_Laid] = []
        for size in sizes or _sizes_to_try(sum(map(len, words))):
            self.pause()
            tiles, held = _fill(size, words, self.rng)
            board = Board(tiles, size, self.qu)
            if len(held) > _count(best) and is_clean(board, self.vocabulary):
                best = [(board, held)]
            if _count(best) == len(words):
                break
        return best

    def small_boards(self, words: Sequence[str]) -> list[_Laid]:
        """The list in order, in as few even shares as fit on boards of one size."""
        if not words:
            return []
        sizes = [4, 5] if max(map(len, words)) <= MAX_TILES_ON_5X5 else [6]
        shares = ceil(len(words) / MAX_ON_A_SMALL_BOARD)
        while shares <= len(words):
            for size in sizes:
                if laid := self._shared(words, shares, size):
                    return laid
            shares += 1 + shares // 6  # Faster for a list of long words, which fails often.
        attempts = sizes[-1:] * LARGEST_ATTEMPTS
        return [laid for word in words for laid in self.one_board([word], attempts)]

    def _shared(self, words: Sequence[str], shares: int, size: int) -> list[_Laid]:
        """A board for each share, or none unless every word fits."""
        laid = []
        for start, end in pairwise(len(words) * share // shares for share in range(shares + 1)):
            if len("".join(words[start:end])) <= MOST_SHARED * size**2:
                laid += self.one_board(words[start:end], [size] * LARGEST_ATTEMPTS)
            if _count(laid) < end:
                return []
        return laid


def _count(laid: Iterable[_Laid]) -> int:
    return sum(len(held) for _board, held in laid)


def _sizes_to_try(tiles: int) -> list[int]:
    # Words seldom share more than half of their tiles, so smaller boards aren't worth a try.
    small = [size for size in SIZES if size < MAX_SIDE and 2 * size**2 >= tiles]
    return sorted(small * SMALL_ATTEMPTS) + [MAX_SIDE] * LARGEST_ATTEMPTS


def _fill(size: int, words: Sequence[str], rng: Random) -> tuple[str, set[str]]:
    """Lay words one by one, long ones roughly first, and fill the cells left over."""
    cells = [""] * size**2
    laid = set()
    for tiles in sorted(words, key=lambda tiles: rng.uniform(0, 4) - len(tiles)):
        if path := _cheapest_path(tiles, cells, neighbours(size, size), rng):
            laid.add(tiles)
            for cell, tile in zip(path, tiles, strict=True):
                cells[cell] = tile
    own = "".join(words)
    fillers = FILLERS if own.isascii() else own  # Latin fillers would stand out among Greek.
    return "".join(tile or rng.choice(fillers) for tile in cells), laid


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
