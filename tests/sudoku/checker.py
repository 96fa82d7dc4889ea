"""A slow, plain solver that shares no code with the site's, to check what is dealt."""

from itertools import combinations, permutations

ROWS = [{r * 9 + c for c in range(9)} for r in range(9)]
COLUMNS = [{r * 9 + c for r in range(9)} for c in range(9)]
BOXES = [
    {(top + r) * 9 + left + c for r in range(3) for c in range(3)}
    for top in (0, 3, 6)
    for left in (0, 3, 6)
]
UNITS = ROWS + COLUMNS + BOXES
SEES = [set().union(*(unit for unit in UNITS if cell in unit)) - {cell} for cell in range(81)]
CROSSINGS = [(one, two) for one, two in permutations(UNITS, 2) if len(one & two) == 3]


def singles(could):
    for cell, digits in enumerate(could):
        if len(digits) == 1:
            for other in SEES[cell]:
                could[other] -= digits
    for unit in UNITS:
        for digit in range(1, 10):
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
    return _count([{digit} if digit else set(range(1, 10)) for digit in givens])


def _count(could):
    size = None
    while size != (size := sum(map(len, could))):
        singles(could)
    if not all(could):
        return 0
    if size == 81:
        return 1
    cell = min((c for c in range(81) if len(could[c]) > 1), key=lambda c: len(could[c]))
    return sum(
        _count([{digit} if c == cell else set(could[c]) for c in range(81)])
        for digit in could[cell]
    )
