"""A teacher's lists, as one of her classes sees them. Any of them serves any class."""

from collections.abc import Sequence
from typing import Any

from django.db.models import BigIntegerField, Case, Q, QuerySet, When
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from classroom.models import Round, SchoolClass
from classroom.models import WordList as ClassList
from classroom.spelling.lessons import with_list
from puzzles.words.entries import Entries
from stats.lists.sources import MAX_ENTRIES
from stats.models import WordList

_OF_ANOTHER_CLASS = 2


def lists_for(school_class: SchoolClass, first: str = "") -> QuerySet[WordList]:
    """The list numbered `first`, then the newest paste first, with other classes' lists last."""
    own = WordList.objects.filter(owner__teacher=school_class.teacher_id, size__lte=MAX_ENTRIES)
    place = Case(
        When(pk=as_number(first), then=0),
        When(Q(wordlist__school_class=school_class) | Q(wordlist__school_class=None), then=1),
        default=_OF_ANOTHER_CLASS,
    )
    paste = Coalesce("wordlist__paste", "pk", output_field=BigIntegerField())
    return own.annotate(place=place, pasted_with=paste).order_by("place", "-pasted_with", "pk")


def is_of_another_class(listed: Any) -> bool:
    """Of a list from `lists_for`."""
    return bool(listed.place == _OF_ANOTHER_CLASS)


def keep_together(new: Sequence[WordList]) -> None:
    """One paste made them, so they keep its order."""
    if len(new) > 1:
        ClassList.objects.filter(pk__in=[each.pk for each in new]).update(paste=new[0].pk)


def outdated_rounds(word_list: WordList, _before: Entries) -> list[str]:
    """For a list that has just been changed: a warning for each class that has it still to play."""
    rounds = with_list(Round.objects.open(), word_list)
    classes = SchoolClass.objects.filter(pk__in=rounds.values("school_class")).order_by("name")
    text = _(
        "%(name)s has a round or assignment that keeps the old words of “%(list)s”. "
        "To use the new ones, end or cancel it, and set it again."
    )
    return [text % {"name": each.name, "list": word_list.name} for each in classes]


def as_number(text: str) -> int:
    """A row's number from a query string. No row has the number 0."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else 0
