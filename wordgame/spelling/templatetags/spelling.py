from django import template
from django.template import Context

from stats.identity.visitors import visitor
from stats.spelling.practice import Practice

register = template.Library()


@register.simple_tag(takes_context=True)
def own_practice(context: Context) -> Practice | None:
    player = visitor(context["request"]).player
    return Practice(player) if player else None
