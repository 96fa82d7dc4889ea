"""What the statistics keep of a finished game."""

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
