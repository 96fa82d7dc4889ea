"""Naming the games, boards and rounds that keep a changed list's old words."""

from collections.abc import Callable, Collection, Sequence

from puzzles.words.entries import Entries
from stats.models import WordList

# Each is given a changed list and its old words, and warns of whatever still has those.
# Higher apps add theirs.
OUTDATED: list[Callable[[WordList, Entries], Sequence[str]]] = []


def after_change(word_list: WordList, before: Entries) -> list[str]:
    return [warning for find in OUTDATED for warning in find(word_list, before)]


def misses_the_change(copy: Collection[str], word_list: WordList, before: Entries) -> bool:
    """For a hunt or a board. Nothing stored names its list, so most of its words must tell."""
    old, new, kept = {entry.written for entry in before.entries}, set(word_list.words), set(copy)
    if 2 * len(kept & old) <= len(kept) or not (kept & (old - new) or new - old - kept):
        return False
    # Lists share words, as when the hard ones of one week make another.
    others = word_list.owner.word_lists.exclude(pk=word_list.pk).filter(size__lte=len(kept | old))
    unlike = len(kept ^ old)
    return all(len(kept ^ set(words)) >= unlike for words in others.values_list("words", flat=True))
