from stats.models.allowances import Allowance
from stats.models.games import Game, GameRecord, WordFrequency
from stats.models.players import Player, WordPolicy
from stats.models.settings import Settings

__all__ = ["Allowance", "Game", "GameRecord", "Player", "Settings", "WordFrequency", "WordPolicy"]
