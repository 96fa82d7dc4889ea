"""A finished game: its score, its boards looked back on, and its challenge."""

from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from puzzles.serving import priority
from puzzles.web.http import go_to, nothing_new
from puzzles.web.paging import page_of
from stats.identity.visitors import own_games
from wordgame import series
from wordgame.models import WordGame
from wordgame.records import is_personal_best
from wordgame.rules import ranks
from wordgame.rules.game import Game
from wordgame.rules.review import review
from wordgame.rules.suiting import suited
from wordgame.variants import Variant
from wordgame.views import days

BEST_MISSED = 12
MAX_MISSED = 100


def result(request: HttpRequest, game: WordGame) -> HttpResponse:
    """While a delayed word could still count, it shows no answers, and its page asks for them."""
    state = game.state
    tallies = [game.tally(index) for index in range(len(state.boards))]
    reached = [
        ranks.headway(state, index, tally) if tally else None for index, tally in enumerate(tallies)
    ]
    climbed = [each.rank for each in reached if each and each.words and each.rank.top]
    context = {
        "game": game,
        "state": state,
        "variant": Variant.of_game(game),
        "personal_best": is_personal_best(game),
        "rank": max(climbed, key=lambda rank: (rank.level, -rank.to_go), default=None),
        "awaits_words": (awaits_words := game.takes_words),
        "standings": [] if game.is_set or game.day or awaits_words else series.standings(game),
    }
    if not (awaits_words or _must_wait(game)):
        context |= _review(request, state) | {"boards": list(zip(reached, tallies, strict=True))}
        context |= days.outcome(request, game)
    return render(request, "wordgame/result.html", context)


@priority.poll
@require_safe
def wait(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Polled by a result page whose review is held back."""
    game = get_object_or_404(own_games(request, WordGame, pk=game_id))
    return nothing_new() if _must_wait(game) else go_to(request, game.get_absolute_url())


@priority.poll
@require_safe
def standings(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = get_object_or_404(own_games(request, WordGame, pk=game_id, day=None).by_choice())
    if not game.is_over or game.takes_words:  # The table shows the others' best words.
        raise Http404
    context = {"standings": series.standings(game), "game": game}
    return render(request, "wordgame/result.html#standings", context)


def _must_wait(game: WordGame) -> bool:
    """The missed words would be answers for classmates who are still playing."""
    return game.is_set and series.is_being_played(game)


def _review(request: HttpRequest, state: Game) -> dict[str, Any]:
    """Only the board on show is solved."""
    page = page_of(range(len(state.boards)), request.GET, size=1)
    shown = review(state, page[0])
    missed = suited(shown.missed, state.found, state.vocabulary)
    return {
        "page": page,
        "shown": shown,
        "still_hidden": [word for word in state.hidden_on(page[0]) if word not in state.found],
        "best_missed": missed[:BEST_MISSED],
        "more_missed": missed[BEST_MISSED:MAX_MISSED],
    }
