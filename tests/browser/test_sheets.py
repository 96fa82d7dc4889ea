import re

import pytest
from playwright.sync_api import expect

from puzzles.words.entries import Entries
from puzzles.words.shipped import shipped_lists
from stats.lists.keeping import keep
from stats.models import Player
from tests.browser.support import PHONE, assert_accessible_in_both_themes


@pytest.mark.parametrize(
    ("name", "pages"), [("Look, cover, write, check", 1), ("Word search", 2), ("Crossword", 2)]
)
def test_twenty_words_with_sentences_print_on_a_page_and_their_answers_on_another(
    page, name, pages
):
    page.goto("/scrabble/boards/")
    page.get_by_role("button", name="New board").click()
    expect(page.get_by_role("grid")).to_be_visible()
    first, second = (shipped_lists()[key].entries for key in ("ough", "double-letters"))
    word_list = keep(Player.objects.get(), "Week 1", Entries(first.entries + second.entries))
    page.goto(f"/sheets/{word_list.key}/")
    page.get_by_role("link", name=name).click()
    expect(page.get_by_role("heading", name=name, exact=True)).to_be_visible()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == pages
    page.set_viewport_size(PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert_accessible_in_both_themes(page)
