import re

import pytest
from playwright.sync_api import expect

from stats.lists.keeping import keep
from stats.models import WordList
from tests.browser.support import LAPTOP, PHONE, assert_accessible_in_both_themes, button, visit_as
from tests.spelling.games import entries

SHEET = "Week 6 spellings\n1. freind - My friend is kind.\n2. polar bear\n3. r2d2\n4. school"


def cell(page, row, column=1):
    return page.get_by_label(f"Row {row}, column {column}", exact=True)


def test_a_guest_corrects_a_list_in_place_on_a_phone(new_page):
    page = new_page(viewport=PHONE)
    page.goto("/")
    page.get_by_role("link", name="My lists").click()
    assert_accessible_in_both_themes(page)
    page.get_by_role("link", name="New list").click()
    page.get_by_label("Words").fill(SHEET)
    button(page, "Preview").click()
    expect(page.get_by_text("2 rows are left out.")).to_be_visible()
    assert_accessible_in_both_themes(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    cell(page, 2).fill("friend")
    page.keyboard.press("Enter")
    expect(cell(page, 3)).to_be_focused()
    page.get_by_label("Keep school").uncheck()
    page.get_by_label("Keep r2d2").check()
    button(page, "Save list").click()
    expect(page.get_by_role("alert")).to_contain_text("Nothing is saved yet")
    assert_accessible_in_both_themes(page)
    cell(page, 4).fill("robot")
    button(page, "Save list").click()

    expect(page.get_by_role("heading", name="Week 6 spellings")).to_be_visible()
    assert_accessible_in_both_themes(page)
    assert WordList.objects.get().words == ["friend", "polar bear", "robot"]


def test_only_the_alphabets_on_a_page_are_fetched(page):
    fetched = set()
    page.on("request", lambda request: fetched.update(re.findall(r"tiles-[a-z-]+", request.url)))
    for words, fonts in [
        ("cat, dog", {"tiles-latin"}),
        ("кот, φως", {"tiles-cyrillic", "tiles-greek"}),
    ]:
        fetched.clear()
        page.goto("/lists/new/")
        page.get_by_label("Words").fill(words)
        button(page, "Preview").click()
        button(page, "Save list").click()
        expect(page.get_by_role("term")).to_have_text(words.split(", "))
        page.evaluate("document.fonts.ready")
        assert fetched | {"tiles-latin"} == fonts | {"tiles-latin"}


def test_the_save_bar_has_no_button_over_the_tick_boxes(page, player):
    word_list = keep(player, "Long", entries(*(f"{letter}at" for letter in "bcefhmoprsv")))
    visit_as(page, player, f"/lists/{word_list.key}/edit/")
    assert_accessible_in_both_themes(page)
    expect(button(page, "Save list")).to_be_in_viewport()
    tick = page.get_by_label("Keep bat").bounding_box()
    for control in page.locator(".action-bar .button").all():
        assert control.bounding_box()["x"] > tick["x"] + tick["width"]
    page.set_viewport_size(PHONE)
    expect(button(page, "Save list")).not_to_be_in_viewport()


def test_a_lists_page_breaks_no_word_that_fits_the_screen(page, player):
    long = "Geschwindigkeit"
    for words in (["Igel", long, "Hase"], ["Igel: Er hat Stacheln.", long]):
        word_list = keep(player, f"Woche {len(words)}", entries(*words, language="de"))
        visit_as(page, player, f"/lists/{word_list.key}/")
        for size in (LAPTOP, PHONE):
            page.set_viewport_size(size)
            heights = {term.bounding_box()["height"] for term in page.get_by_role("term").all()}
            assert len(heights) == 1
            assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]


@pytest.mark.parametrize(
    ("path", "buttons"),
    [
        ("/lists/new/", ["Preview", "Save list"]),
        ("/wordgame/spell/", ["Start", "Start"]),
        ("/wordgame/hunt/", ["Hide the words", "Play this list"]),
        ("/scrabble/boards/from-list/", ["Build the board", "Build the board"]),
    ],
)
def test_a_list_that_is_pasted_again_can_replace_the_first(new_page, player, path, buttons):
    page = new_page(viewport=PHONE)
    keep(player, "Week 4", entries("house", "freind", "school"))
    visit_as(page, player, path)
    page.locator("textarea").fill("house, friend, school")
    button(page, buttons[0]).click()
    if path != "/lists/new/":
        page.get_by_label("Replace “Week 4”").wait_for()
        page.wait_for_load_state()
        page.reload()
        expect(page.locator("textarea")).to_have_value("house, friend, school")
        button(page, buttons[0]).click()
    page.get_by_label("Replace “Week 4”").check()
    assert_accessible_in_both_themes(page)
    button(page, buttons[1]).click()
    page.wait_for_url(lambda url: not url.removesuffix("#typed").endswith(path))
    assert WordList.objects.get().words == ["house", "friend", "school"]


def test_a_corrected_table_is_not_described_as_it_came_or_dropped_unasked(page, player):
    keep(player, "Week 4", entries("house", "freind", "school"))
    visit_as(page, player, "/lists/new/")
    page.get_by_label("Words").fill("house, frend, school")
    button(page, "Preview").click()
    expect(page.get_by_text("Adds: frend.")).to_be_visible()
    page.wait_for_load_state()
    cell(page, 2).fill("friend")
    expect(page.get_by_text("Adds: frend.")).to_have_count(0)
    button(page, "Save list").click()
    page.get_by_text("Choose an answer first.").click()
    page.wait_for_load_state()
    page.once("dialog", lambda dialog: dialog.dismiss())
    with page.expect_event("dialog"):
        page.evaluate("setTimeout(() => location.reload())")
    expect(cell(page, 2)).to_have_value("friend")


def test_words_that_back_brings_back_are_not_folded_away(page, player):
    week = keep(player, "Week 4", entries("house", "school"))
    visit_as(page, player, f"/wordgame/spell/?list={week.key}")
    page.get_by_text("Or paste new ones").click()
    page.get_by_label("Your words").fill("night, light")
    button(page, "Start").click()
    page.wait_for_selector("#clue", state="attached")
    page.go_back()
    expect(page.get_by_label("Your words")).to_have_value("night, light")
    expect(page.get_by_label("Your words")).to_be_visible()


def test_a_files_name_outlasts_reload(page):
    page.goto("/wordgame/spell/")
    file = {"name": "Week 5.txt", "mimeType": "text/plain", "buffer": b"night\nbrihgt"}
    page.get_by_label("Or choose a file").set_input_files(file)
    button(page, "Start").click()
    expect(page.get_by_text("Before you start")).to_be_visible()
    page.wait_for_load_state()
    page.reload()
    page.get_by_label("Your words").fill("night\nbright")
    button(page, "Start").click()
    page.wait_for_selector("#clue", state="attached")
    assert WordList.objects.get().name == "Week 5"


def test_a_message_is_shown_as_words_and_back_offers_its_game(new_page):
    page = new_page(viewport=PHONE)
    page.goto("/wordgame/spell/")
    page.get_by_label("Your words").fill("Spellings: knee, knock and know. Test on Friday!")
    button(page, "Start").click()
    expect(page.locator(".words-read li")).to_have_text(["knee", "knock", "know"])
    assert_accessible_in_both_themes(page)
    button(page, "Start").click()
    page.wait_for_selector("#clue", state="attached")
    game = page.url
    page.go_back()
    expect(page.get_by_role("link", name="Carry on")).to_be_visible()
    page.get_by_role("link", name="Carry on").click()
    expect(page).to_have_url(game)
