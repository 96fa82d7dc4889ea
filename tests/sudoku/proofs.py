"""Checks an explanation against the board that a player sees. It searches for no pattern.

A step is believed only if denying it leads to a contradiction among the few squares, rows,
columns and boxes that it points at. The two techniques that assume one solution may
end in a second solution instead. Nothing here is shared with the site's solver.
"""

from functools import cache
from itertools import combinations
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
    if step.technique == "bug-plus-one":
        _check_solutions_would_pair_up(step, digits, marks)
        return
    needs = _needs_within(set(step.pattern), digits, marks)
    for mark in step.removes:
        for way in _ways_to_meet(needs, [mark], size):
            can_swap = step.technique == "unique-rectangle" and _has_swap(way, size)
            assert can_swap, f"{mark} does not follow from {step}"
    check_chain(step, digits, marks)


def check_chain(step, digits, marks):
    """Each link must hold by itself, for the reason that it gives, and lead to the next."""
    size = isqrt(len(digits))
    for index, (start, end, is_strong, unit, cells) in enumerate(step.chain):
        assert is_strong == (index % 2 == 0)
        assert index == 0 or start == step.chain[index - 1].end
        home = set(cells) if unit is None else units_of(size)[unit]
        assert not home or {cell for cell, _ in start + end} <= home
        if is_strong:
            rest = {m for m in marks if m[0] in home} - {*start, *end}
            needs = [{m for m in rest if m[0] == cell} for cell in cells]
            needs = needs or [{m for m in rest if m[1] == start[0][1]}]
            assert not any(True for _ in _ways_to_meet(needs, [], size))
        else:
            assert all(conflict(size, one, two) for one in start for two in end)
    if step.chain:
        ends = step.chain[0].start + step.chain[-1].end
        assert step.chain[-1].is_strong
        assert all(conflict(size, mark, end) for mark in step.removes for end in ends)


def _check_solutions_would_pair_up(step, digits, marks):
    """Where every need has two marks, those that a solution leaves out are a second solution."""
    (cell,) = {cell for cell, _ in step.removes}
    (key,) = {m for m in marks if m[0] == cell} - set(step.removes)
    rest = marks - {key}
    assert all(len(need) == 2 for need in _needs_within(rest, digits, rest))


def _has_swap(way, size):
    """Whether four of these marks could trade their two digits, and no unit would notice."""
    for four in combinations(way, 4):
        if len(pair := {digit for _, digit in four}) == 2:
            held = [sorted(d for c, d in four if c in unit) for unit in units_of(size)]
            if all(digits in ([], sorted(pair)) for digits in held):
                return True
    return False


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


def _ways_to_meet(needs, chosen, size):
    """Each way to meet every need with marks that agree with each other and with those chosen."""
    unmet = [need for need in needs if not need.intersection(chosen)]
    left = [{m for m in need if not any(conflict(size, m, c) for c in chosen)} for need in unmet]
    if not left:
        yield chosen
    for mark in min(left, key=len, default=()):
        yield from _ways_to_meet(left, [*chosen, mark], size)
