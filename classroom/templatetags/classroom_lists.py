from django import template

from classroom.models import SchoolClass
from stats.lists.sources import MAX_ENTRIES
from stats.models import WordList

register = template.Library()

MAX_CLASSES_OFFERED = 8


@register.simple_tag(takes_context=True)
def classes_for(context: template.RequestContext, word_list: WordList) -> list[SchoolClass]:
    """The first of the classes for which the list can be set."""
    return _classes(context, word_list)[:MAX_CLASSES_OFFERED]


@register.simple_tag(takes_context=True)
def more_classes_for(context: template.RequestContext, word_list: WordList) -> list[SchoolClass]:
    return _classes(context, word_list)[MAX_CLASSES_OFFERED:]


def _classes(context: template.RequestContext, word_list: WordList) -> list[SchoolClass]:
    """The signed-in teacher's classes, if the list is hers and short enough to set."""
    user = context.request.user
    if not user.is_authenticated or word_list.size > MAX_ENTRIES:
        return []
    own = SchoolClass.objects.filter(teacher=user, teacher__player=word_list.owner_id)
    return list(own.filter(archived_at=None).order_by("name"))
