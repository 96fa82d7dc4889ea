"""What the statistics keep of a finished game."""

from typing import Any

from django.db.models import Max

from stats.models import GameRecord, Pairing
from wordgame.models import WordGame
from wordgame.variants import Variant


def record(game: WordGame) -> None:
    variant = Variant.of_game(game)
    words = list(game.state.found)
    result: dict[str, Any] = _result(game) | {"variant": variant.code, "ranked": variant.ranked}
    game.record(game.player_id, words, game.language, **result)


def amend(game: WordGame, word: str) -> None:
    """Add a word that arrived after the game was recorded."""
    result = _result(game) | {"finished_at": game.finished_at}
    game.amend_records(game.player_id, list(game.state.found), word, game.language, **result)


def _result(game: WordGame) -> dict[str, Any]:
    state = game.state
    details = {"rerolls": state.rerolls, "words": len(state.found), "best_word": state.best_word}
    if state.hidden:
        details |= {"words": state.score, "hidden": len(state.hidden), "nudges": len(state.nudged)}
    return {"score": state.score, "seconds": game.seconds_taken, "details": details}


def is_personal_best(game: WordGame) -> bool:
    """Whether it beat all the player's earlier games of its size, minutes and options."""
    variant = Variant.of_game(game)
    earlier = GameRecord.objects.filter(
        player_id=game.player_id,
        kind="wordgame",
        variant=variant.code,
        finished_at__lt=game.finished_at,
    ).aggregate(best=Max("score"))["best"]
    is_best = variant.ranked and earlier is not None and game.state.score > max(earlier, 0)
    # A pair's result speaks to both, and the partner may have done better.
    return is_best and not Pairing.objects.filter(game_id=game.pk).exists()
