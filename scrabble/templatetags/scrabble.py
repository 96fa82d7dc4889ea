from collections.abc import Iterable

from django import template
from django.utils.safestring import SafeString

from scrabble import parts, records

register = template.Library()
register.filter("written_words", records.written_words)


@register.filter
def draw(part: parts.Part) -> SafeString:
    return parts.html([part])


@register.filter
def draw_each(many: Iterable[parts.Part]) -> SafeString:
    return parts.html(many)
