"""What the statistics keep of a finished game."""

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
