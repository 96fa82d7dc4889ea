"""Helpers for tests that drive Chromium."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scripts.check import chromium_path
from stats.identity.visitors import COOKIE
from stats.models import Player

LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 360, "height": 640}
ZOOMED = {"width": 683, "height": 384}  # The laptop at 200%.
AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]


def launch_chromium(playwright):
    return playwright.chromium.launch(
        executable_path=chromium_path(),
        args=[
            "--host-resolver-rules=MAP puzzles.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--no-proxy-server",
            "--disable-quic",
        ],
    )


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def assert_accessible(page):
    page.wait_for_load_state()
    results = Axe().run(page, options={"runOnly": AXE_TAGS, "resultTypes": ["violations"]})
    assert results.violations_count == 0, results.generate_report()


def assert_accessible_in_both_themes(page):
    """Only colours differ, so the dark theme gets only the rules about colour."""
    page.wait_for_load_state()
    page.emulate_media(color_scheme="dark")
    dark = Axe().run(page, options={"runOnly": COLOUR_RULES, "resultTypes": ["violations"]})
    assert dark.violations_count == 0, dark.generate_report()
    page.emulate_media(color_scheme="light")
    assert_accessible(page)


def assert_fits(page):
    """The page needs no scrolling either way."""
    spill = page.evaluate(
        "(({scrollWidth, scrollHeight}) => [scrollWidth - innerWidth, scrollHeight - innerHeight])"
        "(document.documentElement)"
    )
    assert max(spill) <= 0, spill


def delay_network(page, ms):
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    conditions = {"offline": False, "latency": ms, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", conditions)


def wait_until_saved(page):
    """Wait until the server has answered every move. Also waits for a new page's script."""
    expect(page.locator("#moves")).to_have_attribute("data-pending", "0", timeout=60_000)


def start_sudoku(page):
    page.goto("/sudoku/")
    page.get_by_role("button", name="Easy").click()
    wait_until_saved(page)
    return page.get_by_role("button", name="Hint")


def visit_as(page, player, url):
    cookie = {"name": COOKIE, "value": player.key, "domain": "puzzles.test", "path": "/"}
    page.context.add_cookies([cookie])
    page.goto(url)


def player_of(page):
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    return Player.objects.get(key=cookies[COOKIE])
