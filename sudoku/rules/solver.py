"""Finding solutions by search."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from sudoku.rules.grid import NINE, Grid, Mark, Shape, clashes, shape_of, with_marks
from sudoku.rules.options import Options, fill_singles, narrowest_choice, options_of, place

# The guesses allowed to each attempt. A sparse grid can trap one line of search for minutes
# and fall to the next at once, so a stuck attempt starts again from another need.
BUDGET = (100,) * 12 + (500,) * 6 + (5000,)


class _Stuck(Exception):
    pass


def solutions(givens: Grid, budget: tuple[int, ...] = BUDGET) -> list[Grid]:
    """No solution, the only one, or two of several."""
    if clashes(givens):
        return []
    needs = 4 * len(givens)
    for attempt, guesses in enumerate(budget):
        try:
            return list(islice(_search(givens, guesses, start=attempt * 125 % needs), 2))
        except _Stuck:
            continue
    raise Refused(_("This puzzle takes too long to check. Add a few more numbers."))


def only_solution(givens: Grid) -> Grid:
    """The solution of a puzzle that is fit to play."""
    if all(givens):
        raise Refused(_("This grid is already full, so there is nothing to solve."))
    if clashing := clashes(givens):
        row, column = divmod(clashing[0], shape_of(givens).size)
        raise Refused(
            _(
                "This puzzle has no solution: the %(digit)d in row %(row)d, column %(column)d "
                "clashes with another %(digit)d."
            )
            % {"digit": givens[clashing[0]], "row": row + 1, "column": column + 1}
        )
    found = solutions(givens)
    if not found:
        raise Refused(_("This puzzle has no solution. Check for a number in the wrong place."))
    if len(found) > 1:
        raise Refused(_("This puzzle has several solutions. Check for a missing number."))
    return found[0]


def random_solution(rng: Random, shape: Shape = NINE) -> Grid:
    """A full grid, made by random choices. The rare dead end starts again."""
    while True:
        marks: list[Mark] = []
        options: Options | None = options_of(shape.empty)
        while options:
            marks.append(rng.choice(narrowest_choice(options, 0, shape)))
            options = fill_singles(place(options, marks[-1], shape), marks, shape)
        if options is not None:
            return with_marks(shape.empty, marks)


def _search(givens: Grid, guesses: int, start: int) -> Iterator[Grid]:
    shape = shape_of(givens)
    stack: list[tuple[Options, list[Mark]]] = [(options_of(givens), [])]
    while stack:
        if (guesses := guesses - 1) < 0:
            raise _Stuck
        before, marks = stack.pop()
        options = fill_singles(before, marks, shape)
        if options == 0:
            yield with_marks(givens, marks)
        elif options:
            choice = narrowest_choice(options, start, shape)
            stack += [(place(options, mark, shape), [*marks, mark]) for mark in choice]
