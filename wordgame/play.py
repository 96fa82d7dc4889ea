"""What can happen to a game. Each action changes a locked row, and the move pipeline saves it."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.refusal import Refused
from stats.models import Player
from wordgame import records, series
from wordgame.models import WordGame
from wordgame.rules import game as rules
from wordgame.rules.board import Board


def new_game(
    opening: Mapping[str, Any], player: Player, time_factor: float = 1, return_url: str = ""
) -> WordGame:
    """An unsaved game whose clock starts now."""
    game = WordGame(player=player, return_url=return_url, **opening)
    if not game.setup.practice:
        game.deadline = game.started_at + timedelta(minutes=game.setup.minutes * time_factor)
    return game


def start(opening: series.Opening, player: Player) -> WordGame:
    """The player's one game of the series, begun now unless they have it already."""
    with transaction.atomic():
        Player.objects.select_for_update().get(pk=player.pk)  # A double click waits here.
        game = player.word_games.filter(series=opening["series"]).first()
        if game is None:
            game = new_game(opening, player)
            game.save()
    return game


def word(game: WordGame, typed: str) -> str:
    """Play a word, and return it as it is stored."""
    _refuse_if(game.is_over or game.is_overdue)
    state = rules.play_word(game.state, typed)
    game.store(state)
    if state.hunt_complete:
        finish(game)
    return next(reversed(state.found))


def prepare_reroll(seen: WordGame) -> Callable[[WordGame], Board]:
    """Deal the next board before the row is locked, and return the action that brings it in."""
    board = series.next_board(seen)

    def reroll(game: WordGame) -> Board:
        _refuse_if(game.is_over or game.time_is_up)
        overtaken = game.boards != seen.boards
        state = rules.reroll(game.state, series.next_board(game) if overtaken else board)
        game.store(state)
        return state.board

    return reroll


def nudge(game: WordGame) -> str:
    """Give away a hidden word's first letter, and return the word."""
    _refuse_if(game.is_over or game.time_is_up)
    state = rules.nudge(game.state)
    game.store(state)
    return state.nudged[-1]


def finish(game: WordGame) -> None:
    if not game.is_over:
        game.finished_at = game.deadline if game.time_is_up else timezone.now()
        records.record(game)


def settled(game: WordGame) -> WordGame:
    """The game, finished first if its time has run out."""
    if game.is_overdue:
        WordGame.objects.filter(pk=game.pk).finish_each(finish)
        game.refresh_from_db()
    return game


def _refuse_if(too_late: bool) -> None:
    if too_late:
        raise Refused(_("The game was over before your last move arrived, so it didn’t count."))
