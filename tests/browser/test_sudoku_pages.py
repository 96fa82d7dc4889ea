"""The pages around the game."""

import re

import pytest
from playwright.sync_api import expect

from stats.models import Player
from sudoku import play
from sudoku.models import SudokuGame
from tests.browser.support import (
    PHONE,
    assert_accessible_in_both_themes,
    visit_as,
    wait_until_saved,
)
from tests.sudoku.games import fill_in, saved_game
from tests.sudoku.grids import LINE, SEVERAL


def test_import_explains_a_refusal_and_then_plays_a_file(page, samples):
    page.goto("/sudoku/import/")
    page.get_by_label("Paste a puzzle").fill(SEVERAL)
    page.get_by_role("button", name="Play").click()
    expect(page.get_by_text("several solutions")).to_be_visible()
    assert_accessible_in_both_themes(page)
    page.get_by_label("Or choose a file").set_input_files(samples / "sudoku" / "bars.ss")
    page.get_by_role("button", name="Play").click()
    expect(page.locator('[data-cell="1"]')).to_have_attribute("data-value", "3")


def test_import_offers_a_choice_of_many(page):
    page.goto("/sudoku/import/")
    page.get_by_label("Paste a puzzle").fill(f"{LINE}\n{LINE}")
    page.get_by_role("button", name="Play").click()
    expect(page.get_by_role("link", name="Puzzle 2")).to_be_visible()
    assert_accessible_in_both_themes(page)
    with page.context.expect_page() as tab:
        page.get_by_role("link", name="Puzzle 2").click()
    tab.value.get_by_role("button", name="Play").click()
    expect(tab.value.locator('[data-cell="1"]')).to_have_attribute("data-value", "3")


def test_a_puzzle_is_typed_in_without_leaving_the_keyboard(page):
    page.goto("/sudoku/enter/")
    page.get_by_label("row 1, column 1").focus()
    page.keyboard.type(LINE)
    assert_accessible_in_both_themes(page)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    wait_until_saved(page)
    assert SudokuGame.objects.get().givens == LINE


def test_a_late_answer_about_clashes_leaves_what_was_typed_since(page):
    page.goto("/sudoku/enter/")
    page.evaluate(
        """addEventListener("htmx:beforeSwap", () => {
            document.querySelector("[name=cell40]").value = "7";
        }, { once: true })"""
    )
    first = page.get_by_label("row 1, column 1")
    first.focus()
    page.keyboard.type("33")
    expect(first).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_label("row 5, column 5")).to_have_value("7")
    expect(page.locator('#entry [tabindex="0"]')).to_be_focused()


@pytest.mark.parametrize("per_page", ["1", "2", "4", "6"])
def test_each_sheet_prints_on_one_page_of_a4_or_letter(page, per_page):
    page.goto("/sudoku/worksheets/")
    page.get_by_role("group", name="Puzzles on a page").get_by_label(per_page).check()
    page.get_by_role("group", name="Pages").get_by_label("2").check()
    page.get_by_role("button", name="Make worksheets").click()
    expect(page.get_by_role("button", name="Print")).to_be_visible()
    page.wait_for_load_state()
    for paper in ("A4", "Letter"):
        pages = re.findall(rb"/Type /Page\b", page.pdf(format=paper))
        assert len(pages) == page.locator(".sheet").count()


def test_every_page_is_accessible_and_no_wider_than_a_phone(new_page):
    page = new_page(viewport=PHONE)
    player = Player.objects.create()
    visit_as(page, player, "/sudoku/worksheets/")
    page.get_by_role("button", name="Make worksheets").click()
    expect(page.get_by_role("button", name="Print")).to_be_visible()
    assert_accessible_in_both_themes(page)
    for _ in range(2):
        fill_in(game := saved_game(player))
        play.submit(game)
        game.save()
    record = player.records.first()
    paths = ["new/", "today/", "techniques/", f"puzzle/{LINE}/", f"{game.pk}/"]
    for url in [*(f"/sudoku/{p}" for p in paths), "/stats/sudoku/", record.get_absolute_url()]:
        page.goto(url)
        assert_accessible_in_both_themes(page)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], url
