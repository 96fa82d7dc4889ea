"""Warning that a changed list leaves its hunts as they were."""

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from puzzles.words.entries import Entries
from stats.lists.outdating import misses_the_change
from stats.models import WordList
from wordgame.models import WordGame


def outdated_hunts(word_list: WordList, before: Entries) -> list[str]:
    games = WordGame.objects.unfinished().by_choice().filter(player=word_list.owner_id)
    text = _(
        "An unfinished spelling hunt keeps this list’s old words. "
        "You can discard it on the main menu, which has the latest first. It is dated %(when)s."
    )
    return [
        text % {"when": date_format(timezone.localtime(changed_at), _("j M, H:i"))}
        for copy, changed_at in games.values_list("hidden", "changed_at")
        if misses_the_change(copy, word_list, before)
    ]
