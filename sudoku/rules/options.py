"""Everything that is still possible on a board, held in one integer.

A 9×9 Sudoku has 324 needs: each cell needs a digit, and each unit needs a place for each digit.
A need has ten bits: one for each of the nine marks that could meet it, and above them a flag
that stays set until it is met. So placing a digit is one AND, a few subtractions look at all
the needs at once, and a solved board is 0.

A worked example, on a 4×4 grid, where a need has a flag and four marks. The top row is 1 2 . .
and there is a 3 below its last cell. The first four needs are those of that row's cells:

>>> from sudoku.rules.grid import FOUR, from_line
>>> options = options_of(from_line("12.." "...3" "...." "...."))
>>> def top_row(options):
...     return [f"{options >> cell * 5 & 0b11111:05b}" for cell in range(4)]
>>> top_row(options)
['00000', '00000', '11000', '11000']

The first two are met. The others still have their flags, and each has only the bit for 4, as
the 3 is in their box. Placing the 4 in one meets its need, and takes the other's last mark:

>>> options = place(options, Mark(2, 4), FOUR)
>>> top_row(options)
['00000', '00000', '00000', '10000']

Taking 1 from 10000 borrows its flag, which no need that has a mark would do. That is how one
subtraction finds a dead end anywhere on the board:

>>> fill_singles(options, shape=FOUR) is None
True
"""

from functools import cache, reduce
from operator import and_, or_

from sudoku.rules.grid import NINE, Grid, Mark, Shape, shape_of

Options = int


class _Layout:
    """Where one shape's marks and flags lie in the integer."""

    def __init__(self, shape: Shape) -> None:
        size, needs = shape.size, range(4 * len(shape.cells))
        self.width = width = size + 1
        self.flags = sum(1 << need * width + size for need in needs)
        self.everything = (1 << len(needs) * width) - 1
        bits_of = {Mark(c, d): _bits(shape, c, d) for c in shape.cells for d in shape.digits}
        self.mark_at = {bit: mark for mark, bits in bits_of.items() for bit in bits}
        self.copies = {mark: sum(1 << bit for bit in bits) for mark, bits in bits_of.items()}
        # Meeting a need drops its flag and every mark that could have met it.
        meet = [
            reduce(or_, (self.copies[self.mark_at[first + i]] for i in range(size)))
            | 1 << first + size
            for first in (need * width for need in needs)
        ]
        self.keep = {
            mark: self.everything ^ reduce(or_, (meet[bit // width] for bit in bits))
            for mark, bits in bits_of.items()
        }
        self.keep_at = {bit: self.keep[mark] for bit, mark in self.mark_at.items()}
        self.keep_in = [
            [self.everything] + [self.keep[Mark(cell, digit)] for digit in shape.digits]
            for cell in shape.cells
        ]


def _bits(shape: Shape, cell: int, digit: int) -> list[int]:
    """Where a mark is kept: under the need of its cell, and of each of its three units."""
    width = shape.size + 1
    return [cell * width + digit - 1] + [
        (len(shape.cells) + unit * shape.size + digit - 1) * width + shape.units[unit].index(cell)
        for unit in shape.units_of[cell]
    ]


_layout = cache(_Layout)


def options_of(grid: Grid) -> Options:
    """The options of a grid that has no clashes."""
    layout = _layout(shape_of(grid))
    keeps = [keep[digit] for keep, digit in zip(layout.keep_in, grid, strict=True) if digit]
    return reduce(and_, keeps, layout.everything)


def place(options: Options, mark: Mark, shape: Shape = NINE) -> Options:
    return options & _layout(shape).keep[mark]


def rule_out(options: Options, *marks: Mark, shape: Shape = NINE) -> Options:
    copies = _layout(shape).copies
    for mark in marks:
        options ^= options & copies[mark]
    return options


def candidates(options: Options, shape: Shape = NINE) -> list[int]:
    """For each cell, the mask of digits that could go there. A filled cell has none."""
    width, every = shape.size + 1, shape.every_digit
    return [options >> cell * width & every for cell in shape.cells]


def places(options: Options, unit: int, shape: Shape = NINE) -> dict[int, int]:
    """For each digit, the mask of places in the unit where it could go."""
    size, width, every = shape.size, shape.size + 1, shape.every_digit
    needs = options >> (size + unit) * size * width & (1 << size * width) - 1
    return {digit: needs >> (digit - 1) * width & every for digit in shape.digits}


def fill_singles(
    options: Options, placed: list[Mark] | None = None, shape: Shape = NINE
) -> Options | None:
    """Meet every need that only one mark can meet, until none is left. None is a dead end."""
    layout, size = _layout(shape), shape.size
    every_flag, keep_at = layout.flags, layout.keep_at
    while True:
        flags = options & every_flag
        ones = flags >> size
        # Taking 1 from a need borrows its flag only when it has no marks.
        less = options - ones
        if less & every_flag != flags:
            return None
        # `options & less` drops each need's lowest mark, so a second borrow means it had one.
        lone = flags ^ ((options & less) - ones) & every_flag
        if not lone:
            return options
        singles = options & lone - (lone >> size)
        while singles:
            bit = singles.bit_length() - 1
            keep = keep_at[bit]
            options &= keep
            singles &= keep
            if placed is not None:
                placed.append(layout.mark_at[bit])


def narrowest_choice(options: Options, start: int = 0, shape: Shape = NINE) -> list[Mark]:
    """The marks of the unmet need that has fewest. Of several, the first from need `start` on."""
    layout = _layout(shape)
    flags, width = options & layout.flags, layout.width
    ones = flags >> shape.size
    rest = options
    while not (spent := flags ^ (rest - ones) & layout.flags):
        rest &= rest - ones
    spent = spent >> start * width << start * width or spent
    first = (spent & -spent).bit_length() - width
    mask = options >> first & shape.every_digit
    return [layout.mark_at[first + i] for i in range(shape.size) if mask >> i & 1]
