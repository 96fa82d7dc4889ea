"""The parts of the play page that are drawn most often: what each word changes, and the board.

They are written here or remembered, because a template would add half to the cost of a move.
"""

from functools import cache, lru_cache
from html import escape

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from wordgame.models import WordGame
from wordgame.rules import ranks
from wordgame.rules.board import Board
from wordgame.rules.game import Game


def changed(game: WordGame, word: str) -> SafeString:
    """After a word that is not one of a hunt's own."""
    state = game.state
    gauges = "" if state.hidden else score(state) + standing(game, state)
    return SafeString(gauges + chip(word, state))


def score(state: Game) -> SafeString:
    return SafeString(f'<dd id="score">{state.score:d}</dd>')


def standing(game: WordGame, state: Game) -> SafeString:
    """A board with too few words for a rank, or one that release 1.0 dealt, shows a count."""
    tally = game.tally(state.index)
    headway = ranks.headway(state, state.index, tally) if tally else None
    if headway and headway.rank.top:
        panel: str = rank_panel(headway)
    else:
        panel = f'<p class="rank"><strong>{escape(game.summary)}</strong></p>'
    return SafeString(f'<div id="count" class="standing">{panel}</div>')


def chip(word: str, state: Game) -> SafeString:
    points = "" if state.hidden else f" <small>{state.points(word):d}</small>"
    text = escape(word)
    return SafeString(
        f'<li id="found-{text}" class="chip" data-prepend-to="found">{text}{points}</li>'
    )


def rank_panel(headway: ranks.Headway) -> SafeString:
    lengths = "".join([f"<td>{each}{'+' * (each == ranks.LONG)}</td>" for each in headway.left])
    counts = "".join([f"<td>{count}</td>" for count in headway.left.values()])
    frame = _rank_frame(headway.rank, get_language())
    return SafeString(frame.replace("{lengths}", lengths).replace("{counts}", counts))


@cache
def _rank_frame(rank: ranks.Rank, _language: str) -> str:
    return render_to_string("wordgame/parts/rank.html", {"rank": rank})


def tiles(board: Board, ringed: set[int]) -> SafeString:
    return _tiles(board, frozenset(ringed), get_language())


@lru_cache(maxsize=64)
def _tiles(board: Board, ringed: frozenset[int], _language: str) -> SafeString:
    cells = list(enumerate(board.faces))
    rows = [cells[at : at + board.columns] for at in range(0, len(cells), board.columns)]
    return render_to_string("wordgame/parts/tiles.html", {"rows": rows, "ringed": ringed})
