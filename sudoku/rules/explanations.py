"""Putting a step into a child's words, and saying what to draw on the board."""

from collections.abc import Iterator
from dataclasses import dataclass

from puzzles.documents.files import read_text
from puzzles.paths import SEEDS
from puzzles.translation import gettext as _
from sudoku.rules.game import Game
from sudoku.rules.grid import (
    BOXES,
    CELLS,
    DIGITS,
    DIGITS_IN,
    PEERS,
    UNITS,
    Grid,
    Mark,
)
from sudoku.rules.options import Options, candidates
from sudoku.rules.reader import MAX_BYTES, read_puzzles
from sudoku.rules.steps import walk
from sudoku.rules.techniques import Step, Technique
from sudoku.rules.wording import cell_name, describe, listed, reason, unit_name


@dataclass(frozen=True)
class Explanation:
    """Three stages, each giving more away, and the picture that goes with them."""

    where: str
    name: str
    idea: str
    why: str
    area: tuple[int, ...]  # the cells to look at
    pattern: tuple[Mark, ...] = ()  # drawn in a ring
    removes: tuple[Mark, ...] = ()  # drawn crossed out
    others: tuple[Mark, ...] = ()  # the other marks of those cells
    causes: tuple[int, ...] = ()  # the filled cells that the argument leans on
    reach: tuple[int, ...] = ()  # the lines or box where a trapped number is crossed out
    links: tuple[tuple[int, int], ...] = ()  # cells of which the first decides the second


def explain_lesson(game: Game) -> Explanation | None:
    if isinstance(game.lesson, Mark):
        return _explain_mistake(game.lesson, game.board.digits)
    return explain_step(game.lesson, game.right_digits, game.options) if game.lesson else None


def explain_step(step: Step, grid: Grid, options: Options) -> Explanation:
    """`grid` and `options` are the board just before the step."""
    name, idea = describe(step.technique)
    causes, crossed, unexplained = _blockers(step, grid)
    why = reason(step, grid)
    if unexplained:
        why = _("%(reason)s (An earlier step did some of the crossing out.)") % {"reason": why}
    drawn = step.pattern + step.removes
    left = candidates(options)
    others = [Mark(c, d) for c in sorted({m.cell for m in drawn}) for d in DIGITS_IN[left[c]]]
    # Three units would point straight at a naked single, so it gives away only its box.
    units = step.units[-1:] if step.technique is Technique.NAKED_SINGLE else step.units
    return Explanation(
        where=_("Look at %(place)s.") % {"place": listed(map(unit_name, units))},
        name=name,
        idea=idea,
        why=why,
        area=_cells_of(units),
        pattern=step.pattern,
        removes=step.removes + crossed,
        others=() if step.places else tuple(mark for mark in others if mark not in drawn),
        causes=causes,
        reach=_cells_of(step.targets),
        links=_wings(step),
    )


def _cells_of(units: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(cell for cell in CELLS if any(cell in UNITS[unit] for unit in units))


def _wings(step: Step) -> tuple[tuple[int, int], ...]:
    if step.technique is not Technique.XY_WING:
        return ()
    pivot, *wings = dict.fromkeys(mark.cell for mark in step.pattern)
    return tuple((pivot, wing) for wing in wings)


def _explain_mistake(mistake: Mark, grid: Grid) -> Explanation:
    cell, digit = mistake
    box = next(unit for unit in BOXES if cell in UNITS[unit])
    twins = tuple(peer for peer in sorted(PEERS[cell]) if grid[peer] == digit)
    if twins:
        why = _("The %(digit)d in %(square)s is wrong: it clashes with another %(digit)d.")
    else:
        why = _("The %(digit)d in %(square)s is wrong. With it, the puzzle can't be finished.")
    return Explanation(
        where=_("One of your numbers is wrong. Look at %(place)s.") % {"place": unit_name(box)},
        name=_("Check your work"),
        idea=_("For each number that you wrote there, ask: could it have gone anywhere else?"),
        why=why % {"digit": digit, "square": cell_name(cell)},
        area=UNITS[box],
        removes=(mistake,),
        causes=twins,
    )


def _blockers(step: Step, grid: Grid) -> tuple[tuple[int, ...], tuple[Mark, ...], bool]:
    """For a single: the cells that block its rivals, the rivals, and whether any is unblocked."""
    if not step.places:
        return (), (), False
    cell, digit = step.places
    if step.technique is Technique.NAKED_SINGLE:
        rivals = [Mark(cell, other) for other in DIGITS if other != digit]
    else:
        rivals = [Mark(c, digit) for c in UNITS[step.units[0]] if c != cell and not grid[c]]
    causes: list[int] = []
    unexplained = False
    for rival in rivals:
        blockers = [peer for peer in sorted(PEERS[rival.cell]) if grid[peer] == rival.digit]
        unexplained |= not blockers
        if not set(blockers) & set(causes):
            causes += blockers[:1]
    return tuple(causes), tuple(rivals), unexplained


def examples() -> Iterator[tuple[Grid, Explanation]]:
    """For each technique, a position where it is the simplest next step."""
    for grid in read_puzzles(read_text(SEEDS / "sudoku" / "examples.txt", MAX_BYTES)):
        yield grid, explain_step(*next(walk(grid)))
