"""Puzzles to print. A set is kept under a code, which each of its sheets bears."""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from puzzles.refusal import Gone
from puzzles.rows import unused
from puzzles.serving import pacing
from puzzles.web.codes import new_code, read_code
from puzzles.web.http import form_page, posted
from stats.identity.visitors import visitor
from stats.throttling.limits import NEW_GAMES
from sudoku.forms import WorksheetForm
from sudoku.models import PICTURES, WorksheetSet
from sudoku.rules.dealing import deal
from sudoku.rules.grid import SHAPES, shape_of, to_line
from sudoku.rules.solver import only_solution

ANSWERS_PER_PAGE = 6

T = TypeVar("T")


@form_page
def make(request: HttpRequest) -> HttpResponse:
    if "code" in request.GET:
        return redirect(_find(request.GET["code"]))
    form = WorksheetForm(posted(request))
    if not form.is_valid():
        return render(request, "sudoku/worksheets.html", {"form": form})
    NEW_GAMES.spend(visitor(request).as_player().pk)
    sheets = _deal_set(form.cleaned_data)
    # The page's own form asks for the set's address. A script gets the sheets as its answer.
    return redirect(sheets) if "open" in request.POST else _render(request, sheets)


@require_safe
def show(request: HttpRequest, code: str) -> HttpResponse:
    return _render(request, _find(code))


def _find(code: str) -> WorksheetSet:
    if sheets := WorksheetSet.objects.filter(code=read_code(code)).first():
        return sheets
    raise Gone(_("No worksheets have that code. It is at the top of each sheet."))


def _deal_set(choices: dict[str, Any]) -> WorksheetSet:
    lines, rng = [], Random()
    for _number in range(choices["per_page"] * choices["pages"]):
        pacing.give_way()
        lines.append(to_line(deal(choices["level"], rng, SHAPES[choices["size"]])))
    kept = {name: choices[name] for name in ("level", "per_page", "answers", "pictures")}
    code = unused(new_code, WorksheetSet.objects.all(), "code")
    return WorksheetSet.objects.create(code=code, lines=lines, **kept)


def _render(request: HttpRequest, sheets: WorksheetSet) -> HttpResponse:
    puzzles = [(number, grid, only_solution(grid)) for number, grid in enumerate(sheets.puzzles, 1)]
    context = {
        "sheets": sheets,
        "symbols": PICTURES[: shape_of(sheets.lines[0]).size] if sheets.pictures else "",
        "pages": _pages(puzzles, sheets.per_page),
        "answer_pages": _pages(puzzles, ANSWERS_PER_PAGE) if sheets.answers else [],
    }
    return render(request, "sudoku/worksheet_set.html", context)


def _pages(puzzles: Sequence[T], size: int) -> list[Sequence[T]]:
    return [puzzles[start : start + size] for start in range(0, len(puzzles), size)]
