from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from puzzles.web.http import form_page, posted
from stats.identity.visitors import visitor
from stats.throttling.limits import NEW_GAMES
from sudoku.forms import WorksheetForm
from sudoku.models import LEVEL_NAMES
from sudoku.rules.dealing import deal
from sudoku.rules.solver import only_solution

ANSWERS_PER_PAGE = 6

T = TypeVar("T")


@form_page
def make(request: HttpRequest) -> HttpResponse:
    form = WorksheetForm(posted(request))
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        NEW_GAMES.spend(visitor(request).as_player().pk)
        level, per_page = form.cleaned_data["level"], form.cleaned_data["per_page"]
        dealt = [deal(level, Random()) for _ in range(per_page * form.cleaned_data["pages"])]
        puzzles = [(number, grid, only_solution(grid)) for number, grid in enumerate(dealt, 1)]
        context |= {"level": LEVEL_NAMES[level], "pages": _pages(puzzles, per_page)}
        if form.cleaned_data["answers"]:
            context["answer_pages"] = _pages(puzzles, ANSWERS_PER_PAGE)
    return render(request, "sudoku/worksheets.html", context)


def _pages(puzzles: Sequence[T], size: int) -> list[Sequence[T]]:
    return [puzzles[start : start + size] for start in range(0, len(puzzles), size)]
