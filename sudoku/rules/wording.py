"""What each technique is called, and the sentences that argue a step."""

from collections.abc import Iterable

from puzzles.translation import gettext as _
from sudoku.rules.grid import BOXES, COLUMNS, ROWS, UNITS, Grid, Mark
from sudoku.rules.techniques import Step, Technique


def describe(technique: Technique) -> tuple[str, str]:
    """A technique's name, and its idea in a sentence that gives no answer away."""
    return {
        Technique.HIDDEN_SINGLE: (
            _("Hidden single"),
            _("One of the missing numbers has only one place to go."),
        ),
        Technique.NAKED_SINGLE: (
            _("Naked single"),
            _("One square has only one number left that fits."),
        ),
        Technique.LOCKED_CANDIDATES: (
            _("Locked candidates"),
            _("A number is trapped where a box and a line cross."),
        ),
        Technique.NAKED_PAIR: (
            _("Naked pair"),
            _("Two squares can hold only the same two numbers."),
        ),
        Technique.HIDDEN_PAIR: (
            _("Hidden pair"),
            _("Two numbers fit only in the same two squares."),
        ),
        Technique.NAKED_TRIPLE: (
            _("Naked triple"),
            _("Three squares have only three numbers to share."),
        ),
        Technique.HIDDEN_TRIPLE: (
            _("Hidden triple"),
            _("Three numbers fit only in the same three squares."),
        ),
        Technique.X_WING: (
            _("X-wing"),
            _("A number has just two places in each of two lines, and they make a rectangle."),
        ),
        Technique.XY_WING: (
            _("XY-wing"),
            _("Three squares have two choices each, and a number loses whichever you pick."),
        ),
    }[technique]


def reason(step: Step, grid: Grid) -> str:
    """The whole argument. It makes sense without the picture, so that it can be read aloud."""
    cells = list(dict.fromkeys(mark.cell for mark in step.pattern))
    facts = {
        "unit": listed(map(unit_name, step.units)),
        "target": listed(map(unit_name, step.targets)),
        "digits": _digits(step.pattern),
        "squares": _squares(step.pattern),
        "lost": _digits(step.removes),
        "losers": _squares(step.removes),
    }
    if step.technique is Technique.XY_WING:
        for name, cell in zip(("pivot", "one", "two"), cells, strict=True):
            facts[name] = cell_name(cell)
            kept = (m for m in step.pattern if m.cell == cell and m.digit != step.removes[0].digit)
            facts[f"{name}_digit"] = _digits(kept)
    return _argument(step, grid) % facts


def _argument(step: Step, grid: Grid) -> str:
    match step.technique:
        case Technique.HIDDEN_SINGLE if sum(not grid[c] for c in UNITS[step.units[0]]) == 1:
            return _(
                "Only one square is empty in %(unit)s, and only %(digits)s is missing. "
                "So %(digits)s goes in %(squares)s."
            )
        case Technique.HIDDEN_SINGLE:
            return _(
                "There must be one %(digits)s in %(unit)s. It is blocked from every empty square "
                "there but one. So %(digits)s goes in %(squares)s."
            )
        case Technique.NAKED_SINGLE:
            return _(
                "Try each number in %(squares)s. Its row, column and box block all of them but "
                "one. So %(digits)s goes there."
            )
        case Technique.LOCKED_CANDIDATES:
            return _(
                "In %(unit)s, every place for %(digits)s is also in %(target)s. That uses up the "
                "%(digits)s of %(target)s. So cross out %(lost)s in %(losers)s."
            )
        case Technique.NAKED_PAIR | Technique.NAKED_TRIPLE:
            return _(
                "The squares at %(squares)s can hold only %(digits)s. That uses those numbers up "
                "for %(unit)s. So cross out %(lost)s in %(losers)s."
            )
        case Technique.HIDDEN_PAIR | Technique.HIDDEN_TRIPLE:
            return _(
                "The only places for %(digits)s in %(unit)s are at %(squares)s. That leaves no "
                "room there for anything else. So cross out %(lost)s in those squares."
            )
        case Technique.X_WING:
            return _(
                "In %(unit)s, %(digits)s fits only in %(target)s. Whichever way round they go, "
                "both of those get their %(digits)s. So cross out %(lost)s in %(losers)s."
            )
        case Technique.XY_WING:
            return _(
                "The square at %(pivot)s has two choices. If it is %(one_digit)s, then %(one)s is "
                "%(lost)s. If it is %(two_digit)s, then %(two)s is %(lost)s. Either way, you can "
                "cross out %(lost)s in %(losers)s."
            )


def unit_name(unit: int) -> str:
    if unit in ROWS:
        return _("row %(number)d") % {"number": ROWS.index(unit) + 1}
    if unit in COLUMNS:
        return _("column %(number)d") % {"number": COLUMNS.index(unit) + 1}
    return (
        _("the top left box"),
        _("the top middle box"),
        _("the top right box"),
        _("the middle left box"),
        _("the centre box"),
        _("the middle right box"),
        _("the bottom left box"),
        _("the bottom middle box"),
        _("the bottom right box"),
    )[BOXES.index(unit)]


def cell_name(cell: int) -> str:
    return _("row %(row)d, column %(column)d") % {"row": cell // 9 + 1, "column": cell % 9 + 1}


def listed(things: Iterable[object]) -> str:
    *others, last = list(map(str, things)) or [""]
    if not others:
        return last
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last}


def _digits(marks: Iterable[Mark]) -> str:
    return listed(sorted({mark.digit for mark in marks}))


def _squares(marks: Iterable[Mark]) -> str:
    """Name some cells as briefly as their places allow."""
    cells = sorted({mark.cell for mark in marks})
    rows, columns = sorted({c // 9 + 1 for c in cells}), sorted({c % 9 + 1 for c in cells})
    lines = {"rows": listed(rows), "columns": listed(columns)}
    if len(rows) == 1 < len(columns):
        return _("row %(rows)s, columns %(columns)s") % lines
    if len(columns) == 1 < len(rows):
        return _("column %(columns)s, rows %(rows)s") % lines
    return "; ".join(map(cell_name, cells))
