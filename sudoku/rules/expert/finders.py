"""The search that finds each expert technique."""

from collections.abc import Callable, Iterator
from functools import partial

from sudoku.rules.expert.chains import chains
from sudoku.rules.expert.patterns import colourings, finned_fish, xyz_wings
from sudoku.rules.expert.terms import ExpertTechnique as Expert
from sudoku.rules.expert.uniqueness import bugs, unique_rectangles
from sudoku.rules.techniques import Position, Step, fish, hidden_sets, naked_sets

Finder = Callable[[Position], Iterator[Step]]

_PATTERNS: dict[Expert, Finder] = {
    Expert.NAKED_QUAD: partial(naked_sets, Expert.NAKED_QUAD, 4),
    Expert.HIDDEN_QUAD: partial(hidden_sets, Expert.HIDDEN_QUAD, 4),
    Expert.SWORDFISH: partial(fish, Expert.SWORDFISH, 3),
    Expert.JELLYFISH: partial(fish, Expert.JELLYFISH, 4),
    Expert.XYZ_WING: xyz_wings,
    Expert.UNIQUE_RECTANGLE: unique_rectangles,
    Expert.BUG_PLUS_ONE: bugs,
    Expert.FINNED_FISH: finned_fish,
    Expert.COLOURING: colourings,
}
# All the others are forms of chain.
EXPERT_FINDERS = {name: _PATTERNS.get(name, partial(chains, name)) for name in Expert}
