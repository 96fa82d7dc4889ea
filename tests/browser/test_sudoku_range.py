"""From a first 4×4 to an expert's chains and tools."""

import pytest
from playwright.sync_api import expect

from stats.models import Player
from sudoku.models import PICTURES, SudokuGame
from sudoku.rules import board as boards
from sudoku.rules import game as rules
from sudoku.rules.explanations import explain_advice
from tests.browser.support import (
    PHONE,
    assert_accessible_in_both_themes,
    assert_fits,
    button,
    visit_as,
    wait_until_saved,
)
from tests.browser.test_sudoku import begin, cell, labels, reload, stored
from tests.sudoku.games import game_at_a_chain
from tests.sudoku.grids import LINE


def test_two_taps_start_a_grid_of_pictures_that_touch_alone_finishes(new_page):
    page = new_page(viewport=PHONE, has_touch=True)
    page.goto("/")
    page.get_by_role("link", name="Sudoku", exact=True).tap()
    button(page, "4×4 with pictures").tap()
    wait_until_saved(page)
    button(page, "Explain a step").tap()
    button(page, "Show me").tap()
    assert_fits(page)
    assert_accessible_in_both_themes(page)
    button(page, "Close").click()
    square, digit = rules.next_advice(stored().state).lesson.places
    button(page, PICTURES[digit - 1]).tap()
    expect(cell(page, square)).to_have_attribute("data-value", str(digit))
    wait_until_saved(page)
    state = stored().state
    for number in state.unsolved:
        cell(page, number).tap()
        button(page, PICTURES[state.solution[number] - 1]).tap()
    expect(page.get_by_role("heading", name="You solved it!")).to_be_visible()
    expect(page.get_by_role("img", name="3 stars")).to_be_visible()
    assert_accessible_in_both_themes(page)
    button(page, "Try 4×4, Medium").click()
    wait_until_saved(page)
    assert SudokuGame.objects.get(level="medium").pictures


def test_a_chain_is_drawn_link_by_link_for_one_hint(new_page):
    game, page = game_at_a_chain(Player.objects.create()), new_page(viewport=PHONE)
    lesson = explain_advice(rules.next_advice(game.state))
    visit_as(page, game.player, game.get_absolute_url())
    wait_until_saved(page)
    button(page, "Explain a step").click()
    button(page, "Tell me more").click()
    for reached, words in enumerate(lesson.chain, 1):
        page.keyboard.press("Enter")
        expect(page.locator("#lesson p:visible")).to_contain_text(words)
        drawn = page.locator("[data-link]:visible").evaluate_all(
            "links => links.map(link => Number(link.dataset.link))"
        )
        assert max(drawn) == reached
        expect(page.locator(".latest")).to_have_attribute("data-link", str(reached))
        expect(page.locator(".lost text").first).to_be_visible()
        expect(page.locator(".lost .strike").first).to_be_hidden()
        assert_fits(page)
    assert_accessible_in_both_themes(page)
    page.keyboard.press("Enter")
    expect(page.locator("[data-link]:visible")).to_have_count(page.locator("[data-link]").count())
    assert_fits(page)
    expected = rules.follow(stored().state)
    page.keyboard.press("Enter")
    expect(page.locator("#lesson")).to_be_hidden()
    wait_until_saved(page)
    assert (stored().state.board, stored().state.hints) == (expected.board, 1)


def test_keen_solvers_tools_load_when_wanted_and_work_by_keyboard(page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    button(begin(page), "More").click()
    assert not any("keen" in url for url in fetched)
    page.get_by_label("Tools for keen solvers").check()
    expect(page.locator("#several")).to_have_attribute("aria-pressed", "false")
    page.keyboard.press("Escape")
    cell(page, 2).click()
    for key in ("Shift+ArrowRight", "1", "c", "4", "k", "2", "k", "ArrowRight", "8", "l", "3"):
        page.keyboard.press(key)
    wait_until_saved(page)
    contents = [label.split(", ", 2)[2] for label in labels(page)[2:5]]
    assert contents == ["notes 1, centre notes 4, colour 2"] * 2 + ["8"]
    could_go = boards.fill_notes(stored().state.board).pencilled
    lit = page.locator(".lit").evaluate_all("all => all.map(cell => Number(cell.dataset.cell))")
    assert lit == [number for number, mask in enumerate(could_go) if mask & 0b100]
    assert_accessible_in_both_themes(page)


def test_several_squares_can_be_picked_by_touch(new_page):
    page = begin(new_page(viewport=PHONE, has_touch=True), keen_tools=True)
    expect(page.locator("#several")).to_have_attribute("aria-pressed", "false")
    button(page, "Several").tap()
    for number in (2, 3):
        cell(page, number).tap()
    button(page, "9").tap()
    assert_fits(page)
    reload(page)
    assert [number for number, mask in enumerate(stored().state.board.notes) if mask] == [0, 2, 3]


def test_a_second_tap_lets_one_of_several_squares_go(new_page):
    page = begin(new_page(viewport=PHONE, has_touch=True), keen_tools=True)
    expect(page.locator("#several")).to_have_attribute("aria-pressed", "false")
    button(page, "Several").tap()
    for number in (0, 2, 3, 3, 0, 3):  # A lone square stays, since one is always selected.
        cell(page, number).tap()
    button(page, "9").tap()
    reload(page)
    assert [number for number, mask in enumerate(stored().state.board.notes) if mask] == [2, 3]


def marks(page):
    """Each square's colour, notes and centre notes, as they show."""
    return page.locator("[data-cell] > :last-child").evaluate_all(
        """faces => faces.map(face => [face.dataset.tint, ...[":scope > i", "u > i"].map(
            notes => [...face.querySelectorAll(notes)].map(note => note.dataset.note).sort()
        )])"""
    )


@pytest.mark.parametrize("mode", ["n", "c", "k"])
def test_marks_in_several_squares_show_offline_as_they_will_be_saved(page, mode):
    begin(page, keen_tools=True)
    expect(page.locator("#several")).to_have_attribute("aria-pressed", "false")
    cell(page, 2).click()
    for key in (mode, "1", "2", "4"):
        page.keyboard.press(key)
    wait_until_saved(page)
    # One square has the mark, then all that can take it do. The third square is a given.
    for keys in (["Shift+ArrowRight", "4"], ["Shift+ArrowRight", "2", "2"]):
        before = marks(page)
        page.context.set_offline(True)
        for key in keys:
            page.keyboard.press(key)
        shown = marks(page)
        page.context.set_offline(False)
        wait_until_saved(page)
        assert shown == marks(page) != before


def test_type_it_in_takes_a_paste_and_marks_both_squares_that_clash(page):
    page.goto("/sudoku/enter/")
    first = page.get_by_label("row 1, column 1")
    first.evaluate(
        """(box, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        LINE,
    )
    expect(page.get_by_label("row 1, column 2")).to_have_value("3")
    page.wait_for_load_state()
    for digit, clashing in [("3", 2), ("0", 0)]:
        first.press(digit)
        expect(page.locator('[aria-invalid="true"]')).to_have_count(clashing)
    button(page, "Play").click()
    wait_until_saved(page)
    assert stored().givens == LINE


def test_the_keen_tools_fit_a_phone_with_larger_text(new_page):
    page = begin(new_page(viewport={"width": 360, "height": 640}), keen_tools=True)
    expect(page.locator("#several")).to_have_attribute("aria-pressed", "false")
    page.evaluate("document.documentElement.toggleAttribute('data-larger-text')")
    assert_fits(page)


def test_a_square_in_the_spotlight_never_takes_a_number_picked_before(page):
    begin(page, keen_tools=True, number_first=True)
    expect(page.locator("#light")).to_have_attribute("aria-pressed", "false")
    for control in ("#key7", "#light", "#key2"):
        page.click(control)
    cell(page, 0).click()
    wait_until_saved(page)
    assert stored().state.board.digits[0] == 0


def test_the_spotlight_lights_no_square_by_a_board_that_has_changed_offline(page):
    begin(page, keen_tools=True)
    expect(page.locator("#light")).to_have_attribute("aria-pressed", "false")
    page.context.set_offline(True)
    cell(page, 2).click()
    for key in ("k", "1", "l", "4"):  # A colour changes no places.
        page.keyboard.press(key)
    expect(cell(page, 3)).to_contain_class("lit")
    for key in ("l", "4", "l"):
        page.keyboard.press(key)
    expect(page.locator(".lit")).to_have_count(0)
    page.context.set_offline(False)
    wait_until_saved(page)
    expect(page.locator(".lit")).to_have_count(len(boards.places(stored().state.board, 4)))


def test_a_typed_puzzle_outlasts_a_lost_connection_and_comes_back_with_back(page):
    page.goto("/sudoku/enter/")
    page.get_by_label("row 1, column 1").click()
    page.keyboard.type(LINE)
    page.context.set_offline(True)
    button(page, "Play").click()
    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(False)
    button(page, "Play").click()
    expect(cell(page, 1)).to_have_attribute("data-value", "3")
    page.go_back()
    expect(page.get_by_label("row 1, column 2")).to_have_value("3")


def test_the_answer_to_what_is_missing_goes_in_the_square_that_was_asked_about(new_page):
    page = new_page(viewport=PHONE, has_touch=True)
    page.goto("/sudoku/")
    button(page, "4×4 with pictures").tap()
    wait_until_saved(page)
    state = stored().state
    *others, last = state.unsolved
    for number in others:
        cell(page, number).tap()
        button(page, PICTURES[state.solution[number] - 1]).tap()
    button(page, "Explain a step").tap()
    expect(page.locator("#lesson")).to_contain_text("What is missing?")
    button(page, PICTURES[state.solution[last] - 1]).tap()
    expect(page.get_by_role("heading", name="You solved it!")).to_be_visible()
