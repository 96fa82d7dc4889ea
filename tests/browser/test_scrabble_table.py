"""A Scrabble Junior table in a real browser: each way to play, and what it shows."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from scrabble import play
from stats.models import Player
from tests.browser.scrabble_page import sit_down, square, type_move, wait_for_the_answer
from tests.browser.support import (
    LAPTOP,
    PHONE,
    ZOOMED,
    assert_accessible_in_both_themes,
    assert_fits,
    button,
    delay_network,
    player_of,
    wait_until_saved,
)
from tests.scrabble.tables import act, fresh


def test_a_game_can_be_finished_by_keyboard_alone(page):
    game = sit_down(page, "C A T", "T", "A", pool="C", to_exchange=1)
    while page.evaluate("!document.activeElement.matches('.tile')"):
        page.keyboard.press("Tab")
    page.keyboard.press("Space")
    for key in ["Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page).to_have_title("Player 2’s turn · Puzzles")
    expect(button(page, "Swap")).to_be_focused()
    type_move(page, "a")
    expect(page).to_have_title("Player 1’s turn · Puzzles")

    square(page, "Aa").focus()
    page.keyboard.press("c")
    wait_until_saved(page)
    expect(square(page, "Aa")).to_be_focused()
    expect(square(page, "Aa")).to_have_accessible_name("Aa, C, covered")
    while not (game := fresh(game)).is_over:
        state = game.state
        with page.expect_response("**/move/"):
            if state.to_exchange:
                type_move(page, state.hand[: state.to_exchange])
            else:
                cell = state.playable[0]
                type_move(page, f"{state.board.letters[cell]} {cell.label}")
        wait_for_the_answer(page)
    expect(page.get_by_role("heading", level=1)).to_contain_text("wins!")


def test_a_square_can_be_tapped_before_its_tile_and_a_refusal_says_why(new_page):
    page = new_page(viewport=PHONE, has_touch=True)
    sit_down(page, "C A T", "CA", "T")
    square(page, "Ab").tap()
    button(page, "A").tap()
    expect(page.locator("#message")).to_have_text("Cover the earlier letters of that word first.")
    expect(page.locator(".covered")).to_have_count(0)
    assert_accessible_in_both_themes(page)
    button(page, "Helper").tap()
    expect(page.locator(".playable")).to_have_accessible_name("Aa, C, you can play here")
    square(page, "Aa").tap()
    button(page, "C").tap()
    expect(page.locator(".playable")).to_have_text("A")


def test_fast_moves_show_at_once_and_all_arrive_over_a_slow_network(page):
    game = sit_down(page, "C A T S . U P", "CAU", "TSP")
    delay_network(page, 300)
    covered_at_once = page.evaluate(
        """() => ["C Aa", "A Ab", "T Ac", "S Ad"].map((move) => {
            document.getElementById("typed-move").value = move;
            document.getElementById("typed").requestSubmit();
            return document.querySelectorAll(".covered").length;
        })"""
    )
    assert covered_at_once == [1, 2, 2, 2]
    wait_until_saved(page)
    # The next player holds the rest, but they were made in this player's turn.
    expect(page.locator("#message")).to_contain_text("That turn was already over")
    assert len(fresh(game).state.covered) == 2


@pytest.mark.parametrize("first_square", ["Aa", "Ab"])
def test_a_double_tap_on_a_square_does_not_spoil_the_next_move(page, first_square):
    game = sit_down(page, "C A T . U P", "CU", "ATP")
    button(page, "C").click()
    square(page, first_square).dblclick()
    wait_until_saved(page)
    button(page, "U").click()
    square(page, "Ae").click()
    wait_until_saved(page)
    assert fresh(game).state.log[-1].tiles == "U"


def test_keys_still_work_after_a_click_in_the_margin(page):
    sit_down(page, "C A T", "CA", "T")
    for key, covered in [("c", "Aa"), ("a", "Ab")]:
        page.mouse.click(2, 400)
        page.keyboard.press(key)
        expect(square(page, covered)).to_contain_class("covered")
        page.mouse.click(2, 400)
        for _ in range(2):
            page.keyboard.press("ArrowRight")


def test_skip_appears_by_itself_when_the_other_player_stays_away(page, monkeypatch):
    monkeypatch.setattr(play, "PATIENCE", timedelta(seconds=2))
    sit_down(page, "C A T . U P", "UP", "CAT", others=[Player.objects.create()], turn=1)
    expect(button(page, "Skip")).to_be_visible()
    assert_accessible_in_both_themes(page)
    button(page, "Skip").click()
    expect(page).to_have_title("Your turn · Puzzles")


def test_a_move_made_offline_survives_a_reload(page):
    game = sit_down(page, "C A T S", "CA", "TS")
    page.route("**/move/", lambda route: route.abort())
    type_move(page, "C Aa")
    expect(page.get_by_role("banner").get_by_text("No connection")).to_be_visible()
    assert_accessible_in_both_themes(page)
    page.reload()
    expect(square(page, "Aa")).to_contain_class("covered")
    page.unroute("**/move/")
    wait_until_saved(page)
    assert (len(fresh(game).state.covered), fresh(game).version) == (1, 1)


def test_a_tile_can_be_dragged_by_finger_and_stays_in_the_hand_if_dropped_elsewhere(new_page):
    page = new_page(viewport=PHONE, has_touch=True, reduced_motion="no-preference")
    game = sit_down(page, "c A T . U P", "AT", "UP")
    screen = page.context.new_cdp_session(page)

    def drag(*stops):
        for stop, touch in zip(stops, ["touchStart", "touchMove"], strict=True):
            box = stop.bounding_box()
            finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            screen.send("Input.dispatchTouchEvent", {"type": touch, "touchPoints": [finger]})
        expect(page.locator(".dragged")).to_be_visible()
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(page.locator(".dragged")).to_have_count(0)
        wait_until_saved(page)

    drag(button(page, "A"), square(page, "Ad"))
    assert fresh(game).version == 0
    drag(button(page, "A"), square(page, "Ab"))
    drag(button(page, "T"), square(page, "Ac"))
    assert fresh(game).state.scores == (1, 0)
    expect(page.locator("#words-left li:not([hidden])")).to_have_text(["UP"])


@pytest.mark.parametrize("way", ["drag", "square first"])
def test_the_hand_is_right_after_playing_the_tile_that_has_the_focus(page, way):
    sit_down(page, "C A T . U P", "ACT", "UP")
    if way == "drag":
        button(page, "C").drag_to(square(page, "Aa"))
    else:
        square(page, "Aa").click()
        button(page, "C").click()
    expect(page.locator(".in-front .tile")).to_have_text(["A", "T"])


def test_j10_the_pool_has_a_pile_for_each_letter(page):
    sit_down(page, "S E E D S", "S", "S", pool="EDE", to_exchange=1)
    expect(page.locator("#piles .tile")).to_have_text(["D", "E"])
    expect(page.locator("#piles [data-count='2']")).to_have_text("E")
    assert_accessible_in_both_themes(page)


def test_the_log_keeps_every_move_even_those_that_a_sleeping_page_missed(page):
    game = sit_down(page, "A B C D E F G H I J K L", "ABEFIJ", "CDGHKL")
    moves = [f"{letter} A{letter.lower()}" for letter in "ABCDEFGHIJ"]
    page.route("**/poll/**", lambda route: route.abort())
    for move in moves[:8]:
        act(player_of(page), game, "place", tile=move)
    page.unroute("**/poll/**")
    expect(page.locator("#log li")).to_have_count(8)
    for move in moves[8:]:
        type_move(page, move)
    expect(page.locator("#log li")).to_contain_text([f"put {move[0]}" for move in moves[::-1]])
    expect(page.locator("#log li")).to_have_count(10)


def test_four_players_and_the_largest_board_fit_the_window(page):
    picture = "\n".join(["a b C D E F G H I J K L M N O P Q R S T", *[". " * 20] * 19])
    pool = "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + "AEIOUST"
    sit_down(page, picture, *["CDEFGHI"] * 4, pool=pool)
    for viewport in (LAPTOP, ZOOMED, PHONE):
        page.set_viewport_size(viewport)
        assert_fits(page)
        assert square(page, "Aa").bounding_box()["width"] >= 24
    assert_accessible_in_both_themes(page)
    button(page, "Moves").click()
    assert_accessible_in_both_themes(page)
