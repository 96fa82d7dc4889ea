import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, assert_accessible_in_both_themes, assert_fits


def test_shared_pages_are_accessible(new_page):
    page = new_page(viewport=PHONE)
    for path in ["/", "/settings/", "/stats/scrabble/", "/stats/words/", "/no-such-page/"]:
        page.goto(path)
        assert_accessible_in_both_themes(page)


def test_a_refusal_and_a_crash_get_accessible_pages(page, monkeypatch):
    page.goto("/settings/")
    page.context.clear_cookies()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("This page was out of date")).to_be_visible()
    assert_accessible_in_both_themes(page)

    monkeypatch.setattr("stats.views.settings.DisplayForm", None)
    assert page.goto("/settings/").status == 500
    expect(page.get_by_role("heading", name="Something went wrong")).to_be_visible()
    assert_accessible_in_both_themes(page)


def test_the_menu_and_the_statistics_tabs_fit_a_phone(new_page):
    page = new_page(viewport=PHONE)
    page.goto("/")
    assert_fits(page)
    page.get_by_role("link", name="Statistics").click()
    tabs = page.get_by_role("navigation", name="Games").get_by_role("link")
    expect(tabs).to_have_count(3)
    page.evaluate("document.documentElement.toggleAttribute('data-larger-text')")
    assert len({tab.bounding_box()["y"] for tab in tabs.all()}) == 1


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_a_long_date_does_not_push_the_menu_down_a_phone(new_page, time_machine, language):
    page = new_page(viewport=PHONE, locale=language)
    heights = set()
    # The shortest date, then a Wednesday, a Thursday and a Sunday in September.
    for day in ["2027-05-03", "2028-09-20", "2029-09-20", "2026-09-20"]:
        time_machine.move_to(f"{day} 12:00Z")
        page.goto("/")
        page.evaluate("document.fonts.ready")
        expect(page.locator("h1 time")).to_have_attribute("datetime", day)
        heights.add(page.locator("h1").bounding_box()["height"])
    assert len(heights) == 1


def test_display_settings_apply_to_every_page(page):
    page.goto("/settings/")
    page.get_by_label("Dark").check()
    page.get_by_label("Larger text").check()
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Main menu").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 24, 29)")
    expect(page.locator("body")).to_have_css("font-size", "19px")


def test_an_old_browser_or_one_without_scripts_is_told_so(new_page):
    current, old, scriptless = new_page(), new_page(), new_page(java_script_enabled=False)
    old.add_init_script("delete window.reportError")
    for page in (current, old, scriptless):
        page.goto("/sudoku/")
    expect(current.get_by_text("too old")).to_be_hidden()
    expect(old.get_by_text("too old")).to_be_visible()
    assert "needs JavaScript" in scriptless.locator("main").inner_text()
