"""What becomes of a list's first copy, when it is pasted again with some words changed."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from puzzles.words.dictionary import STANDARD
from puzzles.words.entries import Entries, caseless
from puzzles.words.reading.checking import sameness
from stats.lists.outdating import after_change
from stats.models import Player, WordList
from stats.spelling.corrections import corrects, is_well_spelt, typos_in
from stats.spelling.practice import MAX_SPELLING_WORDS, own_lists

MAX_LISTS_NAMED = 3
MAX_WORDS_NAMED = 10


def corrected_copy(owner: Player, entries: Entries) -> WordList | None:
    """The list that has put these words' typos right, as when the first text is pasted again."""
    pasted, lists = _with_those_alike(owner, entries)
    vocabulary = STANDARD.in_language(entries.language)
    for each in lists:
        own = _lacking(each.words, pasted)
        if _is_copy(each, pasted) and all(is_well_spelt(word, vocabulary) for word in own):
            return each
    return None


def about_corrected_copy(owner: Player, entries: Entries) -> list[str]:
    better = corrected_copy(owner, entries)
    text = _("“%(name)s” has these words corrected. To use it, open it from your lists.")
    return [text % {"name": better.name}] if better else []


def about_earlier_copies(owner: Player, entries: Entries) -> list[str]:
    """For words that are mostly those of other lists. That they correct those is only a guess."""
    latest, lists = _with_those_alike(owner, entries)
    corrected = [each for each in lists if typos_in(each, latest.words)]
    if owner.is_teacher:  # Her groups have lists that are alike, and she practises none of them.
        others = [each for each in corrected if not _is_copy(latest, each)]
        corrected = [each for each in corrected if each not in others]
        notices = [_still_set(each) for each in corrected[:1]]
        notices += [_has_typos(each, latest) for each in others if _is_news(each, lists)]
    else:
        found = (_still_practised(each, latest, lists) for each in lists)
        notices = list(filter(None, found))[:MAX_LISTS_NAMED]
    for each in corrected:
        before, each.entries = each.entries, entries  # As if edited. It is not saved.
        notices += after_change(each, before)
    return list(dict.fromkeys(notices))


def latest_copy(list_id: int | None) -> int | None:
    """The id of the list as it was pasted again with its typos put right, or else its own."""
    first = WordList.objects.filter(pk=list_id or 0, size__lte=MAX_SPELLING_WORDS).first()
    if first is None:
        return list_id
    later = (each for each in own_lists(first.owner) if each.pk > first.pk)
    return next((each.pk for each in later if _is_copy(each, first)), list_id)


def _is_copy(later: WordList, first: WordList) -> bool:
    """Not a longer list, which may be a harder group's, nor one with only other capitals."""
    is_alike = (len(later.words), later.language) == (len(first.words), first.language)
    return is_alike and bool(_lacking(first.words, later)) and corrects(later.words, first)


def _with_those_alike(owner: Player, entries: Entries) -> tuple[WordList, list[WordList]]:
    """The entries as an unsaved list, and the owner's others that share a word with it."""
    latest = WordList()
    latest.entries = entries
    others = own_lists(owner) if len(entries) <= MAX_SPELLING_WORDS else ()
    return latest, [each for each in others if _shares_words(each, latest)]


def _shares_words(other: WordList, latest: WordList) -> bool:
    is_alike = other.language == latest.language and other.words != latest.words
    return is_alike and len(_lacking(other.words, latest)) < other.size


def _is_news(first: WordList, lists: Iterable[WordList]) -> bool:
    """Not if it was pasted again long ago, and the latest list only revises some of its words."""
    return not any(each.pk > first.pk and _is_copy(each, first) for each in lists)


def _lacking(words: Iterable[str], word_list: WordList) -> list[str]:
    own = set(map(caseless, word_list.words))
    return [word for word in words if caseless(word) not in own]


def _still_set(first: WordList) -> str:
    text = _(
        "“%(name)s” is still a list of its own, with the old words. "
        "Pupils who were set it keep them until you set this one, or edit that one."
    )
    return text % {"name": first.name}


def _has_typos(other: WordList, latest: WordList) -> str:
    text = _("“%(name)s” seems to have a typo: %(words)s. To correct it, edit that list.")
    return text % {"name": other.name, "words": ", ".join(sorted(typos_in(other, latest.words)))}


def _still_practised(other: WordList, latest: WordList, lists: Iterable[WordList]) -> str:
    later = (latest, *(each for each in lists if each.changed_at > other.changed_at))
    typos = {typo for each in later for typo in typos_in(other, each.words)}
    shown = map(str, other.entries.without_blocked(other.owner.vocabulary).entries)
    words = [word for word in _lacking(shown, latest) if sameness(word) not in typos]
    if not words or 2 * len(words) > other.size:
        return ""
    # Either may be the right one.
    text = _(
        "Your list “%(name)s” is like this one, but has: %(words)s. "
        "Words tried from either can come up again. If one is wrong, delete it in My lists."
    )
    named = ", ".join(words[:MAX_WORDS_NAMED]) + " …" * (len(words) > MAX_WORDS_NAMED)
    return text % {"name": other.name, "words": named}
