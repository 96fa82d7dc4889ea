"""What the statistics keep of a finished game."""

from stats.models import GameRecord
from sudoku.models import SudokuGame


def record(game: SudokuGame) -> None:
    game.record(
        game.player_id,
        variant=game.level,
        ranked=game.is_ranked,
        score=game.score.total if game.score else 0,
        seconds=game.seconds,
        details={
            "solved": game.state.solved,
            "hints": game.state.hints,
            "wrong": game.state.wrong,
            "givens": game.givens,
            "imported": game.imported,
            "daily": game.day is not None,
        },
    )


def is_personal_best(game: SudokuGame) -> bool:
    """Whether it beat the player's earlier games at its level. Scores often tie: then by time."""
    if not (game.is_ranked and game.score):
        return False
    earlier = GameRecord.objects.filter(
        player_id=game.player_id,
        kind="sudoku",
        variant=game.level,
        ranked=True,
        finished_at__lt=game.finished_at,
    )
    best = earlier.order_by("-score", "seconds").first()
    total = game.score.total
    return bool(best and total and (total, -game.seconds) > (best.score, -best.seconds))
