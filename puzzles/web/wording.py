"""Phrases that several apps use."""

from django.utils.translation import ngettext


def describe_words(count: int) -> str:
    return ngettext("%(count)d word", "%(count)d words", count) % {"count": count}


def describe_stars(count: int) -> str:
    return ngettext("%(count)d star", "%(count)d stars", count) % {"count": count}
