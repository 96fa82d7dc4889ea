"""A challenge's link: an invitation for a friend, and something to send for whoever made it."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from puzzles.pipeline import moves
from puzzles.refusal import Gone, Refused
from puzzles.web.http import form_page
from puzzles.words.entries import ListEntry
from stats.identity.visitors import own_games, visitor
from wordgame import play, series, timing
from wordgame.models import WordGame
from wordgame.variants import Variant
from wordgame.views.starting import starter


@form_page
def challenge(request: HttpRequest, series_id: UUID) -> HttpResponse:
    first = WordGame.objects.challenges().filter(series=series_id).order_by("started_at").first()
    if first is None:
        raise Gone(_("That challenge is not there any more. Ask your friend for a new one."))
    own = own_games(request, WordGame, series=series_id).first()
    if own and not own.is_unopened:
        return redirect(own)
    vocabulary = visitor(request).vocabulary.in_language(first.language)
    listed = [*first.hidden, *first.hunt.get("left_out", ())]
    if any(ListEntry(word).is_blocked(vocabulary) for word in listed):
        raise Refused(_("That hunt has a word that is not allowed here."))
    if request.method != "POST":
        begun = [row for row in series.standings(first) if row.finished or row.state.found]
        context = {
            "variant": Variant.of_game(first),
            "first": first,
            "is_own": own is not None,
            "to_beat": begun[0].state if begun else None,
        }
        return render(request, "wordgame/challenge.html", context)
    if own:
        with moves.changing(WordGame.objects.filter(pk=own.pk)) as game:
            timing.resume(game)
        return redirect(own)
    player = starter(request)
    return redirect(play.start(series.opening_of(first, player.vocabulary.blocked), player))
