from stats.models.allowances import Allowance
from stats.models.devices import Device, LinkCode
from stats.models.games import AnyGame, Game, GameQuerySet, GameRecord, WordFrequency
from stats.models.lists import WordList
from stats.models.pairs import Pairing
from stats.models.players import Player, WordPolicy
from stats.models.settings import Settings
from stats.models.tries import Help, SpellingTry

__all__ = [
    "Allowance",
    "AnyGame",
    "Device",
    "Game",
    "GameQuerySet",
    "GameRecord",
    "Help",
    "LinkCode",
    "Pairing",
    "Player",
    "Settings",
    "SpellingTry",
    "WordFrequency",
    "WordList",
    "WordPolicy",
]
