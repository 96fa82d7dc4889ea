"""Drawing a grid or an explanation as SVG, 270 units square."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from sudoku.models import LEVEL_NAMES
from sudoku.rules.explanations import Explanation
from sudoku.rules.grid import CELLS, Grid, Mark, from_line
from sudoku.rules.levels import Level

SIDE = 30  # of a cell
NOTE_STEP = 9

register = template.Library()


@register.filter
def puzzle_path(givens: Grid | str) -> str:
    """A puzzle's link. It has zeros, because chat apps cut links at a run of dots."""
    return reverse("sudoku:puzzle", args=["".join(map(str, _grid(givens)))])


@register.filter
def level_name(level: str) -> str:
    return str(LEVEL_NAMES[Level(level)])


@register.inclusion_tag("sudoku/diagram.html")
def diagram(
    givens: Grid | str, digits: Grid | str = "", lesson: Explanation | None = None
) -> dict[str, Any]:
    """A picture of a grid. `digits` fills the cells that the givens leave empty."""
    fixed, full = _grid(givens), _grid(digits or givens)
    return {
        "givens": _numerals(Mark(c, fixed[c]) for c in CELLS if fixed[c]),
        "entries": _numerals(Mark(c, full[c]) for c in CELLS if full[c] and not fixed[c]),
        "lesson": lesson,
        "grid": full,
    }


@register.inclusion_tag("sudoku/reasoning.html")
def reasoning(lesson: Explanation, grid: Grid) -> dict[str, Any]:
    """The shapes of an explanation, to lie over a grid."""

    # A naked single's rivals share its cell, so there it is drawn as small as they are.
    alone = len(lesson.pattern) == 1 and lesson.pattern[0].cell not in dict(lesson.removes)
    return {
        "outline": _outline(lesson.area),
        "numbering": [(line + 1, line * SIDE + SIDE // 2) for line in range(9)],
        "reach": "".join(
            f"M{c % 9 * SIDE} {c // 9 * SIDE}h{SIDE}v{SIDE}h-{SIDE}z" for c in lesson.reach
        ),
        "rays": _lines(_blocks(lesson) if alone else lesson.links),
        "causes": [_centre(cell) for cell in lesson.causes],
        "answers": [(*_centre(cell), digit) for cell, digit in lesson.pattern if alone],
        "mistakes": [_centre(cell) for cell, _digit in lesson.removes if grid[cell]],
        "pattern": [] if alone else _notes(lesson.pattern, grid),
        "removes": _notes(lesson.removes, grid),
        "others": _notes(lesson.others, grid),
    }


def _grid(grid: Grid | str) -> Grid:
    return from_line(grid) if isinstance(grid, str) else grid


def _centre(cell: int) -> tuple[int, int]:
    return cell % 9 * SIDE + SIDE // 2, cell // 9 * SIDE + SIDE // 2


def _numerals(marks: Iterable[Mark]) -> SafeString:
    """Built here, as a worksheet has thousands and a template loop would be slow."""
    text = '<text x="{:d}" y="{:d}">{:d}</text>'
    return mark_safe("".join(text.format(*_centre(cell), digit) for cell, digit in marks))


def _notes(marks: Iterable[Mark], grid: Grid) -> list[tuple[int, int, int]]:
    """Where each mark goes in its cell, as on a phone's keypad."""
    return [
        (x + ((digit - 1) % 3 - 1) * NOTE_STEP, y + ((digit - 1) // 3 - 1) * NOTE_STEP, digit)
        for cell, digit in marks
        if not grid[cell]
        for x, y in [_centre(cell)]
    ]


def _blocks(lesson: Explanation) -> list[tuple[int, int]]:
    """Each blocking cell, with each cell that it blocks along its row or column."""
    return [
        (cause, cell)
        for cause in lesson.causes
        for cell, _digit in lesson.removes
        if cause // 9 == cell // 9 or cause % 9 == cell % 9
    ]


def _lines(pairs: Iterable[tuple[int, int]]) -> str:
    return "".join("M{} {}L{} {}".format(*_centre(start), *_centre(end)) for start, end in pairs)


def _outline(area: tuple[int, ...]) -> str:
    """A path along every edge that has the area on just one side."""
    edges: set[str] = set()
    for cell in area:
        x, y = cell % 9 * SIDE, cell // 9 * SIDE
        edges ^= {f"M{x} {y}h{SIDE}", f"M{x} {y + SIDE}h{SIDE}"}
        edges ^= {f"M{x} {y}v{SIDE}", f"M{x + SIDE} {y}v{SIDE}"}
    return "".join(sorted(edges))
