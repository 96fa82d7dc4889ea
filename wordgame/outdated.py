"""Telling which list a hunt is of, and that a changed list leaves it as it was."""

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from puzzles.words.entries import Entries
from stats.lists.outdating import misses_the_change
from stats.models import WordList
from stats.spelling.practice import own_lists
from wordgame.models import WordGame


def about_its_list(game: WordGame) -> list[str]:
    """A hunt's list is its player's that is most like it. It may have changed since."""
    asked = {*game.hidden, *game.hunt.get("left_out", ())}
    lists = own_lists(game.player).values_list("name", "words") if asked else ()
    name, words = min(lists, key=lambda each: len(asked ^ set(each[1])), default=("", ()))
    if 2 * len(asked.intersection(words)) <= max(len(asked), len(words)):
        return []
    is_current = all(map(game.vocabulary.blocks, asked ^ set(words)))
    return [name] if is_current else [name, _("old words")]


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
