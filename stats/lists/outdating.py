"""Naming the lists, games, boards and rounds that keep a changed list's old words."""

import re
from collections.abc import Callable, Collection, Sequence

from django.utils.translation import gettext as _

from puzzles.words.entries import Entries
from puzzles.words.grammar import without_article
from puzzles.words.reading.doubts import first_few
from stats.models import WordList
from stats.spelling.corrections import corrections_in
from stats.spelling.mastery import Word
from stats.spelling.practice import own_lists

# Each is given a changed list and its old words, and warns of whatever still has those.
# Higher apps add theirs.
OUTDATED: list[Callable[[WordList, Entries], Sequence[str]]] = []


def after_change(word_list: WordList, before: Entries) -> list[str]:
    finders = _notes_with_its_typos, _started_afresh, _lists_with_its_typos, *OUTDATED
    return [text for find in finders for text in find(word_list, before)]


def _notes_with_its_typos(word_list: WordList, before: Entries) -> list[str]:
    text = _("The sentence or meaning of “%(word)s” still has “%(typo)s”. Correct that too.")
    return [
        text % {"word": entry.written, "typo": typo}
        for typo in map(without_article, corrections_in(before, word_list.entries))
        for entry in word_list.entries.entries
        if re.search(rf"\b{re.escape(typo)}\b", entry.note, re.I)
    ]


def _started_afresh(word_list: WordList, before: Entries) -> list[str]:
    """Its owner may take a change of capital for no change at all."""
    gone = {each.written for each in before.entries} - set(word_list.words)
    old = {word.lower(): Word(before.language, word) for word in gone}
    language = word_list.language
    words = [w for w in word_list.words if old.get(w.lower()) not in (None, Word(language, w))]
    text = _("In German a capital makes another word, so these count as not tried: %(words)s.")
    return [text % {"words": first_few(words)}] if words and language == before.language else []


def _lists_with_its_typos(word_list: WordList, before: Entries) -> list[str]:
    typos = corrections_in(before, word_list.entries)
    if not typos:
        return []
    others = (each for each in own_lists(word_list.owner) if each.pk != word_list.pk)
    text = _("Your list “%(name)s” also has: %(words)s. Correct or delete that list too.")
    return [
        text % {"name": each.name, "words": ", ".join(shared)}
        for each in others
        if (shared := [word for word in each.words if word in typos])
    ]


def misses_the_change(copy: Collection[str], word_list: WordList, before: Entries) -> bool:
    """For a hunt or a board. Nothing stored names its list, so most of its words must tell."""
    old, new, kept = {entry.written for entry in before.entries}, set(word_list.words), set(copy)
    if 2 * len(kept & old) <= len(kept) or not (kept & (old - new) or new - old - kept):
        return False
    # Lists share words, as when the hard ones of one week make another.
    others = word_list.owner.word_lists.exclude(pk=word_list.pk).filter(size__lte=len(kept | old))
    unlike = len(kept ^ old)
    return all(len(kept ^ set(words)) >= unlike for words in others.values_list("words", flat=True))
