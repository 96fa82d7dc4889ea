"""What the statistics keep of a finished game."""

from django.utils.translation import ngettext

from stats.models import GameRecord
from sudoku.models import SudokuGame, puzzle_name

SMALL_VARIANTS = ("4x4", "6x6")


def record(game: SudokuGame) -> None:
    size = game.shape.size
    game.record(
        game.player_id,
        variant=f"{size}x{size}" if game.state.is_small else game.level,
        ranked=game.is_ranked,
        score=game.points,
        seconds=game.seconds,
        details={
            "solved": game.state.solved,
            "hints": game.state.hints,
            "wrong": game.state.wrong,
            "givens": game.givens,
            "imported": game.imported,
            "daily": game.day is not None,
            **({"size": size, "level": game.level} if game.state.is_small else {}),
            **({"pictures": True} if game.pictures else {}),
        },
    )


def is_small(record: GameRecord) -> bool:
    """Whether it is of a small grid, whose score is its stars."""
    return record.variant in SMALL_VARIANTS


def name_of(record: GameRecord) -> str:
    return puzzle_name(record.details.get("level", record.variant), record.details.get("size", 9))


def stars_in_words(stars: int) -> str:
    return ngettext("%(stars)d star", "%(stars)d stars", stars) % {"stars": stars}


def solved_so_far(game: SudokuGame) -> int:
    """How many Sudokus its player had solved once this one ended."""
    records = GameRecord.objects.filter(player_id=game.player_id, kind="sudoku")
    return records.filter(details__solved=True, finished_at__lte=game.finished_at).count()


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
    ).exclude(game_id=game.pk)
    best = earlier.order_by("-score", "seconds").first()
    total = game.score.total
    return bool(best and total and (total, -game.seconds) > (best.score, -best.seconds))
