"""Slips of the hand: double clicks, held keys, corrections and Back."""

from playwright.sync_api import expect

from scrabble.models import ScrabbleGame
from sudoku.models import SudokuGame
from tests.browser.support import PHONE, button, start_sudoku, wait_until_saved
from tests.browser.wordgame_page import BAND, expect_score, open_game, saved_words, tile


def double_click(page, target, between=wait_until_saved):
    """Two clicks on one spot, with the answer to the first arriving between them."""
    target.click()
    between(page)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    between(page)


def hints_used():
    return SudokuGame.objects.get().state.hints


def test_a_double_click_rerolls_once_and_a_later_click_again(page):
    open_game(page)
    double_click(page, button(page, "Re-roll"))
    expect_score(page, -5)
    button(page, "Re-roll").click()
    expect_score(page, -10)


def test_a_double_click_does_not_hit_the_button_that_takes_its_place(new_page):
    page = new_page(viewport=PHONE)
    start_sudoku(page)
    for name in ("Explain a step", "Tell me more", "Show me why", "Do it for me"):
        double_click(page, button(page, name))
    expect(button(page, "Hint")).to_be_visible()
    assert hints_used() == 1


def test_a_double_tap_that_the_browser_does_not_count_takes_one_hint(page):
    start_sudoku(page)
    button(page, "Hint").evaluate(
        """button => {
            const tap = { bubbles: true, pointerType: "touch", detail: 1 };
            for (const type of ["pointerdown", "click", "pointerdown", "click"]) {
                button.dispatchEvent(new PointerEvent(type, tap));
            }
        }"""
    )
    wait_until_saved(page)
    assert hints_used() == 1


def test_a_held_key_takes_one_hint(page):
    start_sudoku(page)
    button(page, "Hint").focus()
    for _ in range(3):
        page.keyboard.down("Enter")
    wait_until_saved(page)
    assert hints_used() == 1


def test_a_double_click_takes_one_seat_away(page):
    page.goto("/scrabble/")
    for number in (2, 3, 4):
        page.get_by_label(f"Player {number}", exact=True).select_option("On their own device")
    button(page, "Start").click()

    def three_seats_show(page):
        expect(page.locator(".lobby-seat")).to_have_count(3)
        wait_until_saved(page)

    double_click(page, button(page, "Remove").first, between=three_seats_show)
    page.reload()
    assert len(ScrabbleGame.objects.get().seating) == 3


def test_enter_after_backspace_plays_the_shorter_word(page):
    game = open_game(page)
    for cell in BAND:
        tile(page, cell).click()
    for key in ("Backspace", "Enter"):
        page.keyboard.press(key)
    expect_score(page, 3)
    assert saved_words(game) == ["ban"]


def test_a_click_on_the_box_that_has_the_focus_lets_its_digit_be_replaced(page):
    page.goto("/sudoku/enter/")
    first = page.get_by_label("row 1, column 1")
    first.fill("3")
    first.focus()
    first.click()
    page.keyboard.type("8")
    expect(first).to_have_value("8")


def test_back_from_a_game_shows_the_form_that_had_a_warning(page):
    page.goto("/wordgame/hunt/")
    page.get_by_role("textbox").fill("cat, zorbly")
    button(page, "Hide the words").click()
    page.wait_for_load_state()
    button(page, "Play this list").click()
    wait_until_saved(page)
    page.go_back()
    expect(button(page, "Hide the words")).to_be_visible()


def test_a_tap_in_the_lobby_counts_before_its_scripts_have_loaded(page):
    page.goto("/scrabble/")
    for number in (2, 3):
        page.get_by_label(f"Player {number}", exact=True).select_option("On their own device")
    page.route("**/*.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    button(page, "Start").click()
    expect(page.locator(".lobby-seat")).to_have_count(3)
    button(page, "Remove").first.click()
    expect(page.locator(".lobby-seat")).to_have_count(2)


def test_a_double_tap_does_not_press_what_the_next_page_has_in_that_place(new_page):
    page = new_page(has_touch=True)
    page.goto("/")
    link = page.get_by_role("link", name="Sudoku", exact=True)
    box = link.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    link.tap()
    page.wait_for_url("**/sudoku/")
    # A page's clock begins with the tap that led to it.
    tap = """(button, [clientX, clientY, ms]) => ["pointerdown", "click"].every((type) => {
        const options = { bubbles: true, cancelable: true, pointerType: "touch", detail: 1 };
        const event = new PointerEvent(type, { ...options, clientX, clientY });
        return button.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: ms }));
    })"""
    start = button(page, "4×4 with pictures")
    assert not start.evaluate(tap, [x, y, 250])
    assert not SudokuGame.objects.exists()
    assert start.evaluate(tap, [x, y, 1000])
    wait_until_saved(page)
    assert SudokuGame.objects.count() == 1
