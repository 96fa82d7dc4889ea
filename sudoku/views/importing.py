"""Puzzles from elsewhere: typed in, pasted, uploaded, or opened from a link."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from puzzles.refusal import Refused
from puzzles.web.forms import showing_refusal
from puzzles.web.http import form_page, posted
from stats.identity.visitors import visitor
from sudoku import play
from sudoku.forms import ImportForm
from sudoku.models import LEVEL_NAMES
from sudoku.rules.grid import CELLS, Grid, from_line
from sudoku.rules.levels import grade
from sudoku.rules.solver import only_solution
from sudoku.rules.wording import cell_name

MAX_SHOWN = 48


@form_page
def bring(request: HttpRequest) -> HttpResponse:
    """Start the one puzzle in some text, or offer a choice of its many."""
    form = ImportForm(posted(request), request.FILES or None)
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        puzzles = form.cleaned_data["puzzles"]
        if len(puzzles) > 1:
            context |= {"puzzles": puzzles[:MAX_SHOWN], "total": puzzles[-1][0]}
        else:
            with showing_refusal(form, form.source):
                return _start(request, puzzles[0][1])
    return render(request, "sudoku/import.html", context)


@form_page
def enter(request: HttpRequest) -> HttpResponse:
    """Copy a puzzle from a book, square by square."""
    typed = [request.POST.get(f"cell{cell}", "").strip()[:1] for cell in CELLS]
    refusal = ""
    if request.method == "POST":
        try:
            return _start(request, tuple(_digit(cell, typed[cell]) for cell in CELLS))
        except Refused as refused:
            refusal = str(refused)
    cells = [(cell_name(cell), typed[cell]) for cell in CELLS]
    return render(request, "sudoku/enter.html", {"cells": cells, "refusal": refusal})


@form_page
def shared(request: HttpRequest, line: str) -> HttpResponse:
    givens = from_line(line)
    if request.method == "POST":
        return _start(request, givens)
    only_solution(givens)
    context = {"givens": givens, "level": LEVEL_NAMES[grade(givens)]}
    return render(request, "sudoku/shared.html", context)


def _start(request: HttpRequest, givens: Grid) -> HttpResponse:
    only_solution(givens)  # Before a visitor is made a player for nothing.
    return redirect(play.start_imported(visitor(request).as_player(), givens))


def _digit(cell: int, text: str) -> int:
    if text not in ".0123456789":
        raise Refused(_("Put a number from 1 to 9 in %(square)s.") % {"square": cell_name(cell)})
    return int(text.strip(".") or 0)
