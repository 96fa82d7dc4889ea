"""Scrabble Junior for a child who can't read much: pictures, a voice and a touch screen."""

from playwright.sync_api import expect

from stats.models import Settings
from tests.browser.scrabble_page import sit_down, square
from tests.browser.support import (
    PHONE,
    assert_accessible_in_both_themes,
    assert_fits,
    button,
    player_of,
    wait_until_saved,
)
from tests.scrabble.games import ANIMALS

STAND_IN_VOICE = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
    speechSynthesis.speak = ({ text }) => spoken.push(text);
"""


def test_a_game_is_two_taps_from_the_menu_and_its_words_have_pictures(new_page):
    page = new_page(viewport=PHONE, has_touch=True)
    page.goto("/")
    page.get_by_role("link", name="Scrabble Junior").tap()
    expect(button(page, "Start")).to_be_in_viewport(ratio=1)
    button(page, "Start").tap()
    wait_until_saved(page)
    page.wait_for_function("document.querySelector('#board img').naturalWidth > 0")


def test_a_word_is_read_when_tapped_and_with_sounds_on_when_finished(page):
    page.add_init_script(STAND_IN_VOICE)
    sit_down(page, ". c a T . u P . G O", "TP", "GO")
    page.get_by_role("gridcell", name="picture of cat").click()
    button(page, "up").press("Enter")
    square(page, "Ad").press("t")
    expect(page.locator("#words li")).to_have_count(1)
    assert page.evaluate("spoken") == ["cat", "up"]

    Settings.objects.create(player=player_of(page), sounds=True)
    page.reload()
    wait_until_saved(page)
    square(page, "Ab").click()
    square(page, "Ag").press("p")
    expect(page.locator("#words li")).to_have_count(2)
    assert page.evaluate("spoken") == ["cat", "up"]


def test_by_touch_the_box_is_put_away_and_a_big_board_zooms(new_page):
    page = new_page(viewport=PHONE, has_touch=True)
    sit_down(page, ANIMALS, "RC", "D", pool="AB")
    assert square(page, "Aa").bounding_box()["width"] < 36
    button(page, "Zoom").tap()
    assert square(page, "Aa").bounding_box()["width"] >= 44
    assert_fits(page)
    assert_accessible_in_both_themes(page)
    button(page, "C").tap()
    square(page, "Ah").tap()
    expect(square(page, "Ah")).to_contain_class("covered")
    button(page, "Moves").tap()
    expect(page.get_by_text("Words to finish")).to_be_visible()
    expect(page.get_by_label("Letter and position")).to_be_hidden()


def test_on_a_phone_controls_suit_a_finger_and_a_name_fits_in_larger_text(new_page):
    page = new_page(viewport=PHONE, has_touch=True)
    sit_down(page, ANIMALS, "RCABDEF", "D", "G", "H", pool="AB")
    heights = page.locator("button:visible").evaluate_all("all => all.map(b => b.offsetHeight)")
    assert min(heights) >= 44

    Settings.objects.create(player=player_of(page), larger_text=True)
    page.reload()
    wait_until_saved(page)
    assert page.locator(".in-front .name").evaluate("name => name.scrollWidth <= name.clientWidth")
    assert_fits(page)

    sit_down(page, "c a t", "CATBDEF", "D")
    assert button(page, "C").bounding_box()["width"] >= 44
    assert_fits(page)


def test_an_accented_tile_can_be_typed(page):
    sit_down(page, "a Ñ O", "Ñ", "O")
    square(page, "Ab").dispatch_event("click")
    square(page, "Ab").dispatch_event("keydown", {"key": "ñ"})
    expect(page.locator("#log")).to_contain_text("put Ñ on Ab")
