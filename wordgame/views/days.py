"""The board of the day: its way in, and what it adds to a result."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from puzzles.serving import addresses
from puzzles.web.http import form_page
from stats.days import goes_among, read_day, standing
from stats.diary import streak_of
from stats.identity.visitors import visitor
from stats.models import GameRecord
from wordgame import daily, play
from wordgame.forms import chosen_setup
from wordgame.models import WordGame
from wordgame.rules.daily import LONG_WORD, MIN_WORDS, long_words
from wordgame.rules.placing import Placing
from wordgame.rules.setup import FRIENDLY


@form_page
def board_of(request: HttpRequest, day: str = "") -> HttpResponse:
    """Its form posts to the day's own address, so it starts the board whose date it shows."""
    today, browser = timezone.localdate(), visitor(request)
    chosen = read_day(day) if day else today
    language = chosen_setup(browser.settings).language
    begun = goes_among(WordGame.objects.filter(day=chosen, language=language), browser.player)
    if game := standing(begun, lambda each: each.is_over):
        return redirect(game)
    if request.method == "POST":
        return redirect(daily.start(browser.as_player(), chosen, language))
    context = {
        "day": chosen,
        "today": today,
        "minutes": FRIENDLY.minutes,
        "min_words": MIN_WORDS,
        "long_word": LONG_WORD,
    }
    return render(request, "wordgame/day.html", context)


def outcome(request: HttpRequest, game: WordGame) -> dict[str, Any]:
    """It gives a word away, so it is only for a game that takes no more."""
    if game.day is None:
        return {}
    state = game.state
    long = long_words(state.boards[0], state.vocabulary)
    played = set(map(state.vocabulary.tiles, state.found))
    found = [word for word in long if state.vocabulary.tiles(word) in played]
    can_link = addresses.others_can_reach(request)
    return {
        "placing": Placing(state.score, _others_scores(game)),
        "long_word": next(iter(found or long), ""),
        "found_long_word": bool(found),
        "streak": streak_of(game.player),
        "day_url": addresses.share_url(request, daily.url_of(game.day)) if can_link else "",
    }


def _others_scores(game: WordGame) -> list[int]:
    """One for each other player. A pair's game counts once, and so does a merged player."""
    others = WordGame.objects.filter(series=game.series).exclude(player=game.player_id)
    others.overdue().finish_each(play.finish_if_overdue)
    records = GameRecord.objects.filter(game_id__in=others.values("pk"))
    scores = dict(records.values_list("game_id", "score"))
    finished = others.exclude(finished_at=None).order_by("-started_at")
    first_games = dict(finished.values_list("player", "pk"))
    return [scores[each] for each in first_games.values() if each in scores]
