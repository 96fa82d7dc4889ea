"""The guide to the techniques, a worked example of each, and positions to try it on."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from puzzles.refusal import Gone
from sudoku.rules.exercises import Exercise, Verdict, exercises
from sudoku.rules.expert.terms import ExpertTechnique
from sudoku.rules.explanations import examples, explain_step
from sudoku.rules.grid import CELLS, DIGITS, Mark
from sudoku.rules.naming import listed
from sudoku.rules.steps import TECHNIQUES
from sudoku.rules.techniques import Step, Technique
from sudoku.rules.wording import cell_name, describe


class AnswerForm(forms.Form):
    cell = forms.IntegerField(min_value=CELLS[0], max_value=CELLS[-1])
    digit = forms.IntegerField(min_value=DIGITS[0], max_value=DIGITS[-1])


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    context = {
        "examples": [(slug, *shown) for slug, shown in zip(Technique, examples(), strict=True)],
        "expert": [(slug, *describe(slug)) for slug in ExpertTechnique],
    }
    return render(request, "sudoku/guide.html", context)


@require_safe
def example(request: HttpRequest, technique: str) -> HttpResponse:
    exercise = _exercises(technique)[0]
    return render(request, "sudoku/example.html", _shown(exercise, exercise.steps[0]))


@require_safe
def practise(request: HttpRequest, technique: str, number: int) -> HttpResponse:
    """Nothing is stored, so an answer is just a question about the position."""
    _worked, *to_try = _exercises(technique)
    if not 1 <= number <= len(to_try):
        raise Gone(_("That trick has no puzzle with this number."))
    exercise = to_try[number - 1]
    form = AnswerForm(request.GET)
    answer = Mark(**form.cleaned_data) if form.is_valid() else None
    found = exercise.step_for(answer) if answer else None
    context = _shown(exercise, found or exercise.steps[0]) | {
        "number": number,
        "count": len(to_try),
        "is_right": bool(found),
        "is_shown": found or "show" in request.GET,
        "reply": _reply(exercise, answer) if "digit" in request.GET else "",
        "picked": form.cleaned_data.get("cell"),
        "squares": _squares(exercise),
        "digits": DIGITS,
    }
    return render(request, "sudoku/practise.html", context)


def _exercises(technique: str) -> list[Exercise]:
    if technique not in TECHNIQUES:
        raise Gone(_("The guide has no trick with that name."))
    return exercises()[TECHNIQUES[technique]]


def _shown(exercise: Exercise, step: Step) -> dict[str, Any]:
    return {
        "exercise": exercise,
        "lesson": explain_step(step, exercise.grid, exercise.options),
        # Notes would give a single away.
        "notes": () if exercise.places_a_digit else exercise.marks,
    }


def _squares(exercise: Exercise) -> list[tuple[int, int, str]]:
    """Each cell, its digit, and what a screen reader says of it."""
    squares = []
    for cell, digit in enumerate(exercise.grid):
        notes = listed(mark.digit for mark in exercise.marks if mark.cell == cell)
        if digit:
            label = _("%(square)s: %(digit)d")
        elif exercise.places_a_digit:
            label = _("%(square)s: empty")
        else:
            label = _("%(square)s: notes %(notes)s")
        facts = {"square": cell_name(cell), "digit": digit, "notes": notes}
        squares.append((cell, digit, label % facts))
    return squares


def _reply(exercise: Exercise, answer: Mark | None) -> str:
    if answer is None:
        return _("Pick a square first, and then a number.")
    verdict = exercise.check(answer)
    if verdict is Verdict.RIGHT:
        reply = _("Yes, that’s it!")
    elif verdict is Verdict.TRUE:
        reply = _("That’s true, but it isn’t what this trick finds here. Have another look.")
    elif exercise.places_a_digit:
        reply = _("Not quite: %(digit)d doesn’t go in %(square)s. Have another go.")
    elif verdict is Verdict.NOT_A_CHOICE:
        reply = _("There is no small %(digit)d to cross out in %(square)s.")
    else:
        reply = _("Not quite: nothing rules out the %(digit)d in %(square)s. Have another go.")
    return reply % {"digit": answer.digit, "square": cell_name(answer.cell)}
