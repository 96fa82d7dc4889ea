import json
from collections import defaultdict

from django import template

from puzzles.web.wording import page_language
from puzzles.words.definitions import define
from puzzles.words.languages import LANGUAGES
from stats.identity.visitors import visitor
from stats.models import GameRecord
from wordgame import news, parts
from wordgame.models import WordGame
from wordgame.rules.board import spelling
from wordgame.rules.setup import WEIGHTS
from wordgame.variants import Variant, label

register = template.Library()
register.filter("meaning", define)
register.filter("label", label)
register.filter("draw_score", parts.score)
register.filter("draw_standing", parts.standing)
register.filter("draw_chip", parts.chip)
register.filter("draw_tiles", parts.tiles)


@register.simple_tag(takes_context=True)
def challenges(context: template.RequestContext) -> list[news.News]:
    player = visitor(context.request).player
    return news.challenges(player) if player else []


@register.filter
def variant(code: str) -> Variant:
    return Variant.parse(code)


@register.filter
def other_language(game: WordGame) -> str:
    """The name of the words' language, unless it is the page's. Someone else may have chosen it."""
    return "" if game.language == page_language() else LANGUAGES.get(game.language, "")


@register.filter
def respelled(game: WordGame) -> str:
    """For lighting a word's path: the tiles of each letter that has none of its own."""
    return json.dumps(dict(game.setup.alphabet.respelled), ensure_ascii=False)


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
