"""Scrabble Junior in a real browser."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from scrabble import display, play
from scrabble.models import ScrabbleGame
from stats.models import Player
from stats.visitors import COOKIE
from tests.browser.support import (
    LAPTOP,
    PHONE,
    assert_accessible,
    assert_fits,
    delay_network,
    wait_until_saved,
)
from tests.scrabble.games import board_from
from tests.scrabble.tables import fresh, table_with

SMALL_BOARD = """
    C A T . U
    O . E . P
    W . N . ."""


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    monkeypatch.setattr(play, "PAUSE", timedelta())
    monkeypatch.setattr(play, "PAUSE_AFTER_A_WORD", timedelta())
    monkeypatch.setattr(display, "WAITING_POLL_MS", 100)


@pytest.fixture
def small_board(monkeypatch):
    """Every new table gets a board that is quick to finish."""
    start = play.start

    def start_small(_board, *others, **options):
        return start(board_from(SMALL_BOARD), *others, **options)

    monkeypatch.setattr(play, "start", start_small)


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


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def square(page, position):
    return page.locator(f"[data-position={position}]")


def type_move(page, text):
    page.get_by_label("Letter and position").fill(text)
    page.keyboard.press("Enter")


def wait_for_the_answer(page):
    """Any move, the computer's too, may end the game and load the result."""
    expect(page.locator('#moves[data-pending="0"], .result')).to_be_attached()


def make_a_move(page, game):
    """Click through the move that is due, once the page has caught up with the game."""
    expect(page.locator("#marks")).to_have_attribute("data-may-move", "")
    page.wait_for_function(
        "([turn, covered]) => marks.dataset.turn == turn"
        " && document.querySelectorAll('.covered').length == covered",
        arg=[game.state.turn, len(game.state.covered)],
    )
    with page.expect_response("**/move/"):
        if count := game.state.to_exchange:
            expect(button(page, "Swap")).to_be_visible()
            for index in range(count):
                page.locator(".in-front .tile").nth(index).click()
            button(page, "Swap").click()
        else:
            cell = game.state.playable[0]
            button(page, game.state.board.letters[cell]).first.click()
            square(page, cell.label).click()
    wait_for_the_answer(page)


def play_until(pages, done):
    """Play for whoever has the turn. `pages` has each seat's page, or None for the computer."""
    while not done(game := ScrabbleGame.objects.latest("started_at")):
        if page := pages[game.state.turn]:
            make_a_move(page, game)
        else:
            pages[0].wait_for_timeout(50)
    return game


def test_a_whole_game_on_one_device_reaches_the_statistics(page, small_board):
    page.goto("/")
    page.get_by_role("link", name="Scrabble Junior").click()
    assert_accessible(page)
    page.get_by_label("Name of player 1").fill("Zoë")
    page.get_by_label("Player 2", exact=True).select_option("On this device")
    page.get_by_label("Name of player 2").fill("Sam")
    button(page, "Start").click()
    wait_until_saved(page)
    game = play_until([page, page], lambda game: game.is_over)
    expect(page.get_by_role("heading", level=1)).to_contain_text("win")
    expect(page.locator("#words li")).to_have_count(4)
    assert_accessible(page)

    page.goto("/stats/scrabble/")
    expect(page.locator("tbody td").nth(2)).to_have_text(str(game.state.scores[0]))
    assert_accessible(page)
    page.locator("tbody a").click()
    expect(page.get_by_role("cell", name="Sam")).to_be_visible()
    assert_accessible(page)


def test_a_whole_game_across_two_devices_and_a_computer_with_a_reload(new_page, small_board):
    host, guest = new_page(), new_page(viewport=PHONE)
    host.goto("/scrabble/")
    host.get_by_label("Player 2", exact=True).select_option("On their own device")
    host.get_by_label("Player 3", exact=True).select_option("Clever computer")
    button(host, "Start").click()
    code = host.locator("#code").inner_text()
    assert_accessible(host)

    guest.goto("/scrabble/")
    guest.get_by_role("link", name="Join a table").click()
    guest.get_by_label("Table code").fill(code.lower())
    button(guest, "Find the table").click()
    guest.get_by_label("Your name").fill("Inés")
    assert_accessible(guest)
    button(guest, "Join").click()
    expect(host.locator("#seats")).to_contain_text("Points")

    pages = [host, guest, None]
    game = play_until(pages, lambda game: len(game.state.covered) >= 2 and game.state.turn < 2)
    waiting = pages[1 - game.state.turn]
    expect(waiting.locator("#moves")).to_have_attribute("data-pending", "0")
    expect(waiting.locator(".covered")).to_have_count(len(game.state.covered))
    expect(waiting).to_have_title(f"{game.current.name}’s turn · Puzzles")
    live = waiting.locator("main").aria_snapshot()
    waiting.reload()
    wait_until_saved(waiting)
    assert waiting.locator("main").aria_snapshot() == live

    play_until(pages, lambda game: game.is_over)
    for page in (host, guest):
        expect(page.get_by_role("heading", level=1)).to_contain_text("win")
    button(guest, "Rematch").click()
    expect(host.get_by_text("The rematch has begun")).to_be_visible()
    button(host, "Rematch").click()
    expect(host).to_have_url(guest.url)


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
    assert_accessible(page)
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
    assert covered_at_once[:2] == [1, 2]  # The rest are the next player's, so they wait.
    wait_until_saved(page)
    assert fresh(game).state.scores == (0, 1)


def test_a_move_made_offline_survives_a_reload(page):
    game = sit_down(page, "C A T S", "CA", "TS")
    page.route("**/move/", lambda route: route.abort())
    type_move(page, "C Aa")
    expect(page.get_by_role("banner").get_by_text("No connection")).to_be_visible()
    page.reload()
    expect(square(page, "Aa")).to_contain_class("covered")
    page.unroute("**/move/")
    wait_until_saved(page)
    assert (len(fresh(game).state.covered), fresh(game).version) == (1, 1)


def test_the_host_deals_with_an_absent_player(page):
    ben = Player.objects.create(name="Ben")
    sit_down(page, "C A T . D O G", "DOG", "CAT", others=[ben], turn=1)
    button(page, "Players").click()
    assert_accessible(page)
    button(page, "Give to the computer").click()
    expect(page.locator("#log")).to_contain_text("Ben put A on Ab.")
    page.on("dialog", lambda dialog: dialog.accept())
    button(page, "Players").click()
    button(page, "End game").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The game ended early")


@pytest.mark.parametrize(("viewport", "scheme"), [(PHONE, "dark"), (LAPTOP, "light")])
def test_four_players_and_the_largest_board_fit_the_window(new_page, viewport, scheme):
    page = new_page(viewport=viewport, color_scheme=scheme)
    picture = "\n".join(["a b C D E F G H I J K L M N O P Q R S T", *[". " * 20] * 19])
    pool = "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + "AEIOUST"
    sit_down(page, picture, *["CDEFGHI"] * 4, pool=pool)
    assert_fits(page)
    assert square(page, "Aa").bounding_box()["width"] >= 24
    assert_accessible(page)
