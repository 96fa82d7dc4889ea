"""A teacher's lists, as one of her classes sees them. Any of them serves any class."""

from django.db.models import Case, QuerySet, When

from classroom.models import SchoolClass
from stats.lists.forms import MAX_ENTRIES
from stats.models import WordList


def lists_for(school_class: SchoolClass, first: str = "") -> QuerySet[WordList]:
    """The list numbered `first`, then those made for this class, then her others, newest first."""
    own = WordList.objects.filter(owner__teacher=school_class.teacher_id, size__lte=MAX_ENTRIES)
    place = Case(
        When(pk=as_number(first), then=0),
        When(wordlist__school_class=school_class, then=1),
        default=2,
    )
    return own.order_by(place, "-pk")


def as_number(text: str) -> int:
    """A row's number from a query string. No row has the number 0."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else 0
