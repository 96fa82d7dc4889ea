"""System checks that each Kind's app has what the site will ask of it."""

from collections.abc import Iterator
from typing import Any
from uuid import uuid4

from django.apps import apps
from django.core.checks import Error, Tags, register
from django.template import TemplateDoesNotExist
from django.template.loader import get_template
from django.urls import NoReverseMatch, reverse

from puzzles.web import slots
from stats.contracts.kinds import KINDS, Kind

TEMPLATES = ("picture.html", "statistics.html", "record.html")


@register(Tags.templates)
def check_kinds(**options: Any) -> list[Error]:
    return [error for kind in KINDS.values() for error in _faults(kind)]


@register(Tags.templates)
def check_slots(**options: Any) -> list[Error]:
    return [
        Error(f"The slot {slot} is filled with {name}, which is missing.", id="stats.E005")
        for slot in slots.filled()
        for name in slots.templates_in(slot)
        if not _has_template(name)
    ]


def _faults(kind: Kind) -> Iterator[Error]:
    slug, app = kind.slug, apps.get_containing_app_config(type(kind).__module__)
    if app is None or app.label != slug:
        hint = "Records are filed by their app's label, so make that the slug."
        yield Error(f"The slug {slug} is not its app's label.", hint, kind, "stats.E001")
    for route, arguments in {f"{slug}:start": [], f"{slug}:game": [uuid4()]}.items():
        try:
            reverse(route, args=arguments)
        except NoReverseMatch:
            hint = "Add it to the app's urls.py, and include that in puzzles/urls.py."
            yield Error(f"There is no route {route}.", hint, kind, "stats.E002")
    for name in (f"{slug}/{each}" for each in TEMPLATES):
        if not _has_template(name):
            yield Error(f"There is no template {name}.", "See Kind.", kind, "stats.E003")
    for activity in kind.activities:
        if activity.kind != slug:
            hint = f'Set its kind to "{slug}".'
            yield Error(
                f"The activity {activity.slug} names another kind.", hint, kind, "stats.E004"
            )


def _has_template(name: str) -> bool:
    try:
        get_template(name)
    except TemplateDoesNotExist:
        return False
    return True
