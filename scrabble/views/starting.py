"""Making a table, and joining someone else's."""

from datetime import timedelta
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from puzzles import moves
from scrabble import tables
from scrabble.boards import library
from scrabble.forms import CodeForm, JoinForm, TableForm
from scrabble.models import ScrabbleGame
from stats.kinds import KINDS
from stats.limits import NEW_GAMES, Limit
from stats.visitors import visitor

# For the whole site, as a guesser needs no cookie. Links and QR codes keep working.
WRONG_CODES = Limit(
    "table codes",
    times=600,
    per=timedelta(minutes=10),
    refusal=_("Too many wrong codes have been tried. Use your friend’s link or QR code."),
)


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest) -> HttpResponse:
    browser = visitor(request)
    choices = library.choices_for(browser.player)
    keys = [each.key for each in choices]
    chosen = request.GET["board"] if request.GET.get("board") in keys else next(iter(keys), "")
    data = request.POST if request.method == "POST" else None
    form = TableForm(data, player=browser.player, board=chosen)
    if form.is_valid():
        player = browser.as_player()
        NEW_GAMES.spend(player.pk)
        return redirect(tables.open_table(form.choice, form.occupants(player)))
    unfinished = KINDS["scrabble"].unfinished(browser.player) if browser.player else []
    context = {"form": form, "choices": choices, "unfinished": unfinished}
    return render(request, "scrabble/start.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def enter_code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        WRONG_CODES.check()
        if game := ScrabbleGame.objects.filter(code=form.cleaned_data["code"]).first():
            return redirect("scrabble:join", game.pk)
        WRONG_CODES.spend()
        form.add_error("code", _("No table has that code. Check it and try again."))
    return render(request, "scrabble/join.html", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, game_id: UUID) -> HttpResponse:
    browser, rows = visitor(request), ScrabbleGame.objects.filter(pk=game_id)
    game = get_object_or_404(rows)
    if game.occupant_for(browser.key):
        return redirect(game)
    tables.vacancy(game)
    form = JoinForm(request.POST if request.method == "POST" else None, player=browser.player)
    if form.is_valid():
        player = browser.as_player()
        with moves.changing(rows) as game:
            tables.join(game, player, form.cleaned_data["name"])
        return redirect(game)
    return render(request, "scrabble/join.html", {"form": form, "game": game})
