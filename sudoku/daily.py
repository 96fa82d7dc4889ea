"""The puzzles of the day: one for each level, the same for everyone."""

from collections.abc import Collection
from datetime import date
from random import Random

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from puzzles.templatetags.pages import clock
from stats import days
from stats.contracts.dailies import Dailies, Daily, Go, Status
from stats.models import Player
from sudoku.models import LEVEL_CHOICES, DailyPuzzle, SudokuGame
from sudoku.rules.dealing import deal
from sudoku.rules.grid import Grid, from_line, to_line
from sudoku.rules.levels import Level


def puzzle_of(day: date, level: Level) -> Grid:
    def first_givens() -> str:
        # Release 1.0.0 kept a day's puzzle only in the games that were played on it.
        played = SudokuGame.objects.filter(day=day, level=level).first()
        return played.givens if played else to_line(deal(level, Random(f"{day} {level}")))

    # Dealt before get_or_create, which would hold the write lock meanwhile.
    puzzle = DailyPuzzle.objects.filter(day=day, level=level).first()
    if puzzle is None:
        defaults = {"givens": first_givens()}
        puzzle, _new = DailyPuzzle.objects.get_or_create(day=day, level=level, defaults=defaults)
    return from_line(puzzle.givens)


def go_at(day: date, level: str, player: Player | None) -> SudokuGame | None:
    goes = days.goes_among(SudokuGame.objects.filter(day=day, level=level), player)
    return days.standing(goes, lambda game: game.position["solved"])


class SudokusOfTheDay(Dailies):
    title = _("Sudokus of the day")

    def offered(self, day: date) -> list[Daily]:
        url = reverse("sudoku:day", args=[day.isoformat()])
        return [Daily(level, str(name), url, {"level": level}) for level, name in LEVEL_CHOICES]

    def goes(self, player: Player, first: date, last: date) -> list[Go]:
        games = days.goes_among(SudokuGame.objects.filter(day__range=(first, last)), player)
        return [
            Go(game.day, game.level, game.get_absolute_url(), *_status(game), game_id=game.pk)
            for game in games
            if game.day
        ]

    def streak_days(self, player: Player) -> Collection[date]:
        return days.begun_on_time(SudokuGame.objects.filter(position__solved=True), player)


def _status(game: SudokuGame) -> tuple[Status, str]:
    if game.position["solved"]:
        return Status.DONE, clock(game.seconds)
    return Status.GIVEN_UP if game.is_over else Status.BEGUN, ""
