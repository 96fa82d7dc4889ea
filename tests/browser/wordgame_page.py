"""The word game's page, as its browser tests use it."""

from playwright.sync_api import expect

from stats.models import Player
from tests.browser.support import visit_as, wait_until_saved
from tests.wordgame.games import start

# On tests.wordgame.boards.BOARD:  T Qu I S
#                                  B R  T E
#                                  C A  N D
#                                  M O  L P
QUIT = [1, 2, 6]
BAND = [4, 9, 10, 11]
CAT = [8, 9, 6]


def open_game(page, **choices):
    """Put a new player's game, on a known board, on the page."""
    game = start(Player.objects.create(), **choices)
    visit_as(page, game.player, game.get_absolute_url())
    wait_until_saved(page)
    return game


def word_box(page):
    return page.get_by_role("textbox", name="Word")


def press(page, name):
    page.get_by_role("button", name=name).click()


def tile(page, cell):
    return page.locator("[data-tile]").nth(cell)


def middle(page, cell):
    box = tile(page, cell).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def type_words(page, *words):
    page.keyboard.type("".join(f"{word}\n" for word in words))


def drag(page, cells, steps=8):
    page.mouse.move(**middle(page, cells[0]))
    page.mouse.down()
    for cell in cells[1:]:
        page.mouse.move(**middle(page, cell), steps=steps)


def swipe(page, cells, resting=()):
    """`resting` are the points of other fingers, which are on the screen first."""
    touch = page.context.new_cdp_session(page)
    others = [point | {"id": number} for number, point in enumerate(resting)]
    if others:
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": others})
    for index, cell in enumerate(cells):
        kind = "touchMove" if index else "touchStart"
        fingers = [*others, middle(page, cell) | {"id": len(others)}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def lit_path(page):
    steps = page.locator(".letters .tile").evaluate_all("all => all.map(t => t.dataset.step)")
    return [cell for _, cell in sorted((int(s), cell) for cell, s in enumerate(steps) if s)]


def expect_score(page, score):
    wait_until_saved(page)
    expect(page.locator("#score")).to_have_text(str(score))


def saved_words(game):
    game.refresh_from_db()
    return list(game.state.found)
