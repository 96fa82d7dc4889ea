"""The builder offline, in two tabs, and at random."""

from playwright.sync_api import expect

from scrabble.boards.models import SavedBoard
from tests.browser.support import assert_accessible_in_both_themes, button, wait_until_saved
from tests.browser.test_builder import add, cell, open_editor, saved_words, word_field
from tests.browser.walk import Walk
from tests.scrabble.boards.drawing import assert_legal


def test_j12_words_added_offline_behind_a_question_are_kept(page):
    open_editor(page)
    add(page, "Aa H", "cat")
    wait_until_saved(page)
    page.route("**/move/", lambda route: route.abort())
    for place, word in [("Aa H", "cats"), ("Ca H", "dog"), ("Ea H", "pig"), ("Ga H", "hen")]:
        add(page, place, word)
    page.unroute("**/move/")
    expect(page.get_by_role("dialog")).to_contain_text("Your next 3 changes are kept")
    assert_accessible_in_both_themes(page)
    button(page, "Yes, change them").click()
    assert saved_words(page) == ["Aa H CATS", "Ca H DOG", "Ea H PIG", "Ga H HEN"]


def test_a_refusal_is_not_hidden_by_the_answers_that_follow_it(page):
    open_editor(page)
    page.route("**/move/", lambda route: route.abort())
    add(page, "Aa H", "zzz")
    add(page, "Ca H", "dog")
    page.unroute("**/move/")
    assert saved_words(page) == ["Ca H DOG"]
    expect(page.get_by_role("status")).to_contain_text("ZZZ is not in the dictionary")


def test_a_word_is_moved_by_pointer_and_by_keyboard_then_undone_and_redone(page):
    open_editor(page)
    add(page, "Aa H", "cat")
    button(page, "Move CAT").click()
    cell(page, "Aj").click()
    page.get_by_role("button", name="Move", exact=True).click()
    expect(page.get_by_role("status")).to_have_text("CAT runs off the board.")
    cell(page, "Cc").click()
    page.get_by_role("button", name="Move", exact=True).click()
    assert saved_words(page) == ["Cc H CAT"]

    button(page, "Move CAT").press("Enter")
    for key in ("ArrowDown", "Space", "Enter", "Enter"):
        page.keyboard.press(key)
    assert saved_words(page) == ["Dc V CAT"]
    expect(word_field(page)).to_have_value("")
    button(page, "Undo").click()
    assert saved_words(page) == ["Cc H CAT"]
    button(page, "Redo").click()
    assert saved_words(page) == ["Dc V CAT"]


def test_a_random_walk_loses_no_edit(page, monkeypatch):
    open_editor(page)
    walk = Walk(page, monkeypatch, seed=1)

    def act(tab, rng):
        if tab.locator("#question").is_visible():
            tab.keyboard.press(rng.choice(["Enter", "Escape"]))
        elif rng.random() < 0.6:
            word = rng.choice(["cat", "cats", "dog", "dogs", "pig", "hen", "zzz"])
            add(tab, rng.choice(["Aa H", "Ca H", "Ea H", "Ah V"]), word)
        else:
            # By script: a word's button may go at any moment, when an answer is let through.
            tab.locator('[value="remove"], [value="undo"], [value="redo"]').evaluate_all(
                "(all, at) => all[at % all.length].click()", rng.randrange(60)
            )

    def shown(tab):
        return tab.locator("#draft, #words, #question").all_text_contents()

    applied = walk.run(act, shown)
    assert {"add", "remove", "undo"} <= {move["action"] for move in applied}
    assert_legal(SavedBoard.objects.get().board)
