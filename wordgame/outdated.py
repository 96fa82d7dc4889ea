"""Warning that a changed list leaves its hunts as they were."""

from django.utils.translation import gettext as _

from puzzles.words.entries import Entries
from stats.lists.outdating import misses_the_change
from stats.models import WordList
from wordgame.models import WordGame


def outdated_hunts(word_list: WordList, before: Entries) -> list[str]:
    games = WordGame.objects.unfinished().by_choice().filter(player=word_list.owner_id)
    copies = games.values_list("hidden", flat=True)
    text = _(
        "An unfinished spelling hunt keeps this list’s old words. "
        "You can discard it on the main menu."
    )
    return [text] if any(misses_the_change(copy, word_list, before) for copy in copies) else []
