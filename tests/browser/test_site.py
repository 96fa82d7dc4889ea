import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, assert_accessible


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_shared_pages_are_accessible(new_page, scheme):
    page = new_page(color_scheme=scheme, viewport=PHONE)
    for path in ["/", "/settings/", "/stats/words/", "/no-such-page/"]:
        page.goto(path)
        assert_accessible(page)


def test_display_settings_apply_to_every_page(page):
    page.goto("/settings/")
    page.get_by_label("Dark").check()
    page.get_by_label("Larger text").check()
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Main menu").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 24, 29)")
    expect(page.locator("body")).to_have_css("font-size", "19px")
