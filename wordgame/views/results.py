"""A finished game: its score, its boards looked back on, and its challenge."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from puzzles.web.http import go_to, nothing_new
from puzzles.web.paging import page_of
from stats.identity.visitors import own_games
from wordgame import series
from wordgame.models import WordGame
from wordgame.records import is_personal_best
from wordgame.rules.game import Game
from wordgame.rules.review import review
from wordgame.variants import Variant

BEST_MISSED = 12
MAX_MISSED = 100


def result(request: HttpRequest, game: WordGame) -> HttpResponse:
    state = game.state
    context = {
        "game": game,
        "state": state,
        "variant": Variant.of_game(game),
        "personal_best": is_personal_best(game),
        "standings": [] if game.return_url else series.standings(game),
    }
    if not _must_wait(game):
        context |= _review(request, state)
    return render(request, "wordgame/result.html", context)


@require_safe
def wait(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Polled by a result page whose review is held back."""
    game = get_object_or_404(own_games(request, WordGame, pk=game_id))
    return nothing_new() if _must_wait(game) else go_to(request, game.get_absolute_url())


@require_safe
def standings(request: HttpRequest, game_id: UUID) -> HttpResponse:
    # Only once it is over: the table shows the others' best words.
    game = get_object_or_404(
        own_games(request, WordGame, pk=game_id).by_choice().exclude(finished_at=None)
    )
    return render(request, "wordgame/result.html#standings", {"standings": series.standings(game)})


def _must_wait(game: WordGame) -> bool:
    """The missed words would be answers for classmates who are still playing."""
    return bool(game.return_url) and series.is_being_played(game)


def _review(request: HttpRequest, state: Game) -> dict[str, Any]:
    reviews = [review(state, index) for index in range(len(state.boards))]
    page = page_of(reviews, request.GET, size=1)
    shown = page[0]
    return {
        "reviews": reviews,
        "page": page,
        "shown": shown,
        "best_missed": shown.missed[:BEST_MISSED],
        "more_missed": shown.missed[BEST_MISSED:MAX_MISSED],
    }
