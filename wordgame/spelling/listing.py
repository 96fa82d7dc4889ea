"""Spell it among the word game's own: on the menu, in the statistics and in their export."""

from collections.abc import Sequence

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.words.entries import Entries
from stats.contracts.kinds import Unfinished
from stats.models import GameRecord, Player, WordList
from stats.spelling.practice import Practice
from wordgame.spelling.models import REPEAT, SpellingGame, digest_of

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
        for game in SpellingGame.objects.unfinished().filter(player=player)
    ]


def label(game: SpellingGame, practice: Practice) -> str:
    """A game from before its list was corrected would look like one from after."""
    named = [each.word_list for each in practice.lessons if each.word_list.name == game.name]
    now = [digest_of(each.entries.without_blocked(practice.player.vocabulary)) for each in named]
    has_changed = now and not game.source.startswith((REPEAT, *now))
    is_old = has_changed or not practice.listed.issuperset(game.state.words.entries)
    return " · ".join(filter(None, [game.name, _("old words") if is_old else "", game.summary]))


def outdated_games(word_list: WordList, before: Entries) -> list[str]:
    """For a list that has just been changed. On the menu, its old game looks like its new one."""
    games = SpellingGame.objects.unfinished().by_choice().filter(player=word_list.owner_id)
    gone = set(before.entries).difference(word_list.entries.entries)
    # The list may have been renamed, and its words also turn up among the tricky ones.
    played = ((game, set(game.state.words.entries)) for game in games)
    is_outdated = any(
        gone & own or (game.name == word_list.name and game.source == digest_of(before))
        for game, own in played
    )
    text = _(
        "An unfinished game of Spell it keeps this list’s old words. "
        "You can discard it on the main menu."
    )
    return [text] if is_outdated else []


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
