"""Templates keep to the layers that import-linter holds the code to."""

import re

import pytest
from django.template import Context, Engine
from django.template.backends.django import get_installed_libraries

from classroom.spelling.lessons import practice_activity
from puzzles.paths import TEMPLATES
from puzzles.web import slots
from stats.contracts import checks
from stats.contracts.kinds import KINDS

NAMED = re.compile(r"""{% (?:include|extends|url|static) ["'](\w+)[/:]|{% load ([\w ]+) %}""")
APPS = {"stats", "classroom", "sheets", *KINDS}
# Each folder of templates, namespace of routes and library of tags, with the package that has it.
HOMES = {app: app for app in APPS} | {
    "spelling": "wordgame",
    **{name: path.partition(".")[0] for name, path in get_installed_libraries().items()},
}


def test_a_template_names_only_its_own_app_and_those_below():
    breaches = []
    for path in TEMPLATES.rglob("*.html"):
        relative = path.relative_to(TEMPLATES)
        named = {
            HOMES.get(word)
            for found in NAMED.findall(path.read_text("utf-8"))
            for word in " ".join(found).split()
        }
        # The masthead links to the menu, statistics and settings, which every site has.
        allowed = {HOMES.get(relative.parts[0]), "stats"}
        breaches += [f"{relative} names {app}" for app in named & APPS - allowed]
    assert breaches == []


def test_a_slot_shows_its_templates_in_order_with_the_pages_context(monkeypatch):
    monkeypatch.setitem(slots._templates, "trial", {})
    slots.fill("trial", "parts/message.html", order=1)
    slots.fill("trial", "parts/clock.html")
    page = Engine.get_default().from_string('{% slot "trial" runs="up" %}{% slot "unfilled" %}')
    shown = page.render(Context({"ms": 61_000}))
    assert re.search(r'data-runs="up".*1:01.*id="message"', shown, re.DOTALL)


def test_the_system_check_names_a_slot_with_a_missing_template(monkeypatch):
    monkeypatch.setitem(slots._templates, "trial", {"nowhere.html": 0})
    assert [error.id for error in checks.check_slots()] == ["stats.E005"]


@pytest.mark.parametrize("slug", sorted(KINDS))
def test_the_system_check_names_all_that_a_kind_lacks(monkeypatch, slug):
    assert checks.check_kinds() == []
    monkeypatch.setattr(KINDS[slug], "slug", "chess")
    errors = checks.check_kinds()
    assert {error.id for error in errors} == {f"stats.E00{number}" for number in (1, 2, 3, 4)}
    assert "There is no route chess:game." in [error.msg for error in errors]


def test_the_classroom_does_not_name_the_spelling_activity():
    files = [
        *(TEMPLATES.parent / "classroom").rglob("*.py"),
        *TEMPLATES.glob("classroom/**/*.html"),
    ]
    slug = re.compile(f"""["']{practice_activity().slug}["']""")
    assert [path for path in files if slug.search(path.read_text("utf-8"))] == []
