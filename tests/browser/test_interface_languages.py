"""Each game, played on a small phone whose browser asks for another language."""

import re

import pytest
from django.utils import translation
from django.utils.translation import gettext as _
from playwright.sync_api import expect

from stats.lists.keeping import keep
from stats.models import Player
from tests.browser.scrabble_page import sit_down, square, wait_for_the_answer
from tests.browser.support import PHONE, assert_fits, button, visit_as, wait_until_saved
from tests.browser.wordgame_page import expect_score, open_game, type_words
from tests.spelling.games import START, entries
from tests.sudoku.games import fill_in, saved_game

TRANSLATED = ["es", "fr", "de"]
# Controls whose text is wider than they are, or that reach past the screen.
SPILLING = """() => [...document.querySelectorAll("button, .button, h1, dt")]
  .filter((each) => each.checkVisibility() && each.clientWidth > 1 && !each.matches(".skip"))
  .filter((each) => each.scrollWidth > each.clientWidth + 1
    || each.getBoundingClientRect().right > innerWidth)
  .map((each) => each.textContent.trim())"""
DECIMAL_COMMA = re.compile(r'\s[\w-]+="-?\d+,\d+%?"')


@pytest.fixture(params=TRANSLATED)
def page(request, new_page):
    """The test speaks its language too, to name what it presses."""
    with translation.override(request.param):
        yield new_page(viewport=PHONE, locale=request.param)


def assert_sound(page, whole=False):
    """In the language, with nothing too wide. A `whole` page needs no scrolling at all."""
    page.wait_for_load_state()
    expect(page.locator("html")).to_have_attribute("lang", translation.get_language())
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert page.evaluate(SPILLING) == []
    assert DECIMAL_COMMA.findall(page.content()) == []
    if whole:
        assert_fits(page)


def test_the_word_game(page):
    open_game(page)
    type_words(page, "band", "a")
    expect_score(page, 4)
    expect(page.locator("#message")).to_contain_text(_("Too short. Use at least two tiles."))
    assert_sound(page, whole=True)
    button(page, _("End game")).click()
    if button(page, _("Yes, end it")).is_visible():
        button(page, _("Yes, end it")).click()
    expect(page.get_by_text(_("Final score"))).to_be_visible()
    assert_sound(page)


def test_spell_it(page):
    player = Player.objects.create()
    visit_as(page, player, f"{START}?list={keep(player, 'Week 1', entries('egg')).key}")
    assert_sound(page)
    page.locator("[name=level][value=copy]").check()
    button(page, _("Start")).click()
    wait_until_saved(page)
    assert_sound(page, whole=True)
    page.keyboard.type("egg\n")
    expect(page.get_by_text(_("What you wrote"), exact=True)).to_be_visible()
    assert_sound(page)


def test_scrabble_junior(page):
    sit_down(page, "A T . G O", "AT", "GO")
    expect(page.get_by_text(_("Pick a tile, then its place.")).first).to_be_visible()
    assert_sound(page, whole=True)
    for letter, position in [("A", "Aa"), ("T", "Ab"), ("G", "Ad"), ("O", "Ae")]:
        button(page, letter).first.click()
        square(page, position).click()
        wait_for_the_answer(page)
    expect(button(page, _("Rematch"))).to_be_visible()
    assert_sound(page)


def test_sudoku(page):
    fill_in(game := saved_game(Player.objects.create()), leaving=[0])
    visit_as(page, game.player, game.get_absolute_url())
    wait_until_saved(page)
    assert_sound(page, whole=True)
    for name in ("Explain a step", "Tell me more", "Show me why"):
        button(page, _(name)).click()
    expect(button(page, _("Do it for me"))).to_be_visible()
    assert_sound(page, whole=True)
    button(page, _("Do it for me")).click()
    button(page, _("Submit")).click()
    expect(page.get_by_role("heading", name=_("You solved it!"))).to_be_visible()
    assert_sound(page)


def test_a_player_chooses_in_settings(new_page):
    page = new_page(viewport=PHONE, locale="fr")
    page.goto("/settings/")
    page.get_by_label("Langue des pages").select_option(label="Deutsch")
    button(page, "Enregistrer").click()
    expect(page.get_by_text("Gespeichert.")).to_be_visible()
    page.goto("/")
    expect(page.get_by_role("link", name="Einstellungen").first).to_be_visible()


def test_the_longest_dates_fit(page, time_machine):
    time_machine.move_to("2028-01-01 12:00 +0000")  # A day of last year is shown with its year.
    for day in ("2027-09-22", "2027-09-23", "2027-09-26"):  # Each language's longest weekday.
        for address in (f"/calendar/?day={day}", f"/sudoku/day/{day}/", f"/wordgame/day/{day}/"):
            assert page.goto(address).ok
            assert_sound(page)
