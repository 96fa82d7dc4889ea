"""Warning that a changed list leaves its boards as they were."""

from django.utils.translation import gettext as _

from puzzles.words.entries import Entries
from stats.lists.editing import misses_the_change
from stats.models import WordList


def outdated_boards(word_list: WordList, before: Entries) -> list[str]:
    boards = word_list.owner.boards.values_list("name", "source_words")
    names = {name for name, copy in boards if misses_the_change(copy, word_list, before)}
    text = _(
        "The Scrabble Junior board “%(name)s” keeps this list’s old words. "
        "To use the new ones, make a new board."
    )
    return [text % {"name": name} for name in sorted(names)]
