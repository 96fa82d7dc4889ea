"""Checks an explanation against the board that a player sees. It knows no technique.

A step is believed only if denying it leads to a contradiction among the few squares, rows,
columns and boxes that it points at. Nothing here is shared with the site's solver.
"""

from functools import cache
from math import isqrt

BOX = {4: (2, 2), 6: (2, 3), 9: (3, 3)}


@cache
def units_of(size):
    """Rows, then columns, then boxes, as sets of cells."""
    tall, wide = BOX[size]
    lines = range(size)
    return (
        [{r * size + c for c in lines} for r in lines]
        + [{r * size + c for r in lines} for c in lines]
        + [
            {(top + r) * size + left + c for r in range(tall) for c in range(wide)}
            for top in lines[::tall]
            for left in lines[::wide]
        ]
    )


@cache
def sees(size, one, two):
    return one != two and any(one in unit and two in unit for unit in units_of(size))


def conflict(size, one, two):
    """Whether two marks can't both be true."""
    if one[0] == two[0]:
        return one[1] != two[1]
    return one[1] == two[1] and sees(size, one[0], two[0])


def visible_marks(digits, notes):
    """What could go where. Two or more notes in a square cross out the rest, and one doesn't."""
    size = isqrt(len(digits))
    marks = set()
    for cell in (cell for cell, digit in enumerate(digits) if not digit):
        taken = {digit for other, digit in enumerate(digits) if sees(size, cell, other)}
        written = {digit for digit in range(1, size + 1) if notes[cell] >> digit - 1 & 1}
        shown = written if len(written) > 1 else set(range(1, size + 1))
        marks |= {(cell, digit) for digit in shown - taken}
    return marks


def check_advice(digits, notes, solution, advice):
    """Fail unless the advice is true, follows from what is on show, and changes the board."""
    wrong = [(c, d) for c, d in enumerate(digits) if d and d != solution[c]]
    assert all(digit in (0, solution[cell]) for cell, digit, _ in advice.edit)
    assert any((digits[cell], notes[cell]) != (digit, mask) for cell, digit, mask in advice.edit)
    if wrong:
        assert advice.lesson in wrong, "a wrong entry comes first"
        return
    step = advice.lesson
    assert all(solution[cell] != digit for cell, digit in step.removes)
    unblocked = visible_marks(digits, [0] * len(digits))
    assert {*step.pattern, *step.removes} <= unblocked, "it draws a mark that a digit blocks"
    # Notes may lack what is true, so what the step itself draws counts as on show.
    marks = visible_marks(digits, notes) | {*step.pattern, *step.removes}
    check_step(step, digits, marks | (unblocked & set(enumerate(solution))))
    for cell, digit, _ in advice.edit:
        if digit and step.removes:
            assert {d for c, d in marks - set(step.removes) if c == cell} <= {digit}


def check_step(step, digits, marks):
    """Fail unless the step follows from these marks being all that is possible."""
    size = isqrt(len(digits))
    if not step.removes:
        ((cell, digit),) = step.pattern
        named = [units_of(size)[unit] for unit in step.units]
        rivals = [{m for m in marks if m[1] == digit and m[0] in unit} for unit in named]
        assert {(cell, digit)} in [*rivals, {m for m in marks if m[0] == cell}]
        return
    needs = _needs_within(set(step.pattern), digits, marks)
    for mark in step.removes:
        assert not _can_meet(needs, [mark], size), f"{mark} does not follow from {step}"


def _needs_within(pattern, digits, marks):
    """Each square, and each digit of a unit, that only marks of the pattern can satisfy."""
    size = isqrt(len(digits))
    needs = [{m for m in marks if m[0] == cell} for cell in {cell for cell, _ in pattern}]
    needs += [
        {m for m in marks if m[1] == digit and m[0] in unit}
        for unit in units_of(size)
        for digit in {digit for _, digit in pattern}
    ]
    return [need for need in needs if need and need <= pattern]


def _can_meet(needs, chosen, size):
    """Whether every need can be met by marks that agree with each other and with those chosen."""
    unmet = [need for need in needs if not need.intersection(chosen)]
    left = [{m for m in need if not any(conflict(size, m, c) for c in chosen)} for need in unmet]
    return not left or any(_can_meet(left, [*chosen, mark], size) for mark in min(left, key=len))
