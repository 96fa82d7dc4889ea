"""Naming whatever still teaches a list's old words, once it is edited or pasted again."""

from collections.abc import Callable, Collection, Iterable, Sequence

from django.utils.translation import gettext as _

from puzzles.words.dictionary import Vocabulary
from puzzles.words.entries import Entries, caseless
from stats.models import Player, WordList
from stats.spelling.corrections import corrects, puts_right, without_corrected
from stats.spelling.practice import MAX_SPELLING_WORDS, own_lists

MAX_LISTS_NAMED = 3
MAX_WORDS_NAMED = 10

# Each is given a changed list and its old words, and warns of whatever still has those.
# Higher apps add theirs.
OUTDATED: list[Callable[[WordList, Entries], Sequence[str]]] = []


def after_change(word_list: WordList, before: Entries) -> list[str]:
    return [warning for find in OUTDATED for warning in find(word_list, before)]


def about_earlier_copies(owner: Player, entries: Entries) -> list[str]:
    """For words that are mostly those of other lists. That they correct those is only a guess."""
    if len(entries) > MAX_SPELLING_WORDS:
        return []
    latest = WordList()
    latest.entries = entries
    lists = [each for each in own_lists(owner) if _shares_words(each, latest)]
    corrected = [each for each in lists if puts_right(latest.words, each)]
    if better := next((each for each in lists if _has_put_right(each, latest)), None):
        notices = [_("“%(name)s” in My lists has these words corrected.") % {"name": better.name}]
    elif owner.is_teacher:  # Her groups have lists that are alike, and she practises none of them.
        notices = [_still_set(each) for each in corrected if _is_news(each, latest, lists)][:1]
    else:
        found = (_still_practised(each, latest, owner.vocabulary) for each in lists)
        notices = list(filter(None, found))[:MAX_LISTS_NAMED]
    for each in corrected:
        before, each.entries = each.entries, entries  # As if edited. It is not saved.
        notices += after_change(each, before)
    return list(dict.fromkeys(notices))


def _shares_words(other: WordList, latest: WordList) -> bool:
    is_alike = other.language == latest.language and other.words != latest.words
    return is_alike and len(_lacking(other.words, latest)) < other.size


def _has_put_right(other: WordList, latest: WordList) -> bool:
    """As when the first text is pasted yet again. Other capitals may be right either way."""
    return bool(_lacking(latest.words, other)) and corrects(other.words, latest)


def _is_news(first: WordList, latest: WordList, lists: Iterable[WordList]) -> bool:
    """Not if it was pasted again long ago, and the latest list only revises some of its words."""
    again = (each for each in lists if each.pk > first.pk and corrects(each.words, first))
    return corrects(latest.words, first) or not any(again)


def _lacking(words: Iterable[str], word_list: WordList) -> list[str]:
    own = set(map(caseless, word_list.words))
    return [word for word in words if caseless(word) not in own]


def _still_set(first: WordList) -> str:
    text = _(
        "“%(name)s” is still a list of its own, with the old words. "
        "Pupils who were set it keep them until you set this one, or edit that one."
    )
    return text % {"name": first.name}


def _still_practised(other: WordList, latest: WordList, vocabulary: Vocabulary) -> str:
    _latest, *rest = without_corrected([latest, other])
    shown = (entry for each in rest for entry in each.entries.without_blocked(vocabulary).entries)
    words = _lacking(map(str, shown), latest)
    if not words or 2 * len(words) > other.size:
        return ""
    text = _(
        "Your list “%(name)s” also has: %(words)s. "
        "Those can still come up in practice, unless you delete that list in My lists."
    )
    named = ", ".join(words[:MAX_WORDS_NAMED]) + " …" * (len(words) > MAX_WORDS_NAMED)
    return text % {"name": other.name, "words": named}


def latest_copy(list_id: int | None) -> int | None:
    """The id of the list as it was pasted again with its typos put right, or else its own."""
    first = WordList.objects.filter(pk=list_id or 0, size__lte=MAX_SPELLING_WORDS).first()
    if first is None:
        return list_id
    # A longer one with the same words may be a harder group's.
    later = (each for each in own_lists(first.owner) if each.pk > first.pk)
    alike = (each for each in later if (each.size, each.language) == (first.size, first.language))
    return next((each.pk for each in alike if corrects(each.words, first)), list_id)


def misses_the_change(copy: Collection[str], word_list: WordList, before: Entries) -> bool:
    """For a hunt or a board. Nothing stored names its list, so most of its words must tell."""
    old, new, kept = {entry.written for entry in before.entries}, set(word_list.words), set(copy)
    if 2 * len(kept & old) <= len(kept) or not (kept & (old - new) or new - old - kept):
        return False
    # Lists share words, as when the hard ones of one week make another.
    others = word_list.owner.word_lists.exclude(pk=word_list.pk).filter(size__lte=len(kept | old))
    unlike = len(kept ^ old)
    return all(len(kept ^ set(words)) >= unlike for words in others.values_list("words", flat=True))
