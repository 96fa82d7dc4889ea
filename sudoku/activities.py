from collections.abc import Collection, Mapping, Sequence
from datetime import timedelta
from math import isqrt
from random import Random
from typing import Any, ClassVar
from uuid import UUID

from django.forms import Form
from django.utils.translation import gettext_lazy as _

from puzzles.pipeline import moves, prepared
from puzzles.templatetags.pages import clock
from puzzles.words.dictionary import Vocabulary
from stats.contracts.activities import Activity, Entrant, Progress, Puzzle
from stats.models import Settings
from sudoku import play
from sudoku.forms import LevelForm, SmallGridForm
from sudoku.models import SudokuGame, puzzle_name
from sudoku.records import stars_in_words
from sudoku.rules.dealing import deal
from sudoku.rules.grid import SHAPES, from_line, to_line
from sudoku.rules.levels import Level


class SameSudoku(Activity):
    slug = "sudoku"
    kind = "sudoku"
    name = _("Sudoku")
    description = _("Everyone solves the same puzzle, each at their own pace.")
    form: ClassVar[type[Form]] = LevelForm
    word_list = "unused"
    has_letters = False

    def make_puzzle(
        self, choices: Mapping[str, Any], words: Sequence[str], vocabulary: Vocabulary, rng: Random
    ) -> Puzzle:
        level, size = Level(choices["level"]), choices.get("size", 9)
        data: dict[str, Any] = {
            "level": level.value,
            "givens": to_line(deal(level, rng, SHAPES[size])),
            "pictures": choices.get("pictures", False),
        }
        return Puzzle(data, self.describe(data))

    def describe(self, data: Mapping[str, Any]) -> str:
        return puzzle_name(data["level"], isqrt(len(data["givens"])))

    def start(
        self, data: Mapping[str, Any], entrants: Sequence[Entrant], return_url: str
    ) -> dict[int, UUID]:
        settings = Settings.objects.in_bulk([entrant.player.pk for entrant in entrants])
        games = SudokuGame.objects.bulk_create(
            play.new_game(
                entrant.player,
                settings.get(entrant.player.pk) or Settings(),
                Level(data["level"]),
                from_line(data["givens"]),
                time_factor=entrant.time_factor,
                return_url=return_url,
                pictures=data.get("pictures", False),
            )
            for entrant in entrants
        )
        return {game.player_id: game.pk for game in games}

    def progress(self, game_ids: Collection[UUID]) -> dict[int, Progress]:
        return {game.player_id: _progress(game) for game in prepared.among(SudokuGame, game_ids)}

    def end(self, game_ids: Collection[UUID]) -> None:
        SudokuGame.objects.filter(pk__in=game_ids).finish_each(play.collect)

    def rehearse(self, game_id: UUID, skill: float, rng: Random) -> None:
        with moves.changing(SudokuGame.objects.filter(pk=game_id)) as game:
            game.time_banked = timedelta(minutes=12 - 8 * skill)
            for cell in game.state.unsolved:
                if rng.random() < 1.6 * skill:
                    play.enter(game, cell, game.state.solution[cell])
            if not game.state.unsolved and not game.is_over:
                play.submit(game)


class SmallSudoku(SameSudoku):
    slug = "small-sudoku"
    name = _("Small Sudoku")
    description = _("A 4×4 or 6×6 grid of pictures or numbers, with no clock. It earns stars.")
    form = SmallGridForm
    scores_stars = True

    def describe_score(self, score: int) -> str:
        return stars_in_words(score)


def _progress(game: SudokuGame) -> Progress:
    """It counts filled cells, since a count of right ones would tell a pupil which are."""
    if game.is_over and (score := game.score):
        summary = _("Solved in %(time)s") % {"time": clock(game.seconds)}
        return Progress(
            summary, score.total, finished=True, fraction=1, hints=score.hints, seconds=game.seconds
        )
    if game.position["solved"]:  # `state` would rebuild every undo of every pupil.
        return Progress(str(_("Solved")), game.state.stars, finished=True, fraction=1)
    filled, blanks = game.filled
    summary = str(_("Paused")) if game.is_paused else game.summary
    if game.is_over:  # Given up, or full but wrong.
        summary = _("Not solved: %(filled)s") % {"filled": summary}
    return Progress(
        summary,
        score=0,
        finished=game.is_over,
        fraction=filled / blanks,
        idle_since=None if game.is_over else game.advanced_at,
    )
