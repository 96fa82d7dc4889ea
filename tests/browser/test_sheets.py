import re

from playwright.sync_api import expect

from puzzles.words.entries import Entries, ListEntry
from puzzles.words.shipped import shipped_lists
from stats.lists.keeping import keep
from stats.models import Player
from tests.browser.support import PHONE, assert_accessible_in_both_themes


def test_twenty_words_with_sentences_print_on_a_page_and_their_answers_on_another(page):
    page.goto("/scrabble/boards/")
    page.get_by_role("button", name="New board").click()
    expect(page.get_by_role("grid")).to_be_visible()
    first, second = (shipped_lists()[key].entries for key in ("ough", "double-letters"))
    word_list = keep(Player.objects.get(), "Week 1", Entries(first.entries + second.entries))
    page.goto(f"/sheets/{word_list.key}/")
    page.set_viewport_size(PHONE)
    for name, pages in [("Look, cover, write, check", 1), ("Word search", 2), ("Crossword", 2)]:
        page.get_by_role("link", name=name).click()
        expect(page.get_by_role("heading", name=name, exact=True)).to_be_visible()
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == pages
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        assert_accessible_in_both_themes(page)


def test_a_ready_made_list_goes_from_the_shelf_to_paper(page):
    page.goto("/lists/new/")
    page.get_by_role("link", name="Ready-made lists").click()
    expect(page.get_by_role("heading", name="Ages 5 to 6")).to_be_visible()
    assert_accessible_in_both_themes(page)
    page.get_by_role("listitem").filter(has_text="Magic e").get_by_role("button").click()
    page.get_by_role("link", name="Print sheets").click()
    expect(page.get_by_text("We baked a birthday cake.")).to_be_visible()


def test_twenty_german_nouns_fit_their_pages(page):
    page.goto("/scrabble/boards/")
    page.get_by_role("button", name="New board").click()
    expect(page.get_by_role("grid")).to_be_visible()
    nouns = {
        "der": "Geburtstag Schmetterling Fußball Frühling Schlüssel Käfer Bäcker Füller Löffel",
        "die": "Straße Brücke Größe Zähne Vögel",
        "das": "Eichhörnchen Frühstück Gemüse Fahrrad Mädchen Märchen",
    }
    words = [f"{article} {noun}" for article, each in nouns.items() for noun in each.split()]
    note = "Ein Satz, der für eine Zeile etwas zu lang ist."
    page.context.set_extra_http_headers({"Accept-Language": "de"})
    for kind, clue, paper, pages in [
        ("crossword", "", "A4", 2),
        ("crossword", "", "Letter", 2),
        ("crossword", note, "A4", 2),
        ("crossword", note, "Letter", 2),
        ("practice", note, "A4", 1),
        ("practice", note, "Letter", 1),
    ]:
        entries = Entries(tuple(ListEntry(word, clue) for word in words), "de")
        page.goto(f"/sheets/{keep(Player.objects.get(), kind, entries).key}/?kind={kind}")
        expect(page.get_by_role("button", name="Drucken")).to_be_visible()
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == pages, (kind, paper)
