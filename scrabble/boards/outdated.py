"""Warning that a changed list leaves its boards as they were."""

from django.utils.translation import gettext as _

from puzzles.words.entries import Entries
from scrabble.rules.board import Board
from scrabble.rules.listing import missing_from
from stats.lists.outdating import misses_the_change
from stats.models import WordList


def outdated_boards(word_list: WordList, before: Entries) -> list[str]:
    names = {
        saved.name
        for saved in word_list.owner.boards.only("owner", "name", "layout", "source_words")
        if misses_the_change(saved.source_words, word_list, before)
        and not _was_mended(saved.board, word_list.entries, before)
    }
    text = _(
        "The Scrabble Junior board “%(name)s” keeps this list’s old words. "
        "To use the new ones, make a new board."
    )
    return [text % {"name": name} for name in sorted(names)]


def _was_mended(board: Board, now: Entries, before: Entries) -> bool:
    """Whether its author has made the same change in the builder."""
    old, new = ({entry.written for entry in each.entries} for each in (before, now))
    gone, lacking = ({e.written for e in missing_from(board, each)} for each in (before, now))
    return old - new <= gone and lacking <= old
