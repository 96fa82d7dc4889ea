"""Saying what becomes of a list that is pasted again with a few words changed."""

from django.utils.translation import gettext as _

from puzzles.words.entries import caseless
from stats.lists.editing import OUTDATED
from stats.models import WordList
from stats.spelling.corrections import without_corrected
from stats.spelling.practice import own_lists

MAX_WORDS_NAMED = 10


def about_first_copy(pasted: WordList) -> list[str]:
    """Whether it is a correction is a guess, so whatever still teaches the old words is named."""
    words = set(map(caseless, pasted.words))
    for first in without_corrected(each for each in own_lists(pasted.owner) if each != pasted):
        old = map(str, first.entries.without_blocked(pasted.owner.vocabulary).entries)
        gone = [word for word in old if caseless(word) not in words]
        if first.language != pasted.language or not gone or 2 * len(gone) > first.size:
            continue
        if first in without_corrected([pasted, first]):
            text = _(
                "Your earlier list “%(name)s” is still practised too, with: %(words)s. "
                "If that is a mistake, edit or delete it in My lists."
            )
            return [text % {"name": first.name, "words": ", ".join(gone[:MAX_WORDS_NAMED])}]
        before, first.entries = first.entries, pasted.entries  # As if edited. It is not saved.
        return [warning for find in OUTDATED for warning in find(first, before)]
    return []
