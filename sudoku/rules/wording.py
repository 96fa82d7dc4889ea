"""What each technique is called, and the sentences that argue a step."""

from collections.abc import Sequence

from puzzles.translation import gettext as _
from sudoku.rules.expert.terms import ExpertTechnique
from sudoku.rules.expert.wording import describe_expert, expert_argument
from sudoku.rules.grid import NINE, Grid, Shape
from sudoku.rules.naming import Names
from sudoku.rules.techniques import AnyTechnique, Step, Technique


def describe(technique: AnyTechnique) -> tuple[str, str]:
    """A technique's name, and its idea in a sentence that gives no answer away."""
    if isinstance(technique, ExpertTechnique):
        return describe_expert(technique)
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


def reason(step: Step, grid: Grid, symbols: Sequence[str] = ()) -> str:
    """The whole argument. It makes sense without the picture, so that it can be read aloud."""
    names = Names(step.shape, symbols)
    cells = list(dict.fromkeys(mark.cell for mark in step.pattern))
    facts = {
        "unit": names.units(step.units),
        "target": names.units(step.targets),
        "digits": names.digits(step.pattern),
        "squares": names.squares(step.pattern),
        "lost": names.digits(step.removes),
        "losers": names.squares(step.removes),
    }
    if step.technique in (Technique.XY_WING, ExpertTechnique.XYZ_WING):
        for name, cell in zip(("pivot", "one", "two"), cells, strict=True):
            facts[name] = names.cell(cell)
            kept = (m for m in step.pattern if m.cell == cell and m.digit != step.removes[0].digit)
            facts[f"{name}_digit"] = names.digits(kept)
    if step.places and step.shape is not NINE:
        return _simple_argument(step, grid) % facts
    if sentence := _argument(step, grid):
        return sentence % facts
    sentence, more = expert_argument(step, names)
    return sentence % (facts | more)


def describe_simply(step: Step, grid: Grid) -> tuple[str, str]:
    """A single's name and idea for the youngest, in words that fit numbers and pictures alike."""
    if _is_last_in_unit(step, grid):
        return _("One is missing"), _("Just one square is empty. What is missing?")
    if step.technique is Technique.HIDDEN_SINGLE:
        return _("Only one place"), _("Think of what is missing. Pick the square where it goes.")
    return _("Only one fits"), _("Find the square where only one thing fits.")


def _simple_argument(step: Step, grid: Grid) -> str:
    if _is_last_in_unit(step, grid):
        return _("Only %(digits)s is missing from %(unit)s. Put it in the empty square.")
    if step.technique is Technique.HIDDEN_SINGLE:
        return _("There is only one place for %(digits)s in %(unit)s. Put it in %(squares)s.")
    return _("Only %(digits)s fits in %(squares)s. Put it there.")


def _is_last_in_unit(step: Step, grid: Grid) -> bool:
    empty = sum(not grid[cell] for cell in step.shape.units[step.units[0]])
    return step.technique is Technique.HIDDEN_SINGLE and empty == 1


def _argument(step: Step, grid: Grid) -> str | None:
    match step.technique:
        case Technique.HIDDEN_SINGLE if _is_last_in_unit(step, grid):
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
        case Technique.NAKED_PAIR | Technique.NAKED_TRIPLE | ExpertTechnique.NAKED_QUAD:
            return _(
                "The squares at %(squares)s can hold only %(digits)s. That uses those numbers up "
                "for %(unit)s. So cross out %(lost)s in %(losers)s."
            )
        case Technique.HIDDEN_PAIR | Technique.HIDDEN_TRIPLE | ExpertTechnique.HIDDEN_QUAD:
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
    return None


def cell_name(cell: int, shape: Shape = NINE) -> str:
    return Names(shape).cell(cell)
