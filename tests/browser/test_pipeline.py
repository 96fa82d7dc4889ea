"""What the move pipeline and the guard against a double press do for every game."""

from playwright.sync_api import expect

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
