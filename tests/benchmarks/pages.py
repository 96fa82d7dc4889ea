"""In Chromium: each game page's first load, and input to visible response on a slow network.

python -m tests.benchmarks.pages
"""

import os
from random import Random
from statistics import median

import django
from playwright.sync_api import sync_playwright

from tests.benchmarks.classroom.browser import Answer
from tests.benchmarks.classroom.games import GAMES
from tests.site import scratch_site

DELAY_MS = 300
INPUTS = 12

# From the next input's own timestamp to the end of the first frame after the target changed.
WATCH = """(target, changed) => {
  window.response = new Promise((resolve) => {
    const start = ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        if (!target.matches(changed)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      });
      observer.observe(target, { subtree: true, childList: true, attributes: true });
    };
    const listening = new AbortController();
    for (const type of ["keydown", "pointerup"]) {
      const options = { capture: true, signal: listening.signal };
      addEventListener(type, (event) => (listening.abort(), start(event)), options);
    }
  });
}"""
TRANSFERRED = """() => ["navigation", "resource"]
  .flatMap((type) => performance.getEntriesByType(type))
  .reduce((bytes, entry) => bytes + entry.transferSize, 0)"""


def response_ms(page, target, send_input, changed="*"):
    page.locator(target).evaluate(WATCH, changed)
    send_input()
    return page.evaluate("window.response")


def play_word(page, move):
    page.keyboard.type(move.get("word", "qq"))
    return response_ms(page, "#game", lambda: page.keyboard.press("Enter"))


def play_digit(page, move):
    if move["action"] != "digit":
        return None
    cell = f'[data-cell="{move["cell"]}"]'
    page.click(cell)
    digit = str(move["digit"])
    return response_ms(page, cell, lambda: page.keyboard.press(digit), f'[data-value="{digit}"]')


def play_tile(page, move):
    if move["action"] == "exchange":
        for index in range(len(move["tiles"])):
            page.locator(".in-front .tile").nth(index).click()
        return response_ms(page, "#seats", lambda: page.click("#swap"))
    letter, position = move["tile"].split()
    page.locator(".in-front .tile", has_text=letter).first.click()
    square = f'[data-position="{position}"]'
    return response_ms(page, square, lambda: page.click(square), ".covered")


# How to begin each game and make a move in it.
PLAYS = {
    "wordgame": ("Start", play_word),
    "sudoku": ("Easy", play_digit),
    "scrabble": ("Start", play_tile),
}


def measure(browser, site, slug):
    from tests.browser.support import LAPTOP, delay_network, wait_until_saved

    button, play = PLAYS[slug]
    starter = browser.new_page(base_url=site.url)
    starter.goto(f"/{slug}/")
    starter.get_by_role("button", name=button).first.click()
    wait_until_saved(starter)

    page = browser.new_page(storage_state=starter.context.storage_state(), viewport=LAPTOP)
    address = starter.url
    starter.close()
    page.goto(address, wait_until="networkidle")
    kilobytes = page.evaluate(TRANSFERRED) / 1000

    delay_network(page, DELAY_MS)
    game, times = GAMES[slug](Random(1)), []
    while len(times) < INPUTS:
        wait_until_saved(page)
        game.see(Answer(address, 200, {}, page.request.get(address).text()))
        page.wait_for_timeout(DELAY_MS)
        if game.may_move and (slug != "scrabble" or page.locator("[data-may-move]").count()):
            times += filter(None, [play(page, game.choose()[0])])
    page.close()
    print(
        f"{slug}: first load {kilobytes:.0f} KB; "
        f"input to response {median(times):.0f} ms, at worst {max(times):.0f} ms"
    )


def main():
    with scratch_site() as site:
        site.start()
        os.environ.update(site.environment)
        django.setup()  # The browser tests' helpers import models.
        from tests.browser.support import launch_chromium

        with sync_playwright() as playwright:
            browser = launch_chromium(playwright)
            for slug in PLAYS:
                measure(browser, site, slug)


if __name__ == "__main__":
    main()
