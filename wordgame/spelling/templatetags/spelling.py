from collections.abc import Iterable

from django import template
from django.template import Context

from stats.identity.visitors import visitor
from stats.models import GameRecord
from stats.spelling.practice import Practice
from wordgame.spelling.forms import LEVELS
from wordgame.spelling.models import SpellingGame

register = template.Library()


@register.simple_tag(takes_context=True)
def own_practice(context: Context) -> Practice | None:
    player = visitor(context["request"]).player
    return Practice(player) if player else None


@register.filter
def list_and_level(game: SpellingGame | None) -> str:
    """A result says little without them: a copied word is right first time too."""
    return " · ".join(filter(None, [game.name, str(LEVELS[game.level])])) if game else ""


@register.filter
def with_games(records: Iterable[GameRecord]) -> list[tuple[GameRecord, SpellingGame | None]]:
    """A pair's game goes when its first player is deleted, and the other's record stays."""
    games = SpellingGame.objects.only("name", "level").in_bulk([each.game_id for each in records])
    return [(record, games.get(record.game_id)) for record in records]


@register.filter
def game_of(record: GameRecord) -> SpellingGame | None:
    return with_games([record])[0][1]
