"""What the move pipeline and the guard against a double press do for every game."""

import pytest
from playwright.sync_api import expect

from stats.identity.visitors import COOKIE
from stats.models import Player
from tests.browser.support import PHONE, button
from tests.browser.wordgame_page import open_game, saved_words
from wordgame.models import WordGame


def type_word(page, word):
    page.get_by_role("textbox", name="Word").fill(word)
    page.keyboard.press("Enter")


def test_the_menu_delivers_what_a_closed_tab_left_and_names_what_was_refused(page):
    game = open_game(page)
    page.route("**/move/", lambda route: route.abort())
    for word in ("band", "ban"):
        type_word(page, word)
    WordGame.objects.update(found=[["ban", 0]])
    menu = page.context.new_page()
    page.close()
    menu.goto("/")
    expect(menu.get_by_text("A move that was waiting to be sent didn’t count.")).to_be_visible()
    expect(menu.get_by_text("2 words")).to_be_visible()
    assert saved_words(game) == ["ban", "band"]
    assert menu.evaluate("localStorage.length") == 0


@pytest.mark.parametrize("is_open", [False, True])
def test_a_childs_moves_wait_while_another_has_the_tablet(page, is_open):
    game = open_game(page)
    context, first_child = page.context, page.context.cookies()
    page.route("**/move/", lambda route: route.abort())
    type_word(page, "band")
    next_child = Player.objects.create()
    [cookie] = [each for each in first_child if each["name"] == COOKIE]
    context.add_cookies([cookie | {"value": next_child.key}])
    if is_open:
        with page.expect_navigation():
            page.unroute_all()
    page.close()
    menu = context.new_page()
    menu.goto("/", wait_until="networkidle")
    assert saved_words(game) == []
    context.add_cookies(first_child)
    menu.reload()
    menu.wait_for_function("() => localStorage.length === 0")
    assert saved_words(game) == ["band"]


def test_moves_being_delivered_as_the_next_child_signs_in_are_kept(page):
    game = open_game(page)
    context, first_child = page.context, page.context.cookies()
    context.route("**/move/", lambda route: route.abort())
    type_word(page, "band")
    names = context.new_page()
    page.close()
    with names.expect_request("**/move/"):
        names.goto("/settings/")
    # A form signs the next child in, and its page stays until theirs arrives.
    names.route("**/settings/", lambda route: route.fulfill(status=204))
    names.evaluate(
        """() => {
            addEventListener("delivered", () => (window.isDelivered = true));
            document.querySelector("form.settings").requestSubmit();
        }"""
    )
    [cookie] = [each for each in first_child if each["name"] == COOKIE]
    context.add_cookies([cookie | {"value": Player.objects.create().key}])
    context.unroute_all()
    names.wait_for_function("() => window.isDelivered")
    assert saved_words(game) == []
    context.add_cookies(first_child)
    names.goto("/")
    names.wait_for_function("() => localStorage.length === 0")
    assert saved_words(game) == ["band"]


def test_a_form_is_posted_once_however_slow_its_answer(page):
    page.goto("/settings/")
    held = page.evaluate(
        """async () => {
            const held = [];
            addEventListener("submit", (event) => {
                held.push(event.defaultPrevented);
                event.preventDefault();
            });
            document.querySelector("form.settings").requestSubmit();
            await new Promise((resolve) => setTimeout(resolve, 1100));
            document.querySelector("form.settings").requestSubmit();
            return held;
        }"""
    )
    assert held == [False, True]


def test_saved_is_on_screen_after_a_jump_down_the_settings(new_page):
    page = new_page(viewport=PHONE)
    page.goto("/settings/#display")
    button(page, "Save").click()
    expect(page.get_by_text("Saved.")).to_be_in_viewport()


def test_a_message_shows_in_front_of_a_dialog(page):
    page.goto("/settings/")
    page.evaluate(
        """() => {
            document.body.appendChild(document.createElement("dialog")).showModal();
            document.dispatchEvent(new CustomEvent("say", { detail: { text: "Link copied." } }));
        }"""
    )
    expect(page.get_by_role("dialog").get_by_role("status")).to_have_text("Link copied.")
