"""Helpers for driving a Scrabble Junior table."""

from playwright.sync_api import expect

from stats.identity.visitors import COOKIE
from stats.models import Player
from tests.browser.support import (
    wait_until_saved,
)
from tests.scrabble.tables import table_with


def sit_down(page, picture, *hands, others=None, **state):
    """Open a drawn position, with every seat on this page's device unless `others` are given."""
    player = Player.objects.create()
    sitters = [player, *others] if others else [player] * len(hands)
    game = table_with(sitters, picture, *hands, **state)
    page.context.add_cookies(
        [{"name": COOKIE, "value": player.key, "domain": "puzzles.test", "path": "/"}]
    )
    page.goto(game.get_absolute_url())
    wait_until_saved(page)
    return game


def square(page, position):
    return page.locator(f"[data-position={position}]")


def type_move(page, text):
    page.get_by_label("Letter and position").fill(text)
    page.keyboard.press("Enter")


def wait_for_the_answer(page):
    """Any move, the computer's too, may end the game and load the result."""
    expect(page.locator('#moves[data-pending="0"], .result')).to_be_attached()
