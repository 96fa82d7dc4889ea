"""Spell it among the word game's own: on the menu, in the statistics and in their export."""

from collections.abc import Sequence

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from stats.contracts.kinds import Unfinished
from stats.models import GameRecord, Player
from stats.spelling.practice import Practice
from wordgame.spelling.forms import LEVELS
from wordgame.spelling.models import SpellingGame
from wordgame.spelling.outdated import is_outdated

# Of its records. Their score is their stars.
VARIANT = "spell"
LATEST = 10


def unfinished(player: Player) -> list[Unfinished]:
    practice = Practice(player)
    return [
        Unfinished(
            game.get_absolute_url(),
            " · ".join([_("Spell it"), label(game, practice)]),
            game.changed_at,
            reverse("spelling:discard", args=[game.pk]),
        )
        for game in player.spelling_games.unfinished()
    ]


def label(game: SpellingGame, practice: Practice) -> str:
    """A game from before its list was corrected would look like one from after."""
    mark = _("old words") if is_outdated(game, practice.lists) else ""
    return " · ".join(filter(None, [game.name, mark, game.summary, str(LEVELS[game.level])]))


def latest(records: QuerySet[GameRecord]) -> QuerySet[GameRecord]:
    return records.filter(variant=VARIANT).order_by("-finished_at")[:LATEST]


def describe_result(right: int, total: int, untried: int = 0) -> str:
    """A round can end before a pupil has reached every word. Those were not got wrong."""
    result = _("%(right)d of %(total)d right first time") % {"right": right, "total": total}
    if not untried:
        return result
    text = ngettext("%(count)d not tried", "%(count)d not tried", untried)
    return f"{result} · {text % {'count': untried}}"


def describe(record: GameRecord) -> str:
    details = record.details
    result = describe_result(details["right"], details["words"], details.get("untried", 0))
    return " · ".join([_("Spell it"), result])


def export_row(record: GameRecord) -> Sequence[object]:
    """Under the word game's headings. It has stars, and no score."""
    return record.finished_at, "", "", record.details["words"], "", "", "", _("Spell it")
