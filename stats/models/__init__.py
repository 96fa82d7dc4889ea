from stats.models.allowances import Allowance
from stats.models.games import AnyGame, Game, GameQuerySet, GameRecord, WordFrequency
from stats.models.lists import WordList
from stats.models.players import Player, WordPolicy
from stats.models.settings import Settings

__all__ = [
    "Allowance",
    "AnyGame",
    "Game",
    "GameQuerySet",
    "GameRecord",
    "Player",
    "Settings",
    "WordFrequency",
    "WordList",
    "WordPolicy",
]
