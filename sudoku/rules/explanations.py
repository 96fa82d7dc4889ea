"""Putting a step into a child's words, and saying what to draw on the board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from puzzles.documents.files import read_text
from puzzles.paths import SEEDS
from puzzles.translation import gettext as _
from sudoku.rules.expert.terms import ExpertTechnique, Link
from sudoku.rules.expert.wording import link_sentences
from sudoku.rules.grid import DIGITS_IN, NINE, Grid, Mark, Shape, shape_of
from sudoku.rules.lessons import Advice, last_marks
from sudoku.rules.naming import Names
from sudoku.rules.options import Options, candidates, options_of
from sudoku.rules.reader import MAX_BYTES, read_puzzles
from sudoku.rules.steps import walk
from sudoku.rules.techniques import Step, Technique
from sudoku.rules.wording import describe, describe_simply, reason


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
    uses_notes: bool = False  # whether it may lean on crossing out that only the notes show
    extras: tuple[Mark, ...] = ()  # drawn in a square: the pattern's other side
    arrows: tuple[Link, ...] = ()  # a chain's links, in order
    chain: tuple[str, ...] = ()  # a sentence for each, which leads up to `why`
    symbols: Sequence[str] = ()  # what stands for each digit, on a board of pictures


def explain_advice(advice: Advice, symbols: Sequence[str] = ()) -> Explanation:
    """For a player at the board. `symbols` name its pictures, if it has them."""
    step, grid, options = advice.lesson, advice.grid, advice.options
    names = Names(shape_of(grid), symbols)
    if isinstance(step, Mark):
        return explain_mistake(step, grid, names)
    told = _explain(step, grid, options, names)
    sentences = [told.why]
    if told.uses_notes and step.places:
        sentences.append(_("(Your notes show some of the crossing out.)"))
    for cell, digit in last_marks(step, options):
        facts = {"digit": names.digit(digit), "square": names.cell(cell)}
        sentences.append(_("That leaves only %(digit)s for %(square)s.") % facts)
    return replace(told, why=" ".join(sentences))


def explain_step(step: Step, grid: Grid, options: Options) -> Explanation:
    """For a list of steps. `grid` and `options` are the board just before this one."""
    told = _explain(step, grid, options, Names(step.shape))
    if told.uses_notes and step.places:
        why = _("%(reason)s (An earlier step did some of the crossing out.)") % {"reason": told.why}
        return replace(told, why=why)
    return told


def _explain(step: Step, grid: Grid, options: Options, names: Names) -> Explanation:
    is_simple = step.places and step.shape is not NINE
    name, idea = describe_simply(step, grid) if is_simple else describe(step.technique)
    causes, crossed, unexplained = _blockers(step, grid)
    ringed, squared = _sides(step)
    drawn = ringed + squared + step.removes
    left = candidates(options, step.shape)
    others = [
        Mark(c, d)
        for c in sorted({m.cell for m in step.pattern + step.removes})
        for d in DIGITS_IN[left[c]]
    ]
    # Three units would point straight at a naked single, so it gives away only its box.
    units = step.units[-1:] if step.technique is Technique.NAKED_SINGLE else step.units
    return Explanation(
        where=_("Look at %(place)s.") % {"place": names.units(units)},
        name=name,
        idea=idea,
        why=reason(step, grid, names.symbols),
        area=_cells_of(units, step.shape),
        pattern=ringed,
        removes=step.removes + crossed,
        others=() if step.places else tuple(mark for mark in others if mark not in drawn),
        causes=causes,
        reach=_cells_of(step.targets, step.shape),
        links=_wings(step),
        uses_notes=unexplained if step.places else options != options_of(grid),
        extras=squared,
        arrows=step.chain,
        chain=link_sentences(step, names),
        symbols=names.symbols,
    )


def _sides(step: Step) -> tuple[tuple[Mark, ...], tuple[Mark, ...]]:
    """The marks to draw in rings, and those to draw in squares. One that goes gets neither."""
    if step.technique is ExpertTechnique.BUG_PLUS_ONE:
        return step.extras, ()  # Its pattern is the whole board.
    kept = [mark for mark in step.pattern if mark not in step.removes]
    squared = tuple(mark for mark in kept if mark in step.extras)
    return tuple(mark for mark in kept if mark not in squared), squared


def _cells_of(units: tuple[int, ...], shape: Shape) -> tuple[int, ...]:
    return tuple(sorted({cell for unit in units for cell in shape.units[unit]}))


def _wings(step: Step) -> tuple[tuple[int, int], ...]:
    if step.technique not in (Technique.XY_WING, ExpertTechnique.XYZ_WING):
        return ()
    pivot, *wings = dict.fromkeys(mark.cell for mark in step.pattern)
    return tuple((pivot, wing) for wing in wings)


def explain_mistake(mistake: Mark, grid: Grid, names: Names) -> Explanation:
    (cell, digit), shape = mistake, names.shape
    box = shape.units_of[cell][-1]
    twins = tuple(peer for peer in sorted(shape.peers[cell]) if grid[peer] == digit)
    if shape is NINE:
        where = _("One of your numbers is wrong. Look at %(place)s.")
        idea = _("For each number that you wrote there, ask: could it have gone anywhere else?")
        clash = _("The %(digit)s in %(square)s is wrong: it clashes with another %(digit)s.")
        stuck = _("The %(digit)s in %(square)s is wrong. With it, the puzzle can’t be finished.")
    else:
        where = _("Something is in the wrong place. Look at %(place)s.")
        idea = _("Look at what you put there. Could it go somewhere else?")
        clash = _("Take %(digit)s out of %(square)s. Can you see the other one?")
        stuck = _("Take %(digit)s out of %(square)s. Something else goes there.")
    return Explanation(
        where=where % {"place": names.unit(box)},
        name=_("Check your work"),
        idea=idea,
        why=(clash if twins else stuck) % {"digit": names.digit(digit), "square": names.cell(cell)},
        area=shape.units[box],
        removes=(mistake,),
        causes=twins,
        symbols=names.symbols,
    )


def _blockers(step: Step, grid: Grid) -> tuple[tuple[int, ...], tuple[Mark, ...], bool]:
    """For a single: the cells that block its rivals, the rivals, and whether any is unblocked."""
    if not step.places:
        return (), (), False
    (cell, digit), shape = step.places, step.shape
    if step.technique is Technique.NAKED_SINGLE:
        rivals = [Mark(cell, other) for other in shape.digits if other != digit]
    else:
        rivals = [Mark(c, digit) for c in shape.units[step.units[0]] if c != cell and not grid[c]]
    causes: list[int] = []
    unexplained = False
    for rival in rivals:
        blockers = [peer for peer in sorted(shape.peers[rival.cell]) if grid[peer] == rival.digit]
        unexplained |= not blockers
        if not set(blockers) & set(causes):
            causes += blockers[:1]
    return tuple(causes), tuple(rivals), unexplained


def examples() -> Iterator[tuple[Grid, Explanation]]:
    """For each technique, a position where it is the simplest next step."""
    for grid in read_puzzles(read_text(SEEDS / "sudoku" / "examples.txt", MAX_BYTES)):
        yield grid, explain_step(*next(walk(grid)))
