"""What a player has written, and the history that lets them take it back.

static/sudoku/board.js makes the same edits in the browser, so that they show at once.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from sudoku.rules.grid import CELLS, DIGITS, EMPTY, PEERS, Grid, mask_of

HISTORY = 200

Square = tuple[int, int, int]  # a cell, its digit, and the mask of its notes
Edit = tuple[Square, ...]


@dataclass(frozen=True)
class Board:
    givens: Grid
    digits: Grid
    notes: tuple[int, ...] = EMPTY
    hinted: frozenset[int] = frozenset()
    undos: tuple[Edit, ...] = ()
    redos: tuple[Edit, ...] = ()


def enter(board: Board, cell: int, digit: int, *, tidy: bool = False) -> Board:
    """Write a digit, or with 0 empty the cell. `tidy` rubs it out of the notes of its peers."""
    _check(board, cell, digit, allowed=range(10))
    return write(board, [(cell, digit, 0), *(_tidied(board, cell, digit) if tidy else [])])


def note(board: Board, cell: int, digit: int) -> Board:
    """Add a pencil mark, or rub it out. It replaces a digit that is there."""
    _check(board, cell, digit, allowed=DIGITS)
    return write(board, [(cell, 0, board.notes[cell] ^ mask_of([digit]))])


def fill_notes(board: Board) -> Board:
    """Pencil in every digit that does not clash, in each empty cell that has no notes yet."""
    bare = [cell for cell in CELLS if not board.digits[cell] and not board.notes[cell]]
    return write(board, [(c, 0, 511 ^ mask_of(board.digits[p] for p in PEERS[c])) for c in bare])


def undo(board: Board) -> Board:
    if not board.undos:
        raise Refused(_("There is nothing to undo."))
    changed, reverse = _apply(board, board.undos[-1])
    return replace(changed, undos=board.undos[:-1], redos=(*board.redos, reverse))


def redo(board: Board) -> Board:
    if not board.redos:
        raise Refused(_("There is nothing to redo."))
    changed, reverse = _apply(board, board.redos[-1])
    return replace(changed, undos=(*board.undos, reverse), redos=board.redos[:-1])


def write(board: Board, squares: Iterable[Square]) -> Board:
    """Change some cells, as one thing to undo."""
    edit = tuple(s for s in squares if s[1:] != (board.digits[s[0]], board.notes[s[0]]))
    if not edit:
        return board
    changed, reverse = _apply(board, edit)
    return replace(changed, undos=(*board.undos, reverse)[-HISTORY:], redos=())


def lock(board: Board, cell: int, digit: int, *, tidy: bool = False) -> Board:
    """Write a digit for good: the cell leaves the history, so no undo reaches it."""
    changed, _reverse = _apply(
        board, ((cell, digit, 0), *(_tidied(board, cell, digit) if tidy else []))
    )
    return replace(
        changed,
        hinted=board.hinted | {cell},
        undos=_without(cell, board.undos),
        redos=_without(cell, board.redos),
    )


def _check(board: Board, cell: int, digit: int, allowed: range) -> None:
    if cell not in CELLS:
        raise Refused(_("Pick a square on the board first."))
    if digit not in allowed:
        raise Refused(_("Use a number from 1 to 9."))
    if board.givens[cell]:
        raise Refused(_("That number is part of the puzzle, so it can't change."))
    if cell in board.hinted:
        raise Refused(_("That number came from a hint, so it is right and can't change."))


def _tidied(board: Board, cell: int, digit: int) -> list[Square]:
    mask = mask_of([digit])
    return [(p, 0, board.notes[p] ^ mask) for p in sorted(PEERS[cell]) if board.notes[p] & mask]


def _apply(board: Board, edit: Edit) -> tuple[Board, Edit]:
    """The board after an edit, and the edit that reverses it."""
    digits, notes = list(board.digits), list(board.notes)
    reverse = tuple((cell, digits[cell], notes[cell]) for cell, *_rest in edit)
    for cell, digit, mask in edit:
        digits[cell], notes[cell] = digit, mask
    return replace(board, digits=tuple(digits), notes=tuple(notes)), reverse


def _without(cell: int, edits: tuple[Edit, ...]) -> tuple[Edit, ...]:
    return tuple(filter(None, (tuple(s for s in edit if s[0] != cell) for edit in edits)))
