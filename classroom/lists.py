"""A teacher's lists, as one of her classes sees them. Any of them serves any class."""

from django.db.models import Case, Q, QuerySet, When
from django.utils.translation import gettext as _

from classroom.models import Round, SchoolClass
from classroom.spelling.lessons import with_list
from puzzles.words.entries import Entries
from stats.lists.sources import MAX_ENTRIES
from stats.models import WordList


def lists_for(school_class: SchoolClass, first: str = "") -> QuerySet[WordList]:
    """The list numbered `first`, then the newest first, with those made for other classes last."""
    own = WordList.objects.filter(owner__teacher=school_class.teacher_id, size__lte=MAX_ENTRIES)
    place = Case(
        When(pk=as_number(first), then=0),
        When(Q(wordlist__school_class=school_class) | Q(wordlist__school_class=None), then=1),
        default=2,
    )
    return own.order_by(place, "-pk")


def list_made_since(round_: Round) -> WordList | None:
    """Next week's, if it is the only new one. Groups have a list each, so none follows theirs."""
    if round_.is_mixed or not (round_.word_list_id and round_.started_at):
        return None
    own = Q(wordlist__school_class=round_.school_class) | Q(wordlist__school_class=None)
    lists = lists_for(round_.school_class).filter(own, pk__gt=round_.word_list_id)
    newer = [each for each in lists.defer("words", "notes") if _is_new_since(round_, each)]
    return newer[0] if len(newer) == 1 else None


def _is_new_since(round_: Round, word_list: WordList) -> bool:
    """When a round for later was set is not kept, so any list after its own counts."""
    if round_.is_upcoming:
        return word_list.pk > (round_.word_list_id or 0)
    return round_.started_at is not None and word_list.changed_at > round_.started_at


def outdated_rounds(word_list: WordList, _before: Entries) -> list[str]:
    """For a list that has just been changed: a warning for each class that has it still to play."""
    rounds = with_list(Round.objects.open(), word_list)
    classes = SchoolClass.objects.filter(pk__in=rounds.values("school_class")).order_by("name")
    text = _(
        "%(name)s has a round or assignment that keeps this list’s old words. "
        "To use the new ones, end or cancel it, and set it again."
    )
    return [text % {"name": each.name} for each in classes]


def as_number(text: str) -> int:
    """A row's number from a query string. No row has the number 0."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else 0
