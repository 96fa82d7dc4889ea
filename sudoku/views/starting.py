"""The ways into a game."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from puzzles.refusal import Refused
from puzzles.web.http import form_page
from stats.days import ONE_DAY, has_puzzles, read_day
from stats.identity.visitors import own_games, visitor
from sudoku import play
from sudoku.daily import go_at
from sudoku.forms import GridForm, SmallGridForm
from sudoku.models import LEVEL_CHOICES, PICTURES, SudokuGame
from sudoku.rules.grid import SHAPES
from sudoku.rules.levels import Level

# The start page's buttons for beginners: a size, a board to show on the button, and its pictures.
SMALL_GRIDS = [
    (size, line, symbols)
    for symbols in (PICTURES, "")
    for size, line in [(4, "12.4.41.2..3.32."), (6, "1.3.5..5.1.32..5.4.6.2..3.2..5.4.3.2")]
]


@require_safe
def start(request: HttpRequest) -> HttpResponse:
    unfinished = own_games(request, SudokuGame).unfinished()
    context = {
        "latest": unfinished.first(),
        "small_grids": SMALL_GRIDS,
        "levels": LEVEL_CHOICES,
        "harder_small_grid": SmallGridForm(initial={"level": Level.MEDIUM.value}),
    }
    return render(request, "sudoku/start.html", context)


@form_page
def new(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return start(request)
    choices = _choices(request)
    shape, player = SHAPES[choices["size"]], visitor(request).as_player()
    return redirect(play.start(player, choices["level"], shape, choices["pictures"]))


@form_page
def daily(request: HttpRequest, day: str = "") -> HttpResponse:
    """Its form posts to the day's own address, so a page left open overnight stays true."""
    today = timezone.localdate()
    chosen = read_day(day) if day else today
    if request.method == "POST":
        level = _choices(request)["level"]
        return redirect(play.start_daily(visitor(request).as_player(), level, chosen))
    player = visitor(request).player
    earlier, later = chosen - ONE_DAY, chosen + ONE_DAY
    context = {
        "day": chosen,
        "today": today,
        "earlier": has_puzzles(earlier) and earlier,
        "later": has_puzzles(later) and later,
        "levels": [(level, name, go_at(chosen, level, player)) for level, name in LEVEL_CHOICES],
    }
    return render(request, "sudoku/daily.html", context)


def _choices(request: HttpRequest) -> dict[str, Any]:
    form = GridForm(request.POST)
    if not form.is_valid():
        raise Refused(_("Choose Easy, Medium, Hard or Expert."))
    return form.cleaned_data
