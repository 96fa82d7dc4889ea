"""The ways into a game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from puzzles.refusal import Refused
from puzzles.web.http import form_page
from stats.identity.visitors import own_games, visitor
from sudoku import play
from sudoku.forms import LevelForm
from sudoku.models import LEVEL_CHOICES, SudokuGame
from sudoku.rules.explanations import examples
from sudoku.rules.levels import Level


@require_safe
def start(request: HttpRequest) -> HttpResponse:
    game = own_games(request, SudokuGame).unfinished().first()
    return redirect(game) if game else new(request)


@form_page
def new(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        level = _level(request)
        return redirect(play.start(visitor(request).as_player(), level))
    return render(request, "sudoku/start.html")


@form_page
def daily(request: HttpRequest) -> HttpResponse:
    today = timezone.localdate()
    if request.method == "POST":
        level = _level(request)
        return redirect(play.start_daily(visitor(request).as_player(), level, today))
    games = own_games(request, SudokuGame, day=today)
    begun = {game.level: game for game in games}
    levels = [(level, name, begun.get(level)) for level, name in LEVEL_CHOICES]
    return render(request, "sudoku/daily.html", {"today": today, "levels": levels})


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    return render(request, "sudoku/guide.html", {"examples": list(examples())})


def _level(request: HttpRequest) -> Level:
    form = LevelForm(request.POST)
    if not form.is_valid():
        raise Refused(_("Choose Easy, Medium or Hard."))
    return Level(form.cleaned_data["level"])
