"""The menu's day, from a first visit to a second device."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    PHONE,
    assert_accessible_in_both_themes,
    assert_fits,
    button,
    wait_until_saved,
)
from tests.wordgame.test_daily import played


@pytest.mark.parametrize(
    ("game", "second_tap"),
    [
        ("Word game", "Friendly board"),
        ("Scrabble Junior", "Start"),
        ("Sudoku", "4×4 with pictures"),
    ],
)
def test_a_game_begins_in_two_taps_on_a_phone_with_no_scrolling(new_page, game, second_tap):
    page = new_page(viewport=PHONE, has_touch=True)
    page.goto("/")
    picture = page.locator(".game-card", has_text=game).locator(".game-picture")
    expect(picture).to_be_in_viewport(ratio=1)
    box = picture.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    start = page.get_by_role("button", name=second_tap).first
    expect(start).to_be_in_viewport(ratio=1)
    start.tap()
    wait_until_saved(page)


def test_the_days_board_is_played_shared_and_carried_to_another_device(new_page):
    played(4)
    page = new_page(viewport=PHONE)
    page.goto("/")
    page.get_by_role("link", name="Play", exact=True).click()
    assert_accessible_in_both_themes(page)
    button(page, "Start").click()
    wait_until_saved(page)
    button(page, "End game").click()
    expect(page.get_by_text("Place 2 of 2 players").first).to_be_visible()
    assert_accessible_in_both_themes(page)
    button(page, "Share").click()
    summary = page.get_by_role("textbox", name="Share your result").input_value()
    button(page, "Copy").click()
    expect(page.locator("#message")).to_have_text("Copied.")
    page.evaluate("document.body.append(document.createElement('textarea'))")
    page.locator("body > textarea").press("ControlOrMeta+V")
    expect(page.locator("body > textarea")).to_have_value(summary)

    page.goto("/")
    assert_fits(page)
    assert_accessible_in_both_themes(page)
    page.get_by_role("link", name="Other devices").click()
    button(page, "Show a code").click()
    laptop = new_page()
    laptop.goto(f"/link/?code={page.locator('#code').inner_text()}")
    assert_accessible_in_both_themes(page)
    assert_accessible_in_both_themes(laptop)
    button(laptop, "Link this device").click()
    expect(laptop.get_by_text("1 day in a row")).to_be_visible()
    laptop.get_by_role("link", name="Earlier days").click()
    assert_accessible_in_both_themes(laptop)

    page.on("dialog", lambda dialog: dialog.accept())
    expect(button(page, "Sign out")).to_have_count(2)
    assert_accessible_in_both_themes(page)
    button(page, "Sign out").last.click()
    expect(page.get_by_text("That device is signed out.")).to_be_visible()
    laptop.goto("/")
    expect(laptop.get_by_text("start a streak")).to_be_visible()


def test_a_menu_left_open_loads_again_after_midnight(page):
    page.clock.install()
    page.goto("/")
    with page.expect_event("load"):
        page.clock.fast_forward(25 * 3600 * 1000)
