"""A board from a list of words.

The search lifts some words off its board and puts back as many as it can, again and again. Its
budget counts work and not time, so a seed always gives the same board.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import isqrt
from random import Random

from puzzles.pausing import Pause, no_pause
from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.entries import Entries, capitals
from scrabble.rules.board import MAX_SIDE, Board, Cell, Word
from scrabble.rules.layout import Layout, Placement
from scrabble.rules.listing import missing_from, usable

MAX_CANDIDATES = 120  # More words than the biggest board holds.
WORK_BUDGET = 16_000  # Rounds times words, for one size of board.
POLISH_ROUNDS = 30  # Even a board that is good at once gets this many.
JOINING_ROUNDS = 220  # For one that has every word, but too few crossings to join them all.
PATIENCE = 60  # Rounds without a gain before starting afresh.
WORD_WORTH = 3  # In crossings.
SLIDE_CHANCE = 0.1
MAX_LIFTED = 12  # Words round a hole.
MAX_STRAYS = 8  # More than this are a second group, and worth keeping.
JOSTLE = 3  # Longer words go back first, give or take this many letters.


@dataclass(frozen=True)
class Built:
    board: Board
    left_out: tuple[str, ...]  # Their tiles, in the order of the list.
    unplaced: tuple[str, ...] = ()  # The same entries, as they are written.


def build_board(
    words: Iterable[str],
    rng: Random,
    rows: int | None = None,
    columns: int | None = None,
    pause: Pause = no_pause,
    vocabulary: Vocabulary = STANDARD,
) -> Built:
    """Fit as many words as possible, then cross them as often as possible.

    A side that is not given is made about as small as holds every word. Blocked words are dropped.
    From `Entries`, the board takes their language and how each is written.
    """
    entries = Entries.of(words, vocabulary.language).without_blocked(vocabulary)
    limit = Board(MAX_SIDE if rows is None else rows, MAX_SIDE if columns is None else columns)
    written = usable(entries, vocabulary)
    if not written:
        raise Refused(_("There are no words in that list."))
    candidates = [text for text in written if len(text) <= max(limit.rows, limit.columns)]
    if not candidates:
        raise Refused(_("Every word in that list is too long for the board."))
    if len(candidates) > MAX_CANDIDATES:
        candidates = rng.sample(candidates, MAX_CANDIDATES)

    for size in _sizes(candidates, rows, columns):
        layout = _search(candidates, *size, rng, pause)
        if len(layout.placements) == len(candidates):
            break
    placed = [word.written_as(written[word.text]) for word in layout.words()]
    board = replace(_centred(placed, rows, columns), language=entries.language)
    missing = missing_from(board, entries)
    left_out = tuple(capitals(entry.letters) for entry in missing)
    return Built(board, left_out, tuple(entry.written for entry in missing))


def build_bigger(
    words: Sequence[str],
    rng: Random,
    outgrown: Board,
    pause: Pause = no_pause,
    vocabulary: Vocabulary = STANDARD,
) -> Built:
    """Build again on a board that holds every word if any can, and is never smaller."""
    built = build_board(words, rng, pause=pause, vocabulary=vocabulary)
    rows = max(built.board.rows, outgrown.rows)
    columns = max(built.board.columns, outgrown.columns)
    board = _centred(built.board.words, rows, columns)
    return replace(built, board=replace(board, language=built.board.language))


def trimmed(board: Board) -> Board:
    """The board without its empty edges."""
    return replace(_centred(board.words, None, None), language=board.language)


def _sizes(texts: list[str], rows: int | None, columns: int | None) -> Iterator[tuple[int, int]]:
    """The sizes to try, growing from one that is likely to be just enough."""
    if rows and columns:
        yield rows, columns
        return
    # With the gaps around it, a word takes up nearly two cells a letter. A square is rounded up:
    # a tighter one takes twice the search, for fewer crossings.
    area = sum(2 * len(text) for text in texts)
    fixed, longest = rows or columns or 0, max(map(len, texts))
    side = area // fixed if fixed else isqrt(area - 1) + 1
    if longest > fixed:
        side = max(side, longest)
    growth = 1
    while side < MAX_SIDE:
        yield rows or max(side, 1), columns or max(side, 1)
        side, growth = side + growth, growth * 2
    yield rows or MAX_SIDE, columns or MAX_SIDE


def _search(texts: list[str], rows: int, columns: int, rng: Random, pause: Pause) -> Layout:
    best = current = _fill(Layout(rows, columns), texts, rng)
    stuck = 0
    for round_ in range(WORK_BUDGET // max(len(texts), 20)):
        placed, crossings = _rank(best)
        could_be_joined = crossings >= len(texts) - 1
        if placed == len(texts) and round_ > (POLISH_ROUNDS if could_be_joined else JOINING_ROUNDS):
            break
        pause()
        disturb = _slid if rng.random() < SLIDE_CHANCE else _thinned
        trial = _fill(disturb(current, rng), texts, rng)
        best = max(best, trial, key=_rank)
        gain = _worth(trial) - _worth(current)
        stuck = 0 if gain > 0 else stuck + 1
        if gain >= 0:
            current = trial
        if stuck > PATIENCE:
            current, stuck = _fill(Layout(rows, columns), texts, rng), 0
    return best


def _rank(layout: Layout) -> tuple[int, int]:
    return len(layout.placements), layout.crossings


def _worth(layout: Layout) -> int:
    return WORD_WORTH * len(layout.placements) + layout.crossings


def _thinned(layout: Layout, rng: Random) -> Layout:
    """A copy with a hole in it, and without the words that lie apart, which may fit there."""
    centre = Cell(rng.randrange(layout.rows), rng.randrange(layout.columns))
    nearest = sorted(layout.placements, key=lambda placement: layout.distance(placement, centre))
    most = min(2 + len(nearest) * 3 // 5, MAX_LIFTED)
    lifted = nearest[: rng.randint(most // 3 + 1, most)]
    strays = layout.strays()
    return layout.without({*lifted, *strays} if len(strays) <= MAX_STRAYS else lifted)


def _slid(layout: Layout, rng: Random) -> Layout:
    """A copy moved by one cell, which makes room along an edge."""
    move = rng.choice((1, -1, layout.stride, -layout.stride))
    moved = Layout(layout.rows, layout.columns)
    for text, start, step in layout.placements:
        moved.keep(Placement(text, start + move, step))
    return moved


def _fill(layout: Layout, texts: list[str], rng: Random) -> Layout:
    """Add the missing words: first those that cross twice, then once, then wherever they fit."""
    placed = {placement.text for placement in layout.placements}
    waiting = [text for text in texts if text not in placed]
    waiting.sort(key=lambda text: len(text) + JOSTLE * rng.random(), reverse=True)
    for least in (2, 1, 0):
        missed = []
        for text in waiting:
            if placement := layout.best_place(text, rng, least):
                layout.place(placement)
            else:
                missed.append(text)
        waiting = missed
    return layout


def _centred(words: Sequence[Word], rows: int | None, columns: int | None) -> Board:
    """Put the words in the middle of the board. A side that is not given hugs them."""
    used_rows, used_columns = zip(*(cell for word in words for cell in word.cells), strict=True)
    rows, down = _centre(used_rows, rows)
    columns, right = _centre(used_columns, columns)
    moved = (replace(w, start=Cell(w.start.row + down, w.start.column + right)) for w in words)
    return Board(rows, columns, tuple(sorted(moved)))


def _centre(used: tuple[int, ...], side: int | None) -> tuple[int, int]:
    """Return a side's length, and how far to move the words along it."""
    span = max(used) - min(used) + 1
    side = side or span
    return side, (side - span) // 2 - min(used)
