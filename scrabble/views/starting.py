"""Making a table, and joining someone else's."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from puzzles.pipeline import moves
from puzzles.refusal import Gone, Refused
from puzzles.web.http import form_page, posted
from scrabble import tables
from scrabble.boards import library
from scrabble.forms import CodeForm, JoinForm, TableForm
from scrabble.models import ScrabbleGame
from stats.contracts.kinds import KINDS
from stats.identity.visitors import visitor
from stats.throttling import attempts
from stats.throttling.limits import NEW_GAMES


@form_page
def start(request: HttpRequest) -> HttpResponse:
    browser = visitor(request)
    choices = library.choices_for(browser.player)
    keys = [each.key for each in choices]
    chosen = request.GET["board"] if request.GET.get("board") in keys else next(iter(keys), "")
    data = posted(request)
    form = TableForm(data, player=browser.player, board=chosen, partner=browser.partner)
    if form.is_valid():
        player = browser.as_player()
        NEW_GAMES.spend(player.pk)
        game = tables.open_table(form.choice, form.occupants(player))
        tables.share(game, player, browser.partner)
        return redirect(game)
    unfinished = KINDS["scrabble"].unfinished(browser.player) if browser.player else []
    context = {"form": form, "choices": choices, "unfinished": unfinished}
    return render(request, "scrabble/start.html", context)


@form_page
def enter_code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(posted(request))
    if form.is_valid():
        table = ScrabbleGame.objects.filter(code=form.cleaned_data["code"])
        if game := attempts.guess(request, attempts.TABLE_CODES, table.first):
            return redirect("scrabble:join", game.pk)
        form.add_error("code", _("No table has that code. Check it and try again."))
    return render(request, "scrabble/join.html", {"form": form})


@form_page
def join(request: HttpRequest, game_id: UUID) -> HttpResponse:
    browser, rows = visitor(request), ScrabbleGame.objects.filter(pk=game_id)
    if (game := rows.first()) is None:
        raise Gone(_("That table has been closed. Ask your friend to make a new one."))
    if game.occupant_for(browser.key):
        return redirect(game)
    tables.vacancy(game)
    if game.state.board.has_blocked_word(browser.vocabulary):
        raise Refused(_("That board has a word that is not allowed here."))
    form = JoinForm(posted(request), player=browser.player, partner=browser.partner)
    if form.is_valid():
        player = browser.as_player()
        with moves.changing(rows) as game:
            tables.join(game, player, form.cleaned_data.get("name", ""))
        return redirect(game)
    return render(request, "scrabble/join.html", {"form": form, "game": game})
