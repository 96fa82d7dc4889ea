"""The ways into a game: with a list, from the menu, or again from a result."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from puzzles.refusal import Refused
from puzzles.web.forms import showing_refusal
from puzzles.web.http import form_page, warn
from stats.identity.visitors import own_games, visitor
from stats.spelling.practice import Practice
from wordgame.spelling import listing, play
from wordgame.spelling.forms import LevelForm, StartForm
from wordgame.spelling.models import SpellingGame
from wordgame.spelling.repeating import Repeat
from wordgame.spelling.rules.game import Level


@form_page
def start(request: HttpRequest) -> HttpResponse:
    form = StartForm.of(request, initial={"level": play.usual_level(visitor(request).player).value})
    if form.is_valid() and form.has_more_to_ask:
        form.keep_file_as_text()
    elif form.is_valid():
        with showing_refusal(form):
            player, level = visitor(request).as_player(), form.cleaned_data["level"]
            game = play.start(player, form.entries, level, form.keep(player).name)
            warn(request, form.untold)
            return redirect(game)
    games = own_games(request, SpellingGame).unfinished().by_choice().order_by("-changed_at")
    latest = None if form.is_bound or request.GET else games.first()
    context = {
        "form": form,
        "latest": latest,
        "label": latest and listing.label(latest, Practice(latest.player)),
        "offers_week": _offers_week(request),
    }
    return render(request, "spelling/start.html", context)


def _offers_week(request: HttpRequest) -> bool:
    """To a pupil who has no list in mind, since a teacher's is not among the choices."""
    player = visitor(request).player
    is_filled_in = any(request.POST.get(name, "").strip() for name in ("list", "words"))
    has_list = request.GET or request.FILES or is_filled_in
    return bool(player and player.word_policy_id) and not has_list


@require_POST
def this_week(request: HttpRequest) -> HttpResponse:
    player = visitor(request).player
    if player is None or not (practice := Practice(player)).this_week:
        return redirect("spelling:start")
    level, name = _level(practice), practice.lessons[0].word_list.name
    return redirect(play.start(player, practice.this_week, level, name, practice.to_review()))


@require_POST
def tricky(request: HttpRequest) -> HttpResponse:
    player = visitor(request).player
    if player is None or not (practice := Practice(player)).tricky:
        messages.success(request, _("You have no tricky words just now."))
        return redirect("stats:menu")
    name = _("My tricky words")
    begun = play.begun_today(player, name, practice.listed)
    return redirect(begun or play.start(player, practice.tricky, _level(practice), name))


def _level(practice: Practice) -> Level:
    return Level(practice.lessons[0].level or play.usual_level(practice.player))


@require_POST
def again(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """The same words, or only the `missed` ones, at any level."""
    last = get_object_or_404(own_games(request, SpellingGame, pk=game_id))
    form = LevelForm(request.POST)
    if not form.is_valid():
        raise Refused(_("Choose how much help you want."))
    repeat, is_whole = Repeat(last), "missed" not in request.POST
    words, review = (repeat.whole, repeat.review) if is_whole else (repeat.missed, ())
    if not words:  # Their list has changed since the result was shown.
        warn(request, [_("There are no words to practise here just now.")])
        return redirect(last)
    level, are_some = form.cleaned_data["level"], not (is_whole and repeat.is_of_its_list)
    return redirect(play.start(last.player, words, level, last.name, review, are_some))


@require_POST
def discard(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Its tries still count: they were made."""
    game = get_object_or_404(own_games(request, SpellingGame, pk=game_id))
    SpellingGame.objects.unfinished().filter(pk=game.pk).delete()
    return redirect("stats:menu")
