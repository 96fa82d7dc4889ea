from collections.abc import Collection, Sequence
from typing import Any

from django.db.models import Q, QuerySet
from django.dispatch import receiver
from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from puzzles.signals import warming_up
from puzzles.web import slots
from puzzles.web.wording import describe_words
from stats.contracts.kinds import Kind, Unfinished, register
from stats.lists.outdating import OUTDATED
from stats.models import GameRecord, Pairing, Player
from wordgame import play, statistics
from wordgame.activities import SameBoard, SpellingHunt
from wordgame.daily import BoardOfTheDay
from wordgame.forms import WordGameSettingsForm
from wordgame.models import WordGame
from wordgame.outdated import outdated_hunts
from wordgame.rules.solver import dictionary_lexicon
from wordgame.spelling import listing as spelling
from wordgame.spelling.activities import SpellIt
from wordgame.variants import Variant, label

slots.fill("list-uses", "wordgame/parts/list_use.html", order=20)
slots.fill("menu-news", "wordgame/parts/menu_challenges.html")
OUTDATED.append(outdated_hunts)


@receiver(warming_up)
def build_lexicon(**signal: Any) -> None:
    dictionary_lexicon()


@register
class WordGameKind(Kind):
    slug = "wordgame"
    name = _("Word game")
    tagline = _("Join up letters and beat the clock, or practise your spellings.")
    settings_form = WordGameSettingsForm
    activities = (SameBoard(), SpellIt(), SpellingHunt())
    dailies = BoardOfTheDay()
    export_headings = (
        _("Finished"),
        _("Score"),
        _("Re-rolls"),
        _("Words"),
        _("Board size"),
        _("Minutes"),
        _("Highest-scoring word"),
        _("Options"),
    )

    def unfinished(self, player: Player) -> Sequence[Unfinished]:
        games: QuerySet[Any] = WordGame.objects.unfinished().filter(player=player)
        return [
            Unfinished(
                game.get_absolute_url(),
                label(game),
                game.changed_at,
                reverse("wordgame:discard", args=[game.pk]),
                is_only_try=game.is_only_try,
            )
            for game in games.annotate(is_only_try=play.ONLY_TRY)
        ] + spelling.unfinished(player)

    def settle(self, player_ids: Collection[int]) -> None:
        shared = Pairing.objects.filter(partner__in=player_ids).values("game_id")
        theirs = Q(player_id__in=player_ids) | Q(pk__in=shared)
        WordGame.objects.overdue().filter(theirs).finish_each(play.finish_if_overdue)

    def statistics(self, records: QuerySet[GameRecord], query: QueryDict) -> dict[str, Any]:
        on_boards = records.exclude(variant=spelling.VARIANT)
        return statistics.overview(on_boards, query) | {"spelt": spelling.latest(records)}

    def describe(self, record: GameRecord) -> str:
        if record.variant == spelling.VARIANT:
            return spelling.describe(record)
        details = record.details
        words = describe_words(details["words"])
        if "hidden" in details:
            words = _("%(found)d of %(total)d") % {
                "found": record.score,
                "total": details["hidden"],
            }
        return f"{words} · {Variant.parse(record.variant)}"

    def scores_stars(self, record: GameRecord) -> bool:
        return record.variant == spelling.VARIANT

    def export(self, records: Sequence[GameRecord]) -> Sequence[Sequence[object]]:
        """Stars are no score, so they have a last column of their own, if there are any."""
        table = super().export(records)
        if not any(map(self.scores_stars, records)):
            return table
        stars = [_("Stars"), *(each.score if self.scores_stars(each) else "" for each in records)]
        return [[*row, last] for row, last in zip(table, stars, strict=True)]

    def export_row(self, record: GameRecord) -> Sequence[object]:
        if record.variant == spelling.VARIANT:
            return spelling.export_row(record)
        variant, details = Variant.parse(record.variant), record.details
        return (
            record.finished_at,
            record.score,
            details["rerolls"],
            details["words"],
            variant.board,
            variant.minutes or "",
            "" if "hidden" in details else details["best_word"],
            ", ".join(variant.mark_names),
        )
