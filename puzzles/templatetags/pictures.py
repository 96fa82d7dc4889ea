"""`{% load pictures %}`: the picture of a word, for those that have one."""

from django import template
from django.urls import reverse
from django.utils.html import format_html

from puzzles.words.languages import ENGLISH
from puzzles.words.pictures import picture_of

register = template.Library()


@register.simple_tag
def picture_url(word: str, language: str = ENGLISH) -> str:
    """Empty when the word has no picture."""
    key = picture_of(word, language)
    return key and reverse("picture", args=[key])


@register.simple_tag
def picture(word: str, language: str = ENGLISH) -> str:
    """A decorative image, or nothing. Its HTML doesn't spell the word."""
    url = picture_url(word, language)
    return url and format_html('<img class="picture" src="{}" alt="" width="32" height="32">', url)
