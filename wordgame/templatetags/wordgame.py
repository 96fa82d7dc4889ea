from django import template

from puzzles.words.definitions import define
from wordgame.variants import Variant

register = template.Library()
register.filter("meaning", define)


@register.filter
def variant(code: str) -> Variant:
    return Variant.parse(code)
