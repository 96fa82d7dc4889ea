"""Patterns that would give a puzzle two solutions. They hold only for one that has just one."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from sudoku.rules.expert.terms import ExpertTechnique
from sudoku.rules.grid import DIGITS_IN, Mark, Shape
from sudoku.rules.techniques import Position, Step


def unique_rectangles(position: Position) -> Iterator[Step]:
    """Four corners in two boxes can't all end up as the same two digits, which could swap."""
    shape, masks = position.shape, position.candidates
    for corners in _rectangles(shape):
        shared = masks[corners[0]] & masks[corners[1]] & masks[corners[2]] & masks[corners[3]]
        roof = [cell for cell in corners if masks[cell] != shared]
        if shared.bit_count() != 2 or len(roof) not in (1, 2):
            continue
        pattern = position.marks(corners)
        extras = tuple(mark for mark in pattern if mark.digit not in DIGITS_IN[shared])
        for removes, targets in _escapes(position, roof, DIGITS_IN[shared], extras):
            if removes:
                boxes = tuple(sorted({shape.units_of[cell][-1] for cell in corners}))
                technique = ExpertTechnique.UNIQUE_RECTANGLE
                yield position.step(technique, boxes, pattern, removes, targets, extras=extras)


def _escapes(
    position: Position, roof: list[int], pair: tuple[int, ...], extras: tuple[Mark, ...]
) -> Iterator[tuple[tuple[Mark, ...], tuple[int, ...]]]:
    """What must go, and the unit that says so if one does. `roof` has the corners with extras."""
    if len(roof) == 1:
        yield position.marks(roof, pair), ()
        return
    if len(spare := {mark.digit for mark in extras}) == 1:
        yield position.marks(position.seeing(roof), spare), ()
    for unit in position.shape.shared_units(roof):
        for held, other in (pair, pair[::-1]):
            if position.places[unit][held].bit_count() == 2:
                yield position.marks(roof, [other]), (unit,)


@cache
def _rectangles(shape: Shape) -> list[tuple[int, ...]]:
    pairs = list(combinations(range(shape.size), 2))
    every = (tuple(r * shape.size + c for r in rs for c in cs) for rs in pairs for cs in pairs)
    return [cells for cells in every if len({shape.units_of[c][-1] for c in cells}) == 2]


def bugs(position: Position) -> Iterator[Step]:
    """But for one mark, every need would have two marks, and so solutions would come in pairs."""
    shape = position.shape
    odd = [cell for cell, mask in enumerate(position.candidates) if mask.bit_count() not in (0, 2)]
    if len(odd) != 1 or len(marks := position.marks(odd)) != 3:
        return
    units = shape.units_of[odd[0]]
    for key in marks:
        if all(
            mask.bit_count() - (unit in units and digit == key.digit) in (0, 2)
            for unit, places in enumerate(position.places)
            for digit, mask in places.items()
        ):
            removes = tuple(mark for mark in marks if mark != key)
            whole = position.marks(shape.cells)
            technique = ExpertTechnique.BUG_PLUS_ONE
            yield position.step(technique, units[-1:], whole, removes, extras=(key,))
