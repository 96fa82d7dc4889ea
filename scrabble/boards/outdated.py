"""Warning that a changed list leaves its boards and their games as they were."""

from django.utils.translation import gettext as _

from puzzles.words.entries import Entries
from scrabble.rules.board import Board
from scrabble.rules.listing import missing_from
from scrabble.tables import unfinished_tables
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
        "Delete it, and make a new board."
    )
    return [text % {"name": name} for name in sorted(names)]


def outdated_tables(word_list: WordList, before: Entries) -> list[str]:
    """A game has its own copy of the board, so to correct or delete that is not enough."""
    names = {
        game.board_name
        for game in unfinished_tables(word_list.owner)
        if misses_the_change([word.written for word in game.state.board.words], word_list, before)
        and not _was_mended(game.state.board, word_list.entries, before)
    }
    text = _(
        "An unfinished game of Scrabble Junior on “%(name)s” keeps this list’s old words. "
        "You can discard it on the main menu."
    )
    return [text % {"name": name} for name in sorted(names)]


def _was_mended(board: Board, now: Entries, before: Entries) -> bool:
    """Whether its author has made the same change in the builder."""
    old, new = ({entry.written for entry in each.entries} for each in (before, now))
    gone, lacking = ({e.written for e in missing_from(board, each)} for each in (before, now))
    return old - new <= gone and lacking <= old
