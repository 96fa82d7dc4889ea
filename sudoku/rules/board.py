"""What a player has written, and the history that lets them take it back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from sudoku.rules.grid import EMPTY, Grid, Shape, mask_of, shape_of

HISTORY = 200

Square = tuple[int, ...]  # the fields of a Content, perhaps without the last two
Edit = tuple[Square, ...]


class Content(NamedTuple):
    """All that is in one cell. Both kinds of notes are masks."""

    cell: int
    digit: int
    notes: int
    centre: int = 0
    colour: int = 0


@dataclass(frozen=True)
class Board:
    givens: Grid
    digits: Grid
    notes: tuple[int, ...] = EMPTY
    hinted: frozenset[int] = frozenset()
    undos: tuple[Edit, ...] = ()
    redos: tuple[Edit, ...] = ()
    centres: tuple[int, ...] = EMPTY
    colours: tuple[int, ...] = EMPTY

    @property
    def shape(self) -> Shape:
        return shape_of(self.givens)

    @property
    def pencilled(self) -> tuple[int, ...]:
        """Each cell's notes of both kinds."""
        return tuple(mask | self.centres[cell] for cell, mask in enumerate(self.notes))

    def at(self, cell: int) -> Content:
        return Content(
            cell, self.digits[cell], self.notes[cell], self.centres[cell], self.colours[cell]
        )

    def is_fixed(self, cell: int) -> bool:
        return bool(self.givens[cell]) or cell in self.hinted


def enter(board: Board, cell: int, digit: int, *, tidy: bool = False) -> Board:
    """Write a digit, or with 0 empty the cell. `tidy` rubs it out of the notes of its peers."""
    _check(board, [cell], digit, lowest=0)
    return follow(board, [(cell, digit, 0)], tidy=tidy)


def erase(board: Board, cells: Sequence[int]) -> Board:
    _check(board, cells, 0, lowest=0)
    return follow(board, [(cell, 0, 0) for cell in cells if not board.is_fixed(cell)])


def note(board: Board, cell: int, digit: int) -> Board:
    """Add a pencil mark, or rub it out. It replaces a digit that is there."""
    return pencil(board, [cell], digit)


def pencil(
    board: Board, cells: Sequence[int], digit: int, kind: Literal["notes", "centre"] = "notes"
) -> Board:
    """Add a note to some cells, or rub it out if they all have it. Of several, full ones stay."""
    _check(board, cells, digit)
    mask = mask_of([digit])
    squares = [board.at(cell) for cell in cells if len(cells) == 1 or not board.digits[cell]]
    lacking = [square for square in squares if not getattr(square, kind) & mask]
    return write(
        board,
        [s._replace(digit=0, **{kind: getattr(s, kind) ^ mask}) for s in lacking or squares],
    )


def colour(board: Board, cells: Sequence[int], number: int) -> Board:
    """Colour some cells, givens too. The colour that they all have, or 0, takes it off."""
    _check_input(board, cells, number, lowest=0)
    if all(board.colours[cell] == number for cell in cells):
        number = 0
    return write(board, [board.at(cell)._replace(colour=number) for cell in cells])


def fill_notes(board: Board) -> Board:
    """Pencil in every digit that does not clash, in each empty cell that has no notes yet."""
    shape, digits = board.shape, board.digits
    bare = [cell for cell, mask in enumerate(board.pencilled) if not mask and not digits[cell]]
    taken = {cell: mask_of(digits[peer] for peer in shape.peers[cell]) for cell in bare}
    return follow(board, [(cell, 0, shape.every_digit ^ taken[cell]) for cell in bare])


def places(board: Board, digit: int) -> list[int]:
    """The empty cells that don't see the digit, and whose notes, if any, have it."""
    shape, digits, mask = board.shape, board.digits, mask_of([digit])
    seeing = {peer for cell in shape.cells if digits[cell] == digit for peer in shape.peers[cell]}
    return [
        cell
        for cell, notes in enumerate(board.pencilled)
        if not digits[cell] and cell not in seeing and (notes & mask or not notes)
    ]


def follow(board: Board, squares: Iterable[Square], *, tidy: bool = False) -> Board:
    """Give cells a digit or a set of notes, as one thing to undo."""
    return write(board, _filled_in(board, squares, tidy))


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
    edit = [square for square in squares if Content(*square) != board.at(square[0])]
    if not edit:
        return board
    changed, reverse = _apply(board, edit)
    return replace(changed, undos=(*board.undos, reverse)[-HISTORY:], redos=())


def lock(board: Board, cell: int, digit: int, *, tidy: bool = False) -> Board:
    """Write a digit for good: the cell leaves the history, so no undo reaches it."""
    changed, _reverse = _apply(board, _filled_in(board, [(cell, digit, 0)], tidy))
    return replace(
        changed,
        hinted=board.hinted | {cell},
        undos=_without(cell, board.undos),
        redos=_without(cell, board.redos),
    )


def _check_input(board: Board, cells: Sequence[int], digit: int, lowest: int) -> None:
    shape = board.shape
    if not cells or any(cell not in shape.cells for cell in cells):
        raise Refused(_("Pick a square on the board first."))
    if not lowest <= digit <= shape.size:
        raise Refused(_("Use a number from 1 to %(size)d.") % {"size": shape.size})


def _check(board: Board, cells: Sequence[int], digit: int, lowest: int = 1) -> None:
    _check_input(board, cells, digit, lowest)
    if not all(map(board.is_fixed, cells)):
        return
    if board.givens[cells[0]]:
        raise Refused(_("That square is part of the puzzle, so it can’t change."))
    raise Refused(_("That square came from a hint, so it is right and can’t change."))


def _filled_in(board: Board, squares: Iterable[Square], tidy: bool) -> list[Content]:
    """A cell keeps its colour, and notes go in its centre if the player keeps them there."""
    after: dict[int, Content] = {}
    for cell, digit, mask in squares:
        old = board.at(cell)
        notes, centre = (old.notes & mask, mask) if old.centre else (mask, 0)
        after[cell] = Content(cell, digit, notes, centre, old.colour)
    for placed in [square for square in after.values() if square.digit and tidy]:
        keep = ~mask_of([placed.digit])
        for peer in sorted(board.shape.peers[placed.cell]):
            old = after.get(peer) or board.at(peer)
            after[peer] = old._replace(notes=old.notes & keep, centre=old.centre & keep)
    return list(after.values())


def _apply(board: Board, edit: Sequence[Square]) -> tuple[Board, Edit]:
    """The board after an edit, and the edit that reverses it."""
    digits, notes, centres, colours = map(
        list, (board.digits, board.notes, board.centres, board.colours)
    )
    before = [board.at(square[0]) for square in edit]
    for square in edit:
        cell, *content = Content(*square)
        digits[cell], notes[cell], centres[cell], colours[cell] = content
    changed = replace(
        board,
        digits=tuple(digits),
        notes=tuple(notes),
        centres=tuple(centres),
        colours=tuple(colours),
    )
    return changed, tuple(old[:] if old.centre or old.colour else old[:3] for old in before)


def _without(cell: int, edits: tuple[Edit, ...]) -> tuple[Edit, ...]:
    return tuple(filter(None, (tuple(s for s in edit if s[0] != cell) for edit in edits)))
