"""Everything that is still possible on a board, held in one integer.

A Sudoku has 324 needs: each cell needs a digit, and each unit needs a place for each digit.
A need has ten bits: one for each of the nine marks that could meet it, and above them a flag
that stays set until it is met. So placing a digit is one AND, a few subtractions look at all
the needs at once, and a solved board is 0.
"""

from functools import reduce
from operator import and_, or_

from sudoku.rules.grid import CELLS, DIGITS, UNITS, UNITS_OF, Grid, Mark

Options = int

_NEEDS = range(324)
_WIDTH = 10
_NINE = 0b111111111
_FLAGS = sum(1 << need * _WIDTH + 9 for need in _NEEDS)
EVERYTHING: Options = (1 << len(_NEEDS) * _WIDTH) - 1


def _bits(cell: int, digit: int) -> list[int]:
    """Where a mark is kept: under the need of its cell, and of each of its three units."""
    return [cell * _WIDTH + digit - 1] + [
        (81 + unit * 9 + digit - 1) * _WIDTH + UNITS[unit].index(cell) for unit in UNITS_OF[cell]
    ]


_BITS = {Mark(cell, digit): _bits(cell, digit) for cell in CELLS for digit in DIGITS}
_MARK_AT = {bit: mark for mark, bits in _BITS.items() for bit in bits}
_COPIES = {mark: sum(1 << bit for bit in bits) for mark, bits in _BITS.items()}
# Meeting a need drops its flag and every mark that could have met it.
_MEET = [
    reduce(or_, (_COPIES[_MARK_AT[need * _WIDTH + i]] for i in range(9)), 1 << need * _WIDTH + 9)
    for need in _NEEDS
]
_KEEP = {
    mark: EVERYTHING ^ reduce(or_, (_MEET[bit // _WIDTH] for bit in bits))
    for mark, bits in _BITS.items()
}
_KEEP_AT = {bit: _KEEP[mark] for bit, mark in _MARK_AT.items()}
_KEEP_IN = [[EVERYTHING] + [_KEEP[Mark(cell, digit)] for digit in DIGITS] for cell in CELLS]


def options_of(grid: Grid) -> Options:
    """The options of a grid that has no clashes."""
    keeps = [keep[digit] for keep, digit in zip(_KEEP_IN, grid, strict=True) if digit]
    return reduce(and_, keeps, EVERYTHING)


def place(options: Options, mark: Mark) -> Options:
    return options & _KEEP[mark]


def rule_out(options: Options, *marks: Mark) -> Options:
    for mark in marks:
        options ^= options & _COPIES[mark]
    return options


def candidates(options: Options) -> list[int]:
    """For each cell, the mask of digits that could go there. A filled cell has none."""
    return [options >> cell * _WIDTH & _NINE for cell in CELLS]


def places(options: Options, unit: int) -> dict[int, int]:
    """For each digit, the mask of places in the unit where it could go."""
    needs = options >> (81 + unit * 9) * _WIDTH & (1 << 9 * _WIDTH) - 1
    return {digit: needs >> (digit - 1) * _WIDTH & _NINE for digit in DIGITS}


def fill_singles(options: Options, placed: list[Mark] | None = None) -> Options | None:
    """Meet every need that only one mark can meet, until none is left. None is a dead end."""
    while True:
        flags = options & _FLAGS
        ones = flags >> 9
        # Taking 1 from a need borrows its flag only when it has no marks.
        less = options - ones
        if less & _FLAGS != flags:
            return None
        lone = flags ^ ((options & less) - ones) & _FLAGS
        if not lone:
            return options
        singles = options & lone - (lone >> 9)
        while singles:
            bit = singles.bit_length() - 1
            keep = _KEEP_AT[bit]
            options &= keep
            singles &= keep
            if placed is not None:
                placed.append(_MARK_AT[bit])


def narrowest_choice(options: Options, start: int = 0) -> list[Mark]:
    """The marks of the unmet need that has fewest. Of several, the first from need `start` on."""
    flags = options & _FLAGS
    ones = flags >> 9
    rest = options
    while not (spent := flags ^ (rest - ones) & _FLAGS):
        rest &= rest - ones
    spent = spent >> start * _WIDTH << start * _WIDTH or spent
    first = (spent & -spent).bit_length() - _WIDTH
    mask = options >> first & _NINE
    return [_MARK_AT[first + i] for i in range(9) if mask >> i & 1]
