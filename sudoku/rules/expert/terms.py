"""The expert techniques, and the links that chains are made of."""

from enum import StrEnum
from typing import NamedTuple

from sudoku.rules.grid import Mark


class ExpertTechnique(StrEnum):
    """In the order in which they are tried."""

    NAKED_QUAD = "naked-quad"
    HIDDEN_QUAD = "hidden-quad"
    SWORDFISH = "swordfish"
    JELLYFISH = "jellyfish"
    SKYSCRAPER = "skyscraper"
    TWO_STRING_KITE = "two-string-kite"
    EMPTY_RECTANGLE = "empty-rectangle"
    XYZ_WING = "xyz-wing"
    UNIQUE_RECTANGLE = "unique-rectangle"
    BUG_PLUS_ONE = "bug-plus-one"
    W_WING = "w-wing"
    FINNED_FISH = "finned-fish"
    COLOURING = "colouring"
    X_CHAIN = "x-chain"
    XY_CHAIN = "xy-chain"
    ALTERNATING_CHAIN = "alternating-chain"
    GROUPED_CHAIN = "grouped-chain"
    ALMOST_LOCKED_SETS = "almost-locked-sets"


class Link(NamedTuple):
    """Strong: if `start` is off, `end` is on. Weak: if `start` is on, `end` is off."""

    start: tuple[Mark, ...]
    end: tuple[Mark, ...]
    is_strong: bool
    # What makes it so: a unit, or else some cells. A strong link's N cells have N + 1 digits.
    unit: int | None = None
    cells: tuple[int, ...] = ()
