"""Scrabble Junior in a real browser, from the start page to the statistics."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from scrabble import display, play
from scrabble.models import ScrabbleGame
from stats.models import Player
from tests.browser.scrabble_page import sit_down, square, wait_for_the_answer
from tests.browser.support import (
    PHONE,
    assert_accessible_in_both_themes,
    assert_fits,
    button,
    wait_until_saved,
)
from tests.scrabble.games import board_from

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


def make_a_move(page, game):
    """Click through the move that is due, once the page has caught up with the game."""
    expect(page.locator("#marks")).to_have_attribute("data-may-move", "")
    page.wait_for_function(
        "([taken, covered]) => turn.value == taken"
        " && document.querySelectorAll('.covered').length == covered",
        arg=[game.state.turns_taken, len(game.state.covered)],
    )
    expect(page.locator(".in-front .tile")).to_have_text(sorted(game.state.hand))
    with page.expect_response("**/move/"):
        if count := game.state.to_exchange:
            expect(button(page, "Swap")).to_be_visible()
            for index in range(count):
                page.locator(".in-front .tile").nth(index).click()
            button(page, "Swap").click()
        else:
            cell = game.state.playable[0]
            picks = [button(page, game.state.board.letters[cell]).first, square(page, cell.label)]
            for pick in picks if len(game.state.covered) % 3 else reversed(picks):
                pick.click()
    wait_for_the_answer(page)


def play_until(pages, done):
    """Play for whoever has the turn. `pages` has each seat's page, or None for the computer."""
    while not done(game := ScrabbleGame.objects.latest("started_at")):
        if page := pages[game.state.turn]:
            make_a_move(page, game)
        else:
            pages[0].wait_for_timeout(50)
    return game


def test_the_start_page_fits_a_laptop_and_shows_the_seats_on_a_phone(page):
    page.goto("/scrabble/")
    assert_fits(page)
    page.set_viewport_size(PHONE)
    expect(button(page, "Start")).to_be_in_viewport(ratio=1)
    last_seat = page.get_by_label("Player 4", exact=True).bounding_box()
    assert last_seat["y"] + last_seat["height"] <= page.locator(".action-bar").bounding_box()["y"]


def test_a_whole_game_on_one_device_reaches_the_statistics(page, small_board):
    page.goto("/")
    page.get_by_role("link", name="Scrabble Junior").click()
    assert_accessible_in_both_themes(page)
    page.get_by_label("Name of player 1").fill("Zoë")
    page.get_by_label("Player 2", exact=True).select_option("On this device")
    page.get_by_label("Name of player 2").fill("Sam")
    button(page, "Start").click()
    wait_until_saved(page)
    assert "#" not in page.url
    game = play_until([page, page], lambda game: game.is_over)
    expect(page.get_by_role("heading", level=1)).to_contain_text("win")
    expect(page.locator("#words li")).to_have_count(4)
    board = page.get_by_role("img", name="at the end of the game")
    expect(board).to_be_in_viewport(ratio=1)
    expect(board.locator(".laid[data-seat]")).to_have_count(len(game.state.board.letters))
    page.get_by_text("Every move").click()
    expect(page.locator("#log li")).to_have_count(len(game.state.log))
    assert_accessible_in_both_themes(page)

    page.goto("/stats/scrabble/")
    expect(page.locator("tbody td").nth(2)).to_have_text(str(game.state.scores[0]))
    assert_accessible_in_both_themes(page)
    page.locator("tbody a").click()
    expect(page.get_by_role("cell", name="Sam")).to_be_visible()
    assert_accessible_in_both_themes(page)


def test_a_whole_game_across_two_devices_and_a_computer_with_a_reload(new_page, small_board):
    host, guest = new_page(), new_page(viewport=PHONE)
    host.goto("/scrabble/")
    host.get_by_label("Player 2", exact=True).select_option("On their own device")
    host.get_by_label("Player 3", exact=True).select_option("Clever computer")
    button(host, "Start").click()
    code = host.locator("#code").inner_text()
    assert_accessible_in_both_themes(host)

    guest.goto("/scrabble/")
    guest.get_by_role("link", name="Join a table").click()
    assert_accessible_in_both_themes(guest)
    guest.get_by_label("Table code").fill(code.lower())
    button(guest, "Find the table").click()
    guest.get_by_label("Your name").fill("Inés")
    assert_accessible_in_both_themes(guest)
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


def test_the_host_deals_with_an_absent_player(page):
    ben = Player.objects.create(name="Ben")
    sit_down(page, "C A T . D O G", "DOG", "CAT", others=[ben], turn=1)
    button(page, "Players").click()
    assert_accessible_in_both_themes(page)
    button(page, "Give to the computer").click()
    expect(page.locator("#log")).to_contain_text("Ben put A on Ab.")
    page.on("dialog", lambda dialog: dialog.accept())
    button(page, "Players").click()
    button(page, "End game").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The game ended early")
