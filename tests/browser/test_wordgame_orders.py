"""The word game off the straight path: offline, paused, and in a random order of use."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from stats.models import GameRecord, Player
from tests.browser.support import (
    PHONE,
    assert_accessible_in_both_themes,
    button,
    visit_as,
    wait_until_saved,
)
from tests.browser.walk import Walk
from tests.browser.wordgame_page import (
    BAND,
    expect_score,
    lit_path,
    open_game,
    press,
    saved_words,
    tile,
    type_words,
    word_box,
)
from tests.wordgame.games import start_hunt
from wordgame.models import WordGame
from wordgame.rules.board import Board
from wordgame.rules.game import Game
from wordgame.rules.review import review
from wordgame.rules.tracing import find_path


def go_offline_and_play(page):
    open_game(page)
    page.route("**/move/", lambda route: route.abort())
    page.route("**/poll/*", lambda route: route.abort())
    type_words(page, "quit", "band", "cat", "planet")
    expect(page.locator("#offline")).to_be_visible()


def pass_zero(time_machine):
    time_machine.move_to(timezone.now() + timedelta(minutes=4))


@pytest.mark.parametrize("then", ["reconnect", "reload", "menu"])
def test_w10_words_played_offline_count_after_zero(page, time_machine, then):
    go_offline_and_play(page)
    url = page.url
    pass_zero(time_machine)
    if then == "reconnect":
        page.unroute_all()
    else:
        closed, page = page, page.context.new_page()
        closed.close()
        page.goto("/" if then == "menu" else url)
    if then == "menu":
        page.wait_for_function("() => localStorage.length === 0")
        assert GameRecord.objects.get().score == 17
    else:
        expect(button(page, "planted")).to_be_visible()
        expect(page.locator(".result-score")).to_have_text("17")
        assert GameRecord.objects.get().score == 17


def test_a_reroll_made_offline_says_why_the_board_is_empty(page):
    go_offline_and_play(page)
    note = page.get_by_text("Your new letters will come")
    expect(note).to_be_hidden()
    button(page, "Re-roll").click()
    expect(note).to_be_visible()
    page.unroute_all()
    expect(page.locator("#board")).to_have_attribute("data-rerolls", "1")
    expect(note).to_be_hidden()


def test_a_game_plays_on_after_the_devices_clock_jumps_ahead(page):
    game = open_game(page)
    with page.expect_response("**/move/"):
        page.evaluate("() => { const now = Date.now; Date.now = () => now() + 3_600_000; }")
    expect(word_box(page)).to_be_editable()
    type_words(page, "band")
    expect_score(page, 4)
    assert saved_words(game) == ["band"]


def test_a_pause_hides_the_board_at_once_and_carries_on_by_keyboard(page):
    game = open_game(page)
    page.route("**/move/", lambda route: route.abort())
    press(page, "Pause")
    expect(tile(page, 0)).to_be_hidden()
    page.unroute("**/move/")
    wait_until_saved(page)
    page.reload()
    expect(button(page, "Carry on")).to_be_focused()
    assert_accessible_in_both_themes(page)
    page.keyboard.press("Enter")
    expect(tile(page, 0)).to_be_visible()
    type_words(page, "quit")
    expect_score(page, 4)
    assert saved_words(game) == ["quit"]


def test_keys_work_after_a_click_in_the_margin(page):
    game = open_game(page)
    page.mouse.click(5, 400)
    type_words(page, "quit")
    for cell in BAND:
        tile(page, cell).click()
    page.mouse.click(5, 400)
    page.keyboard.press("Backspace")
    page.mouse.click(5, 400)
    page.keyboard.press("Enter")
    expect_score(page, 7)
    assert saved_words(game) == ["quit", "ban"]


def test_a_phone_hunts_by_touch_sees_every_clue_and_is_asked_before_the_end(new_page):
    page = new_page(viewport=PHONE, has_touch=True, is_mobile=True)
    note = "Una frase larga, que no cabe en una sola línea de un teléfono."
    words = [(word, note) for word in ("año", "¿qué?", "pingüino", "el niño", "sol")]
    game = start_hunt(Player.objects.create(), *words, showing="notes", language="es")
    visit_as(page, game.player, game.get_absolute_url())
    wait_until_saved(page)
    assert page.locator(".finds").evaluate("box => box.scrollHeight <= box.clientHeight + 1")
    path = find_path(game.state.board, "qué")
    for cell in [*path, path[-1]]:
        tile(page, cell).tap()
    expect(page.locator(".solved")).to_contain_text("¿qué?")
    assert_accessible_in_both_themes(page)

    button(page, "End game").tap()
    assert_accessible_in_both_themes(page)
    button(page, "Keep playing").tap()
    button(page, "End game").tap()
    assert not WordGame.objects.get().is_over
    button(page, "Yes, end it").tap()
    expect(page.get_by_text("Final score")).to_be_visible()
    button(page, "el niño").tap()
    assert "".join(game.state.board.tiles[cell] for cell in lit_path(page)) == "elniño"


@pytest.mark.parametrize("showing", ["words", "notes"])
def test_an_upright_tablet_shows_every_clue_with_the_board(new_page, showing):
    height = 930  # What a browser's own bars leave of 1024.
    page = new_page(viewport={"width": 768, "height": height}, has_touch=True, is_mobile=True)
    names = "rabbit horse tiger mouse snake sheep whale zebra goat bear"
    words = [(word, "an animal that you may see in a picture book") for word in names.split()]
    game = start_hunt(Player.objects.create(), *words, showing=showing)
    visit_as(page, game.player, game.get_absolute_url())
    wait_until_saved(page)
    expect(page.locator("#clues .chip")).to_have_count(5)
    assert page.locator("#clues").evaluate("box => box.getBoundingClientRect().bottom") <= height


@pytest.mark.parametrize("name", ["spanish", "german", "marks"])
def test_a_sample_goes_from_paste_to_a_finished_hunt_as_it_was_written(page, samples, name):
    pasted = (samples / "lists" / "written" / f"{name}.txt").read_text(encoding="utf-8")
    page.goto("/wordgame/hunt/")
    page.get_by_label("Your spelling list").fill(pasted)
    press(page, "Hide the words")
    warned = button(page, "Play this list")
    expect(warned.or_(page.locator("#moves"))).to_be_attached()
    if warned.count():
        warned.click()
    wait_until_saved(page)
    words = WordGame.objects.get().hidden
    assert all(word in pasted for word in words)
    for word in words:
        expect(page.locator("#clues")).to_contain_text(word)
        word_box(page).fill(word)
        expect(word_box(page)).not_to_have_class("astray")
        page.keyboard.press("Enter")
    expect(page.locator(".caught li")).to_have_text(words)


@pytest.mark.parametrize("seed", [1])
def test_a_random_walk(page, monkeypatch, seed):
    game = open_game(page, minutes=5)
    walk = Walk(page, monkeypatch, seed)

    def act(page, rng):
        faces = "".join(face[0] for face in page.locator("[data-tile]").all_text_contents())
        if button(page, "Carry on").is_visible():
            page.locator("#resume").dispatch_event("click")
        elif (roll := rng.random()) < 0.08:
            page.locator("#pause").dispatch_event("click")
        elif roll < 0.2:
            walk.press(page.locator("#actions button").first)
        elif faces:
            showing = Game((Board(faces.lower(), 4),))
            type_words(page, rng.choice([*review(showing, 0).missed, "zzz"]))

    def shown(page):
        parts = "#score, #count, #found li, [data-tile]"
        return page.locator(parts).all_text_contents(), button(page, "Carry on").is_visible()

    applied = walk.run(act, shown)
    assert saved_words(game) == [move["word"] for move in applied if move["action"] == "word"]
    rerolled = [int(move["seen"]) for move in applied if move["action"] == "reroll"]
    assert rerolled == list(range(1, len(game.boards)))
