"""What each expert technique is called, and the sentences that argue its steps."""

from puzzles.translation import gettext as _
from sudoku.rules.expert.terms import ExpertTechnique as Expert
from sudoku.rules.expert.terms import Link
from sudoku.rules.grid import Mark
from sudoku.rules.naming import Names, in_clauses
from sudoku.rules.techniques import Step


def describe_expert(technique: Expert) -> tuple[str, str]:
    return {
        Expert.NAKED_QUAD: (_("Naked quad"), _("Four squares have only four numbers to share.")),
        Expert.HIDDEN_QUAD: (
            _("Hidden quad"),
            _("Four numbers fit only in the same four squares."),
        ),
        Expert.SWORDFISH: (
            _("Swordfish"),
            _("In three lines, a number fits only where the same three lines cross them."),
        ),
        Expert.JELLYFISH: (
            _("Jellyfish"),
            _("In four lines, a number fits only where the same four lines cross them."),
        ),
        Expert.SKYSCRAPER: (
            _("Skyscraper"),
            _("A number has two places in each of two lines, and only one end lines up."),
        ),
        Expert.TWO_STRING_KITE: (
            _("Two-string kite"),
            _("A number has two places in a row and two in a column, and two ends share a box."),
        ),
        Expert.EMPTY_RECTANGLE: (
            _("Empty rectangle"),
            _("In one box, a number keeps to one row and one column, so a chain can turn there."),
        ),
        Expert.XYZ_WING: (
            _("XYZ-wing"),
            _("A square with three choices sees two squares with two, and all share a number."),
        ),
        Expert.UNIQUE_RECTANGLE: (
            _("Unique rectangle"),
            _("Four corners can’t all be the same two numbers, or there would be two answers."),
        ),
        Expert.BUG_PLUS_ONE: (
            _("BUG+1"),
            _("Every empty square has two choices, except for one square that has three."),
        ),
        Expert.W_WING: (
            _("W-wing"),
            _("Two squares have the same two choices, and they can’t both make the same one."),
        ),
        Expert.FINNED_FISH: (
            _("Finned fish"),
            _("It would be an X-wing or a bigger fish, but for a spare place or two in one box."),
        ),
        Expert.COLOURING: (
            _("Colouring"),
            _("Wherever a number has just two places, put them on opposite teams. One team wins."),
        ),
        Expert.X_CHAIN: (
            _("X-chain"),
            _("Follow one number from place to place: if not here, then there."),
        ),
        Expert.XY_CHAIN: (
            _("XY-chain"),
            _("Follow squares that have two choices each, where each one decides the next."),
        ),
        Expert.ALTERNATING_CHAIN: (
            _("Alternating chain"),
            _("Follow squares with two choices and numbers with two places, one after another."),
        ),
        Expert.GROUPED_CHAIN: (
            _("Grouped chain"),
            _("Follow a chain in which squares that share a line and a box count as one place."),
        ),
        Expert.ALMOST_LOCKED_SETS: (
            _("Almost locked sets"),
            _("Some squares have one number too many. Take one away, and they need all the rest."),
        ),
    }[technique]


def link_sentences(step: Step, names: Names) -> tuple[str, ...]:
    """A sentence for each link of a chain, to read as it is drawn."""
    sentences = [_link(link) % _link_facts(link, names) for link in step.chain]
    if sentences:
        opening = _("Suppose that %(digit)s is not in %(start)s. %(sentence)s")
        sentences[0] = opening % (_link_facts(step.chain[0], names) | {"sentence": sentences[0]})
    return tuple(sentences)


def _link(link: Link) -> str:
    if link.is_strong and len(link.cells) > 1:
        return _(
            "Without %(digit)s, there are only just enough numbers to fill %(cells)s, and all "
            "are needed. So %(next)s is in %(end)s."
        )
    if link.is_strong and link.cells:
        return _("Then %(end)s must be %(next)s, its only other choice.")
    if link.is_strong:
        return _("Then the %(next)s of %(unit)s must be in %(end)s: it has nowhere else to go.")
    if link.cells:
        return _("So that square is not %(next)s.")
    if link.unit is None:
        return _("So %(next)s is not in %(end)s, which would clash with it.")
    return _("That uses up the %(next)s of %(unit)s, so it is not in %(end)s.")


def _link_facts(link: Link, names: Names) -> dict[str, object]:
    return {
        "digit": names.digits(link.start),
        "start": names.one_of(link.start),
        "next": names.digits(link.end),
        "end": names.one_of(link.end),
        "unit": "" if link.unit is None else names.unit(link.unit),
        "cells": names.squares(Mark(cell, 0) for cell in link.cells),
    }


def expert_argument(step: Step, names: Names) -> tuple[str, dict[str, str]]:
    """The sentence of a step that has no simpler relative, and the facts that only it needs."""
    if step.chain:
        return _chain(step, names)
    rest = [mark for mark in step.pattern if mark not in step.extras]
    facts = {
        "extra": names.digits(step.extras),
        "extras": names.squares(step.extras),
        "an_extra": names.one_of(step.extras),
        "corners": names.corners(step.pattern),
        "other": names.digits(rest),
        "others": names.squares(rest),
        "kept": names.digits(mark for mark in rest if mark.digit != step.removes[0].digit),
    }
    return _pattern(step), facts


def _chain(step: Step, names: Names) -> tuple[str, dict[str, str]]:
    start, end = step.chain[0].start, step.chain[-1].end
    facts = {
        "first": names.digits(start),
        "start": names.one_of(start),
        "last": names.digits(end),
        "end": names.one_of(end),
        "each_lost": in_clauses(
            _("%(digit)s in %(squares)s")
            % {"digit": names.digit(digit), "squares": names.squares(marks)}
            for digit in step.shape.digits
            if (marks := [mark for mark in step.removes if mark.digit == digit])
        ),
    }
    if start == end:
        return _("So %(first)s is in %(start)s after all. Cross out %(each_lost)s."), facts
    sentence = _(
        "So there are two cases. Either %(first)s is in %(start)s, or else %(last)s is in %(end)s. "
        "Both rule out %(each_lost)s, so cross that out."
    )
    return sentence, facts


def _pattern(step: Step) -> str:
    match step.technique:
        case Expert.SWORDFISH | Expert.JELLYFISH:
            return _(
                "In %(unit)s, %(digits)s fits only in %(target)s. However they are shared out, "
                "each of those gets its %(digits)s. So cross out %(lost)s everywhere else in "
                "%(target)s."
            )
        case Expert.FINNED_FISH:
            return _(
                "In %(unit)s, %(digits)s fits only in %(target)s, apart from a “fin” at "
                "%(extras)s. If %(digits)s is in the fin, it is used up for that box. If not, it "
                "is used up for %(target)s. Both rule out %(lost)s in %(losers)s, so cross that "
                "out."
            )
        case Expert.XYZ_WING:
            return _(
                "The square at %(pivot)s has three choices. If it is %(one_digit)s, then %(one)s "
                "is %(lost)s. If it is %(two_digit)s, then %(two)s is %(lost)s. Or it is %(lost)s "
                "itself. Whichever it is, you can cross out %(lost)s in %(losers)s."
            )
        case Expert.COLOURING if step.removes == step.extras:
            return _(
                "Wherever %(digits)s has just two places in a row, column or box, put them on "
                "opposite teams. One team is at %(others)s. The other has two squares that would "
                "clash, so that whole team loses. Cross out %(lost)s in %(losers)s."
            )
        case Expert.COLOURING:
            return _(
                "Wherever %(digits)s has just two places in a row, column or box, put them on "
                "opposite teams. One team is at %(others)s. The other is at %(extras)s. One whole "
                "team is right, so a square that sees both teams loses. Cross out %(lost)s in "
                "%(losers)s."
            )
        case Expert.BUG_PLUS_ONE:
            return _(
                "Without the %(extra)s in %(extras)s, every empty square would have two choices, "
                "and every missing number two places. Any answer could then be flipped to make a "
                "second. A puzzle has only one, so cross out %(lost)s in that square."
            )
    return _rectangle(step)


def _rectangle(step: Step) -> str:
    if step.targets:
        return _(
            "If the corners at %(corners)s held only %(other)s, those could swap, and the puzzle "
            "would have two answers. Only the two in %(target)s have other choices, and one of "
            "them must be %(kept)s, which has nowhere else to go. So the other can’t be %(lost)s. "
            "Cross out %(lost)s in both."
        )
    if step.removes[0] in step.pattern:
        return _(
            "If the corners at %(corners)s held only %(other)s, those could swap, and the puzzle "
            "would have two answers. Only %(extras)s can be something else, so it must be. Cross "
            "out %(lost)s there."
        )
    return _(
        "If the corners at %(corners)s held only %(other)s, those could swap, and the puzzle "
        "would have two answers. The only way out is %(extra)s in %(an_extra)s. So cross out "
        "%(lost)s in %(losers)s."
    )
