"""Tags that draw a grid or an explanation as SVG."""

from collections.abc import Iterable, Sequence
from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from sudoku.drawing import SIDE, Canvas, Point
from sudoku.models import LEVEL_NAMES
from sudoku.rules.explanations import Explanation
from sudoku.rules.grid import Grid, Mark, Shape, from_line, shape_of
from sudoku.rules.levels import Level

register = template.Library()


@register.filter
def puzzle_path(givens: Grid | str) -> str:
    """A puzzle's link. It has zeros, because chat apps cut links at a run of dots."""
    route = "sudoku:puzzle" if len(givens) == 81 else "sudoku:small-puzzle"
    return reverse(route, args=["".join(map(str, _grid(givens)))])


@register.filter
def level_name(level: str) -> str:
    return str(LEVEL_NAMES[Level(level)])


@register.inclusion_tag("sudoku/diagram.html")
def diagram(
    givens: Grid | str,
    digits: Grid | str = "",
    lesson: Explanation | None = None,
    symbols: Sequence[str] = (),
    notes: Iterable[Mark] = (),
) -> dict[str, Any]:
    """A picture of a grid. `digits` fills the cells that the givens leave empty."""
    fixed, full = _grid(givens), _grid(digits or givens)
    canvas = Canvas(shape := shape_of(fixed), symbols)
    margin = 12 if lesson else 2  # An explanation numbers the rows and columns.
    drawn = {*lesson.pattern, *lesson.extras, *lesson.removes, *lesson.others} if lesson else set()
    filled = [(canvas.centre(cell), digit, fixed[cell]) for cell, digit in enumerate(full) if digit]
    return {
        "view_box": " ".join(map(str, [-margin] * 2 + [canvas.width + margin + 2] * 2)),
        "width": canvas.width,
        "thin": canvas.rules(1, 1),
        "thick": canvas.rules(shape.box_rows, shape.box_columns),
        "givens": _numerals(canvas, ((at, digit) for at, digit, given in filled if given)),
        "entries": _numerals(canvas, ((at, digit) for at, digit, given in filled if not given)),
        "notes": _numerals(canvas, ((canvas.note(m), m.digit) for m in notes if m not in drawn)),
        "lesson": lesson,
        "grid": full,
        "symbols": symbols,
    }


@register.inclusion_tag("sudoku/reasoning.html")
def reasoning(lesson: Explanation, grid: Grid, symbols: Sequence[str] = ()) -> dict[str, Any]:
    """The shapes of an explanation, to lie over a grid."""
    canvas = Canvas(shape_of(grid), symbols)

    def notes(marks: Iterable[Mark]) -> list[tuple[int, int, str]]:
        return [(*canvas.note(m), canvas.symbol(m.digit)) for m in marks if not grid[m.cell]]

    # A naked single's rivals share its cell, so there it is drawn as small as they are.
    alone = len(lesson.pattern) == 1 and lesson.pattern[0].cell not in dict(lesson.removes)
    return {
        "outline": canvas.outline(lesson.area),
        "numbering": [(line, line * SIDE - SIDE // 2) for line in canvas.shape.digits],
        "reach": canvas.shading(lesson.reach),
        "rays": canvas.rays(_blocks(lesson, canvas.shape) if alone else lesson.links),
        "arrows": [canvas.arrow(link) for link in lesson.arrows],
        "causes": [canvas.centre(cell) for cell in lesson.causes],
        "answers": [(*canvas.centre(c), canvas.symbol(d)) for c, d in lesson.pattern if alone],
        "mistakes": [canvas.centre(cell) for cell, _digit in lesson.removes if grid[cell]],
        "pattern": [] if alone else notes(lesson.pattern),
        "extras": notes(lesson.extras),
        "removes": notes(lesson.removes),
        "others": notes(lesson.others),
    }


def _grid(grid: Grid | str) -> Grid:
    return from_line(grid) if isinstance(grid, str) else grid


def _numerals(canvas: Canvas, digits: Iterable[tuple[Point, int]]) -> SafeString:
    """Built here, as a worksheet has thousands and a template loop would be slow."""
    symbols = [escape(canvas.symbol(digit)) for digit in canvas.shape.digits]
    text = '<text x="{:d}" y="{:d}">{}</text>'
    return mark_safe("".join(text.format(*at, symbols[digit - 1]) for at, digit in digits))


def _blocks(lesson: Explanation, shape: Shape) -> list[tuple[int, int]]:
    """Each blocking cell, with each cell that it blocks along its row or column."""
    return [
        (cause, cell)
        for cause in lesson.causes
        for cell, _digit in lesson.removes
        if any(unit not in shape.boxes for unit in shape.shared_units([cause, cell]))
    ]
