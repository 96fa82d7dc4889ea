"""A Sudoku page through lost connections, closed tabs and keys pressed at odd moments."""

import pytest
from playwright.sync_api import expect

from sudoku.rules import board as boards
from sudoku.rules.game import new_game
from tests.browser.support import button, wait_until_saved
from tests.browser.test_sudoku import begin, cell, faces, labels, stored
from tests.browser.walk import Walk
from tests.sudoku.grids import BLANKS, PUZZLE, SOLUTION


def test_offline_three_taps_on_hint_take_one_and_a_pause_stops_the_clock(page):
    page.clock.install()
    begin(page).context.set_offline(True)
    for _ in range(3):
        button(page, "Hint").click()
    button(page, "Pause").click()
    page.clock.fast_forward("10:00")
    assert page.get_by_role("timer").inner_text().startswith("0:")
    page.context.set_offline(False)
    page.clock.fast_forward("00:05")
    wait_until_saved(page)
    assert (stored().state.hints, stored().is_paused) == (1, True)


def test_an_edit_closes_the_explanation_at_once_and_seeing_it_again_is_free(page):
    button(begin(page), "Explain a step").click()
    button(page, "Tell me more").click()
    page.context.set_offline(True)
    page.keyboard.press("4")
    expect(page.locator("#lesson")).to_be_hidden()
    page.keyboard.press("u")
    page.context.set_offline(False)
    wait_until_saved(page)
    expect(page.locator("#lesson")).to_be_hidden()
    button(page, "Explain a step").click()
    expect(button(page, "Tell me more")).to_be_focused()
    expect(page.locator("#hints")).to_have_text("1")


def test_leaving_stops_the_clock_and_keeps_notes_mode_and_the_selection(page):
    cell(begin(page), 9).click()
    button(page, "Notes").click()
    page.goto("/")
    for _ in range(300):  # The page that sent the word has gone, so there is none to ask.
        if stored().is_away:
            break
        page.wait_for_timeout(50)
    assert stored().is_away
    page.get_by_role("link", name="Carry on").click()
    expect(cell(page, 9)).to_be_focused()
    page.keyboard.press("7")
    expect(cell(page, 9)).to_have_accessible_name("Row 2, column 1, notes 7")
    assert not stored().is_away
    assert stored().running_since


def test_keys_work_after_a_click_in_the_margin(page):
    begin(page).mouse.click(4, 400)
    undo_and_redo = ("u", "r", "NumpadSubtract", "NumpadMultiply", "u", "Shift+Digit8")
    for key in ("5", "n", "Shift+Digit7", *undo_and_redo, "p", "p"):
        page.keyboard.press(key)
    wait_until_saved(page)
    expect(cell(page, 0)).to_have_accessible_name("Row 1, column 1, 7")
    assert stored().version == 10


@pytest.mark.parametrize("seed", [1, 2])
def test_g5_a_random_walk_ends_on_a_page_that_equals_a_fresh_load(page, monkeypatch, seed):
    walk = Walk(begin(page), monkeypatch, seed)

    def act(tab, rng):
        if (luck := rng.random()) < 0.7:
            cell(tab, rng.choice(BLANKS[:12])).press(rng.choice([*"1234567890nur"]))
        elif luck < 0.9:
            walk.press(button(tab, rng.choice(["Undo", "Redo", "Notes"])))
        else:  # An answer may hide this button at any moment.
            tab.locator('[value="explain"]').dispatch_event("click")

    def shown(tab):
        return labels(tab), faces(tab), tab.locator("#hints, #pad small").all_text_contents()

    board = new_game(PUZZLE, SOLUTION).board
    edits = {"digit": boards.enter, "note": boards.note, "undo": boards.undo, "redo": boards.redo}
    for move in walk.run(act, shown, steps=25):
        if edit := edits.get(move["action"]):
            board = edit(board, *(int(move[name]) for name in ("cell", "digit") if name in move))
    assert stored().state.board == board


def test_no_undo_that_waited_takes_back_what_its_page_had_not_shown(page, new_page):
    begin(page).context.set_offline(True)
    phone = new_page(storage_state=page.context.storage_state())
    phone.goto(page.url)
    cell(phone, 2).press("3")
    wait_until_saved(phone)
    page.keyboard.type("5uu")
    page.context.set_offline(False)
    wait_until_saved(page)
    assert stored().state.board.digits[2] == 3


@pytest.mark.parametrize("reloads", [1, 2])
def test_undo_takes_back_what_was_still_unsent_at_a_reload(page, reloads):
    begin(page).route("**/move/", lambda route: route.abort())
    for digit in range(reloads):
        cell(page, 2).press(str(digit + 3))
        page.reload()
    for _ in range(reloads):
        cell(page, 2).press("u")
    page.unroute("**/move/")
    wait_until_saved(page)
    assert stored().state.board.digits[2] == 0
