import json
from collections import defaultdict
from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from puzzles.words.definitions import define
from stats.identity.visitors import visitor
from stats.models import GameRecord
from wordgame import news
from wordgame.models import WordGame
from wordgame.rules.board import Board, spelling
from wordgame.rules.game import Game
from wordgame.rules.ranks import LONG, Headway, Rank
from wordgame.rules.setup import WEIGHTS
from wordgame.variants import Variant, label

register = template.Library()
register.filter("meaning", define)
register.filter("label", label)


@register.simple_tag(takes_context=True)
def challenges(context: template.RequestContext) -> list[news.News]:
    player = visitor(context.request).player
    return news.challenges(player) if player else []


@register.simple_tag
def rank_panel(headway: Headway) -> SafeString:
    """Every word's answer holds it, so its numbers go round the template engine, which is slow."""
    lengths = "".join(f"<td>{length}{'+' * (length == LONG)}</td>" for length in headway.left)
    counts = "".join(f"<td>{count}</td>" for count in headway.left.values())
    frame = _rank_frame(headway.rank, get_language())
    return mark_safe(frame.replace("{lengths}", lengths).replace("{counts}", counts))


@cache
def _rank_frame(rank: Rank, language: str) -> str:
    return render_to_string("wordgame/parts/rank.html", {"rank": rank})


@register.filter
def variant(code: str) -> Variant:
    return Variant.parse(code)


@register.filter
def cells(board: Board) -> list[list[tuple[int, str]]]:
    """Each row's cells, with their faces."""
    numbered = list(enumerate(board.faces))
    return [numbered[at : at + board.columns] for at in range(0, len(numbered), board.columns)]


@register.filter
def respelled(game: WordGame) -> str:
    """For lighting a word's path: the tiles of each letter that has none of its own."""
    return json.dumps(dict(game.setup.alphabet.respelled), ensure_ascii=False)


@register.filter
def points_in(word: str, state: Game) -> str:
    return str(state.points(word))


@register.filter
def note_of(word: str, game: WordGame) -> str:
    """The list's own note on a word, or else its meaning in the game's language."""
    return game.hunt.get("notes", {}).get(word) or define(word, game.language)


@register.filter
def weights(record: GameRecord) -> list[tuple[int, list[str]]]:
    """Each weight that the game was dealt by with its letters, the heaviest first."""
    letters = defaultdict(list)
    for game in WordGame.objects.filter(pk=record.game_id):
        for letter, weight in zip(game.setup.alphabet.letters, game.setup.weights, strict=True):
            letters[weight].append(spelling(letter).capitalize())
    return [(weight, letters[weight]) for weight in reversed(WEIGHTS) if weight in letters]
