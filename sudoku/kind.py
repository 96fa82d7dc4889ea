from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet
from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from puzzles.templatetags.pages import clock
from stats.contracts.kinds import Kind, Unfinished, register
from stats.models import GameRecord, Player
from sudoku import daily, statistics
from sudoku.activities import SameSudoku, SmallSudoku
from sudoku.forms import SudokuSettingsForm
from sudoku.models import SudokuGame
from sudoku.records import is_small, name_of, stars_in_words


@register
class SudokuKind(Kind):
    slug = "sudoku"
    name = _("Sudoku")
    tagline = _("Fit 1 to 9 into every row, column and box.")
    dailies = daily.SudokusOfTheDay()
    settings_form = SudokuSettingsForm
    activities = (SameSudoku(), SmallSudoku())
    export_headings = (
        _("Finished"),
        _("Level"),
        _("Solved"),
        _("Ranked"),
        _("Score"),
        _("Seconds"),
        _("Hints"),
        _("Wrong submissions"),
    )

    def unfinished(self, player: Player) -> Sequence[Unfinished]:
        return [
            Unfinished(
                game.get_absolute_url(),
                game.label,
                game.changed_at,
                reverse("sudoku:discard", args=[game.pk]),
                is_only_try=game.day is not None,
            )
            for game in SudokuGame.objects.unfinished().filter(player=player)
        ]

    def statistics(self, records: QuerySet[GameRecord], query: QueryDict) -> dict[str, Any]:
        return statistics.overview(records, query)

    def describe(self, record: GameRecord) -> str:
        level, hints = name_of(record), record.details["hints"]
        if not record.details["solved"]:
            return _("%(level)s, not finished") % {"level": level}
        if is_small(record):
            return f"{level}, {stars_in_words(record.score)}"
        return ngettext(
            "%(level)s, %(time)s, %(hints)d hint", "%(level)s, %(time)s, %(hints)d hints", hints
        ) % {"level": level, "time": clock(record.seconds), "hints": hints}

    def scores_stars(self, record: GameRecord) -> bool:
        return is_small(record)

    def export_row(self, record: GameRecord) -> Sequence[object]:
        return (
            record.finished_at,
            name_of(record),
            _("yes") if record.details["solved"] else _("no"),
            _("yes") if record.ranked else _("no"),
            record.score,
            record.seconds,
            record.details["hints"],
            record.details["wrong"],
        )
