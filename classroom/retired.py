"""Names of earlier releases that the site no longer uses. puzzles/moved.py leads to them."""

from collections.abc import Sequence

from classroom.models import Pupil, SchoolClass
from classroom.naming import already_in
from classroom.reports import settle
from puzzles.words.reading import MAX_LIST_BYTES
from stats.lists.sources import MAX_ENTRIES

MAX_CLASS_LIST_WORDS = MAX_ENTRIES
MAX_CLASS_LIST_BYTES = MAX_LIST_BYTES


def which_are_new(school_class: SchoolClass, names: Sequence[str]) -> list[bool]:
    return [pupil is None for pupil in already_in(school_class, names)]


def settled_register(school_class: SchoolClass) -> list[Pupil]:
    """The pupils, once every round and game whose time ran out has been recorded."""
    pupils = school_class.register()
    settle(school_class.pk, pupils)
    return pupils
