"""The guide's worked examples, and trying a technique."""

from playwright.sync_api import expect

from sudoku.rules.exercises import exercises
from sudoku.rules.wording import cell_name
from tests.browser.support import PHONE, assert_accessible_in_both_themes, button


def test_a_chain_is_drawn_link_by_link_from_the_keyboard(page):
    page.goto("/sudoku/techniques/")
    page.get_by_role("link", name="See how: Skyscraper").click()
    drawn = page.locator(".link:not(.later)")
    expect(drawn).to_have_count(3)
    assert_accessible_in_both_themes(page)
    button(page, "Go link by link").focus()
    for count in (1, 2, 3):
        page.keyboard.press("Enter")
        expect(drawn).to_have_count(count)
        expect(page.locator(".links li:visible")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(page.get_by_text("So there are two cases")).to_be_visible()
    expect(button(page, "Go link by link")).to_be_focused()


def test_a_technique_is_tried_on_a_phone(page):
    cell, digit = exercises()["naked-pair"][1].steps[0].removes[0]
    kept = exercises()["naked-pair"][1].steps[0].pattern[0]
    page.set_viewport_size(PHONE)
    page.goto("/sudoku/techniques/")
    page.get_by_role("link", name="Try it: Naked pair").click()
    page.get_by_role("radio", name=cell_name(kept.cell)).check()
    button(page, str(kept.digit)).click()
    expect(page.get_by_text("Have another")).to_be_in_viewport()
    assert_accessible_in_both_themes(page)
    page.get_by_role("radio", name=cell_name(cell)).check()
    page.keyboard.press(str(digit))
    expect(page.get_by_text("Yes, that’s it!")).to_be_visible()
    page.get_by_role("link", name="Try another").click()
    expect(page.get_by_text("2 of 4")).to_be_visible()
