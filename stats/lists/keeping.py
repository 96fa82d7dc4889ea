"""Storing lists, within the limits that keep a site small."""

import re
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.refusal import Refused
from puzzles.words.entries import Entries
from puzzles.words.lists import MAX_LIST_WORDS
from puzzles.words.names import numbered
from stats.models import Player, WordList
from stats.spelling.practice import Practice
from stats.throttling.limits import Limit

MAX_LISTS = 500
LONG_LIST_WORDS = 1000
LONG_LISTS = Limit(
    "long lists",
    times=40,
    per=timedelta(days=1),
    refusal=gettext_lazy("Many long lists were added here today. Try a shorter one, or tomorrow."),
)


def keep(owner: Player, name: str, entries: Entries) -> WordList:
    """Store a new list."""
    return save(WordList(owner=owner), name, entries)


def keep_once(owner: Player, name: str, entries: Entries) -> WordList:
    """The owner's list that has just these entries, stored now if there is none."""
    same = same_as(owner, entries)
    return take_up(same) if same else keep(owner, unused_name(owner, name), entries)


def same_as(owner: Player, entries: Entries) -> WordList | None:
    alike = owner.word_lists.filter(size=len(entries), language=entries.language)
    return next((each for each in alike if each.entries == entries), None)


def unused_name(owner: Player, name: str) -> str:
    """The name, with a number if a list has it already: lists are chosen by their names."""
    return numbered(name, owner.word_lists.values_list("name", flat=True))


def is_called(word_list: WordList, name: str) -> bool:
    """With or without the number that `unused_name` gave it."""
    return name in (word_list.name, re.sub(r" \(\d+\)$", "", word_list.name))


def take_up(word_list: WordList) -> WordList:
    """Make a stored list the one that its owner is learning now."""
    WordList.objects.filter(pk=word_list.pk).update(changed_at=timezone.now())
    return word_list


def now_plays(word_list: WordList) -> str:
    """News of a list that was taken up. A pupil's week may be set, and a teacher has none."""
    owner = word_list.owner
    lessons = [] if owner.is_teacher else Practice(owner).lessons
    text = _("“This week’s words” now plays “%(name)s”.") % {"name": word_list.name}
    return text if lessons and lessons[0].word_list == word_list else ""


@transaction.atomic
def save(word_list: WordList, name: str, entries: Entries) -> WordList:
    """Give a new or stored list its name and entries."""
    owner = word_list.owner
    sizes = owner.word_lists.exclude(key=word_list.key).values_list("size", flat=True)
    is_growing = len(entries) > word_list.size
    if is_growing and (len(sizes) >= MAX_LISTS or sum(sizes) + len(entries) > MAX_LIST_WORDS):
        raise Refused(
            _("You can keep %(lists)d lists, with %(words)d words in all. Delete one first.")
            % {"lists": MAX_LISTS, "words": MAX_LIST_WORDS}
        )
    if is_growing and len(entries) > LONG_LIST_WORDS:
        LONG_LISTS.spend(_allowance_of(owner))
    word_list.name, word_list.entries = name, entries
    word_list.save()
    return word_list


def _allowance_of(owner: Player) -> str:
    """A teacher has her own. Guests and pupils share one, since anyone can become another."""
    return str(owner.pk) if owner.is_teacher else ""
