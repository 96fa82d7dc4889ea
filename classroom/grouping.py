"""A class's groups."""

from django.db import transaction
from django.utils.translation import gettext as _

from classroom.models import Group, SchoolClass
from classroom.shelf import Shelf
from puzzles.refusal import Refused
from puzzles.rows import lock
from puzzles.words.reading.groups import groups_in, with_new_name
from stats.models import WordList

MAX_GROUPS = 12


@transaction.atomic
def group_named(school_class: SchoolClass, name: str) -> Group:
    """The class's group of that name, in any case. It is made if there is none."""
    lock(school_class)
    groups = list(school_class.groups.all())
    if found := next((each for each in groups if each.name.casefold() == name.casefold()), None):
        return found
    if len(groups) >= MAX_GROUPS:
        raise Refused(_("A class can have up to %(limit)d groups.") % {"limit": MAX_GROUPS})
    return school_class.groups.create(name=name)


@transaction.atomic
def rename(group: Group, name: str) -> int:
    """Its lists are known by its name, so they are renamed too. Returns how many."""
    lock(group.school_class)
    others = group.school_class.groups.exclude(pk=group.pk)
    if any(other.name.casefold() == name.casefold() for other in others):
        raise Refused(_("Another group is called %(name)s already.") % {"name": name})
    own = Shelf(group.school_class).lists_of(group)
    lists = [each for each in own if groups_in(each.name, [group.name])]
    for each in lists:
        each.name = with_new_name(each.name, group.name, name)
    WordList.objects.bulk_update(lists, ["name"])
    Group.objects.filter(pk=group.pk).update(name=name)
    return len(lists)


@transaction.atomic
def delete(group: Group) -> None:
    """Its pupils stay in the class, and keep the work that was set for the group."""
    for part in group.parts.filter(round__ended_at=None).defer("puzzle"):
        part.pupils.add(*group.pupils.exclude(parts__round=part.round_id))
    group.delete()
