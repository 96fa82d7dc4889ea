"""Naming whatever still teaches a list's old words, once it is edited or pasted again."""

from collections.abc import Callable, Collection, Sequence

from django.utils.translation import gettext as _

from puzzles.words.entries import Entries, caseless
from stats.models import Player, WordList
from stats.spelling.corrections import corrects, without_corrected
from stats.spelling.practice import MAX_SPELLING_WORDS, own_lists

MAX_WORDS_NAMED = 10

# Each is given a changed list and its old words, and warns of whatever still has those.
# Higher apps add theirs.
OUTDATED: list[Callable[[WordList, Entries], Sequence[str]]] = []


def after_change(word_list: WordList, before: Entries) -> list[str]:
    return [warning for find in OUTDATED for warning in find(word_list, before)]


def about_first_copy(owner: Player, pasted: Entries) -> list[str]:
    """For words that are mostly those of an earlier list. That they correct it is only a guess."""
    if len(pasted) > MAX_SPELLING_WORDS:
        return []
    written = [entry.written for entry in pasted.entries]
    words = set(map(caseless, written))
    others = (each for each in own_lists(owner) if each.words != written)
    for first in without_corrected(each for each in others if each.language == pasted.language):
        if corrects(written, first):
            before, first.entries = first.entries, pasted  # As if edited. It is not saved.
            return after_change(first, before)
        *_pasted, rest = without_corrected(
            [WordList(language=pasted.language, words=written), first]
        )
        old = map(str, rest.entries.without_blocked(owner.vocabulary).entries)
        gone = [word for word in old if caseless(word) not in words]
        # A teacher's groups have lists that are alike, and she practises none of them.
        if gone and 2 * len(gone) <= len(rest.words) and not owner.is_teacher:
            text = _(
                "Your earlier list “%(name)s” also has: %(words)s. "
                "Those can still come up in practice, unless you delete that list in My lists."
            )
            named = ", ".join(gone[:MAX_WORDS_NAMED]) + " …" * (len(gone) > MAX_WORDS_NAMED)
            return [text % {"name": first.name, "words": named}]
    return []


def latest_copy(list_id: int | None) -> int | None:
    """The id of the list as it was pasted again with its typos put right, or else its own."""
    first = WordList.objects.filter(pk=list_id or 0, size__lte=MAX_SPELLING_WORDS).first()
    if first is None:
        return list_id
    later = (each for each in own_lists(first.owner) if each.pk > first.pk)
    return next((each.pk for each in later if corrects(each.words, first)), list_id)


def misses_the_change(copy: Collection[str], word_list: WordList, before: Entries) -> bool:
    """For a hunt or a board. Nothing stored names its list, so most of its words must tell."""
    old, new, kept = {entry.written for entry in before.entries}, set(word_list.words), set(copy)
    if 2 * len(kept & old) <= len(kept) or not (kept & (old - new) or new - old - kept):
        return False
    # Lists share words, as when the hard ones of one week make another.
    others = word_list.owner.word_lists.exclude(pk=word_list.pk).filter(size__lte=len(kept | old))
    unlike = len(kept ^ old)
    return all(len(kept ^ set(words)) >= unlike for words in others.values_list("words", flat=True))
