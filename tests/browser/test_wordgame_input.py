from playwright.sync_api import expect

from tests.browser.support import PHONE, assert_fits, delay_network, wait_until_saved
from tests.browser.wordgame_page import (
    BAND,
    CAT,
    QUIT,
    drag,
    expect_score,
    lit_path,
    open_game,
    press,
    saved_words,
    swipe,
    tile,
    type_words,
    word_box,
)
from tests.wordgame.boards import OTHER
from wordgame import series

TWELVE = [
    "quit",
    "quite",
    "band",
    "cat",
    "land",
    "plan",
    "planet",
    "oldest",
    "crane",
    "dent",
    "mat",
    "rant",
]


def test_typing_lights_the_path_in_order(page):
    open_game(page)
    page.keyboard.type("q")
    assert lit_path(page) == [1]
    page.keyboard.type("uit")
    assert lit_path(page) == QUIT
    page.keyboard.type("z")
    expect(word_box(page)).to_have_class("astray")
    page.keyboard.press("Backspace")
    page.keyboard.press("Enter")
    expect_score(page, 4)
    expect(page.locator("#message")).to_have_text("quit +4")
    assert lit_path(page) == []


def test_tapping_spells_a_word_and_an_earlier_tile_goes_back(page):
    game = open_game(page)
    for cell in [*BAND, 9]:
        tile(page, cell).click()
    expect(word_box(page)).to_have_value("ba")
    for cell in QUIT:  # Qu doesn't touch A, so it starts afresh.
        tile(page, cell).click()
    press(page, "Enter")
    for cell in [*CAT, 6]:
        tile(page, cell).click()
    expect_score(page, 7)
    assert saved_words(game) == ["quit", "cat"]


def test_a_diagonal_drag_takes_no_side_tile_and_dragging_back_undoes(page):
    game = open_game(page)
    drag(page, [*CAT, 3], steps=25)
    assert lit_path(page) == [*CAT, 3]
    page.mouse.up()
    drag(page, [*BAND, 15, 11])
    assert lit_path(page) == BAND
    page.mouse.up()
    drag(page, [14, 9, 11], steps=1)  # So quick that N lies between two reports.
    assert lit_path(page) == [14, 9, 10, 11]
    page.keyboard.press("Escape")
    page.mouse.up()
    expect_score(page, 8)
    assert saved_words(game) == ["cats", "band"]


def test_a_phone_plays_by_touch_alone_and_opens_no_keyboard(new_page):
    page = new_page(viewport=PHONE, has_touch=True, is_mobile=True)
    game = open_game(page)
    swipe(page, QUIT)
    for cell in [*BAND, 11]:
        tile(page, cell).tap()
    expect_score(page, 8)
    expect(word_box(page)).not_to_be_focused()
    assert saved_words(game) == ["quit", "band"]
    assert_fits(page)
    page.get_by_role("button", name="End game").tap()
    expect(page.get_by_text("Final score")).to_be_visible()


def test_a_thumb_on_the_edge_of_the_screen_does_not_stop_a_drag(new_page):
    page = new_page(viewport=PHONE, has_touch=True, is_mobile=True)
    game = open_game(page)
    swipe(page, QUIT, resting=[{"x": 1, "y": PHONE["height"] - 2}])
    expect_score(page, 4)
    assert saved_words(game) == ["quit"]


def test_the_board_stays_above_a_phones_keyboard(new_page):
    page = new_page(viewport=PHONE, has_touch=True, is_mobile=True)
    open_game(page)
    word_box(page).tap()
    page.evaluate("""() => {
        Object.defineProperty(visualViewport, "height", { value: 340 });
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    board = page.get_by_role("grid").bounding_box()
    assert board["y"] + board["height"] <= 340


def test_the_board_plays_by_arrow_keys_and_keeps_its_focus(page):
    open_game(page)
    for key in [
        "Tab",
        "Tab",
        "ArrowRight",
        "Space",
        "ArrowRight",
        "Space",
        "ArrowDown",
        "Space",
        "Enter",
    ]:
        page.keyboard.press(key)
    expect_score(page, 4)
    expect(page.get_by_role("gridcell", name="T, row 2, column 3")).to_be_focused()


def test_with_a_slow_network_twelve_fast_words_all_arrive(page):
    game = open_game(page)
    delay_network(page, 300)
    type_words(page, *TWELVE)
    expect(page.locator("#found li")).to_have_count(12)
    expect_score(page, len("".join(TWELVE)))
    assert saved_words(game) == TWELVE
    expect(page.locator("#found li")).to_have_count(12)


def test_a_word_right_after_a_reroll_meets_the_new_board(page, monkeypatch):
    monkeypatch.setattr(series, "deal", lambda *arguments: OTHER)
    game = open_game(page)
    delay_network(page, 300)
    type_words(page, "quit")
    press(page, "Re-roll")
    type_words(page, "milk", "quite")
    expect_score(page, 3)
    assert saved_words(game) == ["quit", "milk"]
    expect(page.locator("[data-tile]")).to_have_text(OTHER.faces)
    expect(page.locator("#found li")).to_have_text(["milk 4", "quit 4"])
    expect(page.locator("#message")).to_contain_text("not on the board")


def test_words_played_offline_survive_a_reload(page):
    game = open_game(page)
    type_words(page, "zzz")
    expect(page.locator("#message .bad")).to_be_visible()
    page.route("**/move/", lambda route: route.abort())
    type_words(page, "quit", "band")
    expect(page.locator("#offline")).to_be_visible()
    expect(page.locator("#message")).to_be_empty()
    page.reload()
    expect(page.locator("#found .pending")).to_have_count(2)
    page.unroute("**/move/")
    expect_score(page, 8)
    assert saved_words(game) == ["quit", "band"]


def test_a_stale_tab_catches_up(page):
    open_game(page)
    other = page.context.new_page()
    other.goto(page.url)
    wait_until_saved(other)
    type_words(other, "quit")
    expect_score(other, 4)
    type_words(page, "band")
    expect_score(page, 8)
    expect(page.locator("#found li")).to_have_count(2)


def test_clear_shows_only_with_a_word_and_hands_the_focus_back(page):
    open_game(page)
    page.keyboard.type("ban")
    page.get_by_role("button", name="Clear").press("Enter")
    expect(page.get_by_role("button", name="Clear")).to_be_hidden()
    expect(word_box(page)).to_be_focused()
    assert lit_path(page) == []
