from uuid import UUID

from django.http import HttpRequest

from stats.visitors import visitor
from wordgame.models import WordGame, WordGameQuerySet


def own_games(request: HttpRequest) -> WordGameQuerySet:
    return WordGame.objects.filter(player__key=visitor(request).key)


def own_game(request: HttpRequest, game_id: UUID) -> WordGameQuerySet:
    return WordGame.objects.filter(pk=game_id, player__key=visitor(request).key)
