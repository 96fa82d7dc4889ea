"""What an open page does when the server or the network fails it."""

import signal

import pytest
from playwright.sync_api import expect

from tests.browser import scrabble_page, wordgame_page
from tests.browser.support import assert_accessible, player_of, start_sudoku, wait_until_saved
from tests.support import client_of, send_move


def open_table(page):
    scrabble_page.sit_down(page, "C A T . D O G", "DOG", "CAT")


def test_g2_a_page_carries_on_without_a_reload_when_the_server_is_killed(new_page, sqlite_site):
    sqlite_site.start()
    page = new_page(base_url=f"http://puzzles.test:{sqlite_site.port}")
    hint = start_sudoku(page)
    hint.click()
    wait_until_saved(page)
    page.evaluate("window.neverReloaded = true")

    sqlite_site.stop(signal.SIGKILL)
    hint.click()
    hint.click()  # The same tap again, which is not charged for.
    expect(page.locator("#offline")).to_be_visible()
    assert_accessible(page)

    sqlite_site.start()
    wait_until_saved(page)
    expect(page.locator("#hints")).to_have_text("2")
    expect(page.locator("#offline")).to_be_hidden()
    assert page.evaluate("window.neverReloaded")


def test_a_move_whose_answer_is_lost_applies_once(page):
    def lose_the_answer(route):
        values = route.request.post_data_json
        assert send_move(client_of(player_of(page)), route.request.url, **values).status_code == 200
        route.abort()

    hint = start_sudoku(page)
    page.route("**/move/", lose_the_answer, times=1)
    hint.click()
    wait_until_saved(page)
    expect(page.locator("#hints")).to_have_text("1")


def test_a_move_is_sent_again_until_the_database_takes_it(page):
    hint = start_sudoku(page)
    trouble = {"HX-Trigger": '{"say": {"text": "Too busy.", "tone": "bad"}}'}
    page.route("**/move/", lambda route: route.fulfill(status=503, headers=trouble))
    hint.click()
    expect(page.locator("#message")).to_have_text("Too busy.")
    page.unroute("**/move/")
    expect(page.locator("#hints")).to_have_text("1")
    expect(page.locator("#message")).not_to_have_text("Too busy.")


def test_moves_left_in_a_closed_tab_are_sent_by_the_next(page):
    hint = start_sudoku(page)
    page.route("**/move/", lambda route: route.abort())
    hint.click()
    page.get_by_role("button", name="Explain a step").click()
    url, next_tab = page.url, page.context.new_page()
    page.close()
    next_tab.goto(url)
    expect(next_tab.locator("#hints")).to_have_text("2")


@pytest.mark.parametrize("open_board", [wordgame_page.open_game, start_sudoku, open_table])
def test_a_board_is_not_shown_before_it_answers_a_tap(page, open_board):
    def hold_back(route):
        page.wait_for_timeout(500)
        route.continue_()

    page.route("**/js/outbox*.js", hold_back)
    page.add_init_script(
        "window.readyAtFirstFrame = new Promise(requestAnimationFrame)"
        ".then(() => Boolean(document.querySelector('#moves[data-pending]')))"
    )
    open_board(page)
    assert page.evaluate("readyAtFirstFrame")
