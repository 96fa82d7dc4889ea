"""Templates keep to the layers that import-linter holds the code to."""

import re

import pytest
from django.template import Context, Engine

from puzzles.paths import TEMPLATES
from puzzles.web import slots
from stats.contracts import checks
from stats.contracts.kinds import KINDS

NAMED = re.compile(r"""{% (?:include|extends|url|static) ["'](\w+)[/:]|{% load ([\w ]+) %}""")
APPS = {"stats", "classroom", *KINDS}


def may_name(owner):
    # The masthead links to the menu, statistics and settings, which every site has.
    return {owner, "stats"}


def test_a_template_names_only_its_own_app_and_those_below():
    breaches = []
    for path in TEMPLATES.rglob("*.html"):
        relative = path.relative_to(TEMPLATES)
        named = {
            word
            for found in NAMED.findall(path.read_text("utf-8"))
            for word in " ".join(found).split()
        }
        breaches += [
            f"{relative} names {app}" for app in named & APPS - may_name(relative.parts[0])
        ]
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
