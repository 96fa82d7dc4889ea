"""An old tab neither undoes a newer save nor loses what was typed in it."""

from collections import defaultdict
from html.parser import HTMLParser

import pytest
from django.urls import reverse

from stats.lists.keeping import keep
from stats.models import Player, Settings
from tests.spelling.games import entries
from tests.support import client_of


class Tab(HTMLParser):
    """A page's fields, as a browser would post them."""

    def __init__(self, client, address, page=None):
        super().__init__()
        self.client, self.address, self.fields = client, address, defaultdict(list)
        self.page = page or client.get(address)
        self.feed(self.page.text)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        is_ticked = "checked" in found or found.get("type") not in {"checkbox", "radio"}
        if tag == "select":
            self.select = found["name"]
        elif tag == "option" and "selected" in found:
            self.fields[self.select].append(found["value"])
        elif tag == "input" and is_ticked and "name" in found:
            self.fields[found["name"]].append(found.get("value", "on" * ("checked" in found)))

    def retype(self, old, new):
        cells = self.fields["cell"]
        cells[cells.index(old)] = new
        return self

    def save(self, **changes):
        return Tab(self.client, self.address, self.client.post(self.address, self.fields | changes))


@pytest.fixture
def owner(db):
    return Player.objects.create()


@pytest.fixture
def week(owner):
    return keep(owner, "Week 1", entries("frend", "skool", "water"))


@pytest.fixture
def tabs(owner, week):
    return [Tab(client_of(owner), reverse("stats:edit-list", args=[week.key])) for _ in range(2)]


def stored(week):
    week.refresh_from_db()
    return week.name, week.words


def test_two_tabs_changes_to_a_list_are_shown_together_and_then_saved(week, tabs):
    laptop, phone = tabs
    phone.retype("frend", "friend").save(name="Autumn")
    both = laptop.retype("skool", "school").save()
    assert "saved elsewhere since you opened it" in both.page.text
    assert stored(week) == ("Autumn", ["friend", "skool", "water"])
    assert both.save().page.status_code == 302
    assert stored(week) == ("Autumn", ["friend", "school", "water"])


def test_a_table_that_is_corrected_first_still_knows_it_is_old(week, tabs):
    laptop, phone = tabs
    phone.retype("frend", "friend").save()
    laptop.retype("skool", "sch00l").save().retype("sch00l", "school").save().save()
    assert stored(week) == ("Week 1", ["friend", "school", "water"])


def test_a_new_name_or_the_same_change_needs_no_second_look(week, tabs):
    laptop, phone = (tab.retype("frend", "friend") for tab in tabs)
    phone.save(name="Autumn")
    assert laptop.save().page.status_code == 302
    assert stored(week) == ("Autumn", ["friend", "skool", "water"])


def test_a_table_whose_list_was_deleted_is_saved_as_a_new_one(owner, week, tabs):
    week.delete()
    saved = tabs[0].retype("frend", "friend").save()
    assert "has gone, so this is a new one" in saved.client.get(saved.page.url).text
    assert owner.word_lists.get().words == ["friend", "skool", "water"]


@pytest.mark.parametrize("junk", ["", "7", "[1, 2, [3]]", "[" * 50_000], ids=range(4))
def test_a_list_is_saved_without_a_readable_version(week, tabs, junk):
    tabs[0].save(name="Autumn", opened=junk)
    assert stored(week)[0] == "Autumn"


def test_settings_from_an_old_tab_change_only_what_was_changed_there(owner):
    Settings.objects.create(player=owner, sounds=True, hide_clock=True)
    laptop, phone = (Tab(client_of(owner), reverse("stats:settings")) for _ in range(2))
    phone.save(larger_text="on", sounds=[], theme="dark", weight_Q=4)
    assert laptop.save(minutes=5, hide_clock=[]).page.status_code == 302
    now = Settings.objects.get()
    assert (now.larger_text, now.sounds, now.theme) == (True, False, "dark")
    assert (now.letter_weights["Q"], now.minutes, now.hide_clock) == (4, 5, False)
