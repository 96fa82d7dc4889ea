from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet
from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from puzzles.documents.spreadsheets import cell_of
from scrabble import statistics
from scrabble.activities import Tables
from scrabble.forms import ScrabbleSettingsForm
from scrabble.models import ScrabbleGame
from scrabble.records import result_name, written_words
from scrabble.tables import unfinished_tables
from stats.contracts.kinds import Kind, Unfinished, register
from stats.models import GameRecord, Player


@register
class ScrabbleKind(Kind):
    slug = "scrabble"
    name = _("Scrabble Junior")
    tagline = _("Cover the letters and finish the words, with friends or the computer.")
    settings_form = ScrabbleSettingsForm
    activities = (Tables(),)
    export_headings = (
        _("Finished"),
        _("Board"),
        _("Players"),
        _("Result"),
        _("Points"),
        _("Words"),
    )

    def unfinished(self, player: Player) -> Sequence[Unfinished]:
        return [
            Unfinished(
                game.get_absolute_url(),
                _summary(game),
                game.changed_at,
                discard_url=reverse("scrabble:discard", args=[game.pk]),
            )
            for game in unfinished_tables(player)
        ]

    def statistics(self, records: QuerySet[GameRecord], query: QueryDict) -> dict[str, Any]:
        return statistics.overview(records, query)

    def describe(self, record: GameRecord) -> str:
        return ngettext(
            "%(result)s, %(count)d word", "%(result)s, %(count)d words", record.score
        ) % {
            "result": result_name(record),
            "count": record.score,
        }

    def export_row(self, record: GameRecord) -> Sequence[object]:
        return (
            record.finished_at,
            record.details["board"],
            len(record.details["table"]),
            result_name(record),
            record.score,
            cell_of(written_words(record)),
        )


def _summary(game: ScrabbleGame) -> str:
    return _("%(board)s: %(names)s") % {
        "board": game.board_name,
        "names": ", ".join(each.name for each in game.seating if not each.is_vacant),
    }
