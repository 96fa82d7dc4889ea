"""What the statistics keep of a finished game."""

from django.db.models import Max

from stats.models import GameRecord
from wordgame.models import WordGame
from wordgame.variants import Variant


def record(game: WordGame) -> None:
    state, variant = game.state, Variant.of_game(game)
    game.record(
        game.player_id,
        list(state.found),
        variant=variant.code,
        ranked=variant.ranked,
        score=state.score,
        seconds=game.seconds_taken,
        details={"rerolls": state.rerolls, "words": len(state.found), "best_word": state.best_word},
    )


def is_personal_best(game: WordGame) -> bool:
    """Whether it beat all the player's earlier games of its size, minutes and options."""
    variant = Variant.of_game(game)
    earlier = GameRecord.objects.filter(
        player_id=game.player_id,
        kind="wordgame",
        variant=variant.code,
        finished_at__lt=game.finished_at,
    ).aggregate(best=Max("score"))["best"]
    return variant.ranked and earlier is not None and game.state.score > max(earlier, 0)
