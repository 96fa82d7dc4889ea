"""The puzzles of the day: one for each level, the same for everyone."""

from datetime import date, timedelta
from random import Random

from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.refusal import Gone
from sudoku.models import DailyPuzzle, SudokuGame
from sudoku.rules.dealing import deal
from sudoku.rules.grid import Grid, from_line, to_line
from sudoku.rules.levels import Level

FIRST_DAY = date(2025, 1, 1)
ONE_DAY = timedelta(days=1)


def has_puzzles(day: date) -> bool:
    return FIRST_DAY <= day <= timezone.localdate()


def read_day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise Gone(_("There is no such day.")) from None
    if not has_puzzles(day):
        raise Gone(_("There is no puzzle for that day. Try today’s."))
    return day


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
