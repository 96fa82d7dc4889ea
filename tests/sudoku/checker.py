"""A slow, plain solver that shares no code with the site's, to check what is dealt."""

from functools import cache
from itertools import combinations, permutations
from math import isqrt

from tests.sudoku.proofs import units_of

UNITS = units_of(9)
CROSSINGS = [(one, two) for one, two in permutations(UNITS, 2) if len(one & two) == 3]


@cache
def peers(size, cell):
    return set().union(*(unit for unit in units_of(size) if cell in unit)) - {cell}


def singles(could):
    size = isqrt(len(could))
    for cell, digits in enumerate(could):
        if len(digits) == 1:
            for other in peers(size, cell):
                could[other] -= digits
    for unit in units_of(size):
        for digit in range(1, size + 1):
            if len(homes := [cell for cell in unit if digit in could[cell]]) == 1:
                could[homes[0]] &= {digit}


def locked_candidates(could):
    for one, two in CROSSINGS:
        elsewhere = set().union(*(could[cell] for cell in one - two))
        for cell in two - one:
            could[cell] &= elsewhere


def pairs(could):
    for unit in UNITS:
        for a, b in combinations(unit, 2):
            rest = unit - {a, b}
            if len(both := could[a] | could[b]) == 2:
                for cell in rest:
                    could[cell] -= both
            if len(only_here := both.difference(*(could[cell] for cell in rest))) == 2:
                could[a] &= only_here
                could[b] &= only_here


def solved_by(givens, *techniques):
    """Whether sound deductions alone reach a valid grid, which proves it is the only solution."""
    could = [{digit} if digit else set(range(1, 10)) for digit in givens]
    size = None
    while size != (size := sum(map(len, could))):
        for technique in techniques:
            technique(could)
    return size == 81 and all(len(set().union(*(could[c] for c in u))) == 9 for u in UNITS)


def count_solutions(givens):
    """Of a grid of any size."""
    size = isqrt(len(givens))
    return _count([{digit} if digit else set(range(1, size + 1)) for digit in givens])


def _count(could):
    size = None
    while size != (size := sum(map(len, could))):
        singles(could)
    if not all(could):
        return 0
    if size == len(could):
        return 1
    cell = min((c for c, ds in enumerate(could) if len(ds) > 1), key=lambda c: len(could[c]))
    return sum(
        _count([{digit} if c == cell else set(digits) for c, digits in enumerate(could)])
        for digit in could[cell]
    )
