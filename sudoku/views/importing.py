"""Puzzles from elsewhere: typed in, pasted, uploaded, or opened from a link."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from puzzles.refusal import Refused
from puzzles.web.forms import showing_refusal
from puzzles.web.http import form_page, is_htmx, posted
from stats.identity.visitors import visitor
from sudoku import play
from sudoku.forms import ImportForm
from sudoku.models import NUMERALS, puzzle_name
from sudoku.rules.grid import NINE, SHAPES, Grid, clashes, from_line, shape_of
from sudoku.rules.levels import grade
from sudoku.rules.reader import read_puzzles
from sudoku.rules.solver import only_solution
from sudoku.rules.wording import cell_name

MAX_SHOWN = 48
MAX_PASTED = 10_000

_SIZES = {str(size): shape for size, shape in SHAPES.items()}
_DIGITS = set(NUMERALS)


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
    """Copy a puzzle from a book, square by square. Pasted text fills the squares to be checked."""
    shape = _SIZES.get(request.POST.get("size") or request.GET.get("size", ""), NINE)
    typed = [request.POST.get(f"cell{cell}", "").strip()[:1] for cell in shape.cells]
    refusal = ""
    try:
        if pasted := request.POST.get("pasted"):
            typed = [str(digit or "") for digit in _read_one(pasted)]
        elif request.method == "POST" and not is_htmx(request):
            return _start(request, tuple(_digit(cell, typed) for cell in shape.cells))
    except Refused as refused:
        refusal = str(refused)
    shape = shape_of(typed)
    clashing = clashes(tuple(int(text) if text in _DIGITS else 0 for text in typed))
    context = {
        "cells": [(cell_name(cell, shape), typed[cell], cell in clashing) for cell in shape.cells],
        "clashing": clashing,
        "refusal": refusal,
        "size": shape.size,
        "sizes": SHAPES,
    }
    return render(request, f"sudoku/enter.html{'#checked' if is_htmx(request) else ''}", context)


@form_page
def shared(request: HttpRequest, line: str) -> HttpResponse:
    givens = from_line(line)
    if request.method == "POST":
        return _start(request, givens)
    only_solution(givens)
    size = shape_of(givens).size
    context = {"givens": givens, "level": puzzle_name(grade(givens), size), "size": size}
    return render(request, "sudoku/shared.html", context)


def _start(request: HttpRequest, givens: Grid) -> HttpResponse:
    only_solution(givens)  # Before a visitor is made a player for nothing.
    player, pictures = visitor(request).as_player(), "pictures" in request.POST
    return redirect(play.start_imported(player, givens, pictures))


def _read_one(text: str) -> Grid:
    puzzles = read_puzzles(text, SHAPES.values()) if len(text) <= MAX_PASTED else []
    if len(puzzles) != 1:
        raise Refused(_("Paste one puzzle here. For more, choose “Paste or upload”."))
    return puzzles[0]


def _digit(cell: int, typed: list[str]) -> int:
    shape = shape_of(typed)
    if typed[cell] not in ".0123456789"[: shape.size + 2]:
        facts = {"size": shape.size, "square": cell_name(cell, shape)}
        raise Refused(_("Put a number from 1 to %(size)d in %(square)s.") % facts)
    return int(typed[cell].strip(".") or 0)
