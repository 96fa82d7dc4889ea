"""The lists that come with the site. Whoever uses one gets a copy of their own."""

from itertools import groupby

from django.utils.translation import gettext as _

from puzzles.words.shipped import ShippedList, shipped_lists
from stats.models import WordList


def by_age() -> list[tuple[str, list[ShippedList]]]:
    groups = groupby(shipped_lists().values(), lambda each: (each.youngest, each.oldest))
    return [
        (_("Ages %(from)d to %(to)d") % {"from": youngest, "to": oldest}, list(lists))
        for (youngest, oldest), lists in groups
    ]


def find(key: str) -> WordList | None:
    """A ready-made list, as a list that is not stored."""
    if not (shipped := shipped_lists().get(key)):
        return None
    word_list = WordList(name=shipped.shown_name)
    word_list.entries = shipped.entries
    return word_list
