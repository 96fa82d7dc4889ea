"""Phrases that several apps use."""

from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _


def page_language() -> str:
    """Without its region, as a list or a game names its own."""
    return get_language().partition("-")[0]


def labelled(label: object, text: object) -> str:
    """French has a space before the colon."""
    return _("%(label)s: %(text)s") % {"label": label, "text": text}


def describe_words(count: int) -> str:
    return ngettext("%(count)d word", "%(count)d words", count) % {"count": count}


def describe_stars(count: int) -> str:
    return ngettext("%(count)d star", "%(count)d stars", count) % {"count": count}
