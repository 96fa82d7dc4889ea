"""The word game and Scrabble Junior, with the words of each other language."""

import pytest
from playwright.sync_api import expect

from puzzles.words.languages import LANGUAGES
from stats.models import Settings
from tests.browser.scrabble_page import square
from tests.browser.support import (
    PHONE,
    assert_accessible_in_both_themes,
    assert_fits,
    button,
    visit_as,
    wait_until_saved,
)
from tests.browser.test_scrabble import hurry, play_until  # noqa: F401
from tests.browser.wordgame_page import lit_path, press, type_words
from wordgame.rules.board import Board
from wordgame.views import starting

# A board, a word that is typed with its accents, one that is typed without, and one that is missed.
GAMES = {
    "es": ("ARBO/ÑOXL/DIAX/XXXX", "árbol", ("dia", "día"), "año"),
    "fr": ("COEU/ETXR/XEXX/XXXX", "cœur", ("ete", "été"), "côté"),
    "de": ("STRA/XESS/BÄRX/XXXX", "Straße", ("bär", "Bär"), "Rest"),
}


@pytest.mark.parametrize("language", GAMES)
def test_the_word_game(page, monkeypatch, language):
    board, true, (plain, spelled), missed = GAMES[language]
    monkeypatch.setattr(starting, "deal", lambda *_: Board.read(board))
    page.set_viewport_size(PHONE)
    page.goto("/wordgame/")
    page.get_by_label("Language of the words", exact=True).select_option(label=LANGUAGES[language])
    press(page, "Start")
    wait_until_saved(page)
    assert_fits(page)

    page.get_by_role("textbox", name="Word").fill(true)
    tiles = {"cœur": 5, "Straße": 7}.get(true, len(true))
    assert len(lit_path(page)) == tiles
    page.keyboard.press("Enter")
    type_words(page, plain)
    expect(page.locator("#found li")).to_have_text([f"{spelled} 3", f"{true} {tiles}"])

    press(page, "End game")
    expect(page.locator(".result-score")).to_have_text(str(tiles + 3))
    press(page, missed)
    assert len(lit_path(page)) == len(missed)
    page.goto("/stats/words/")
    expect(page.get_by_role("cell", name=f"{true} {LANGUAGES[language]}")).to_be_visible()
    if language == "de":
        assert_accessible_in_both_themes(page)


@pytest.mark.parametrize("language", GAMES)
def test_scrabble_junior(page, player, language):
    Settings.objects.create(player=player, word_language=language)
    visit_as(page, player, "/scrabble/")
    offered = page.get_by_role("group", name=LANGUAGES[language]).get_by_role("radio")
    expect(offered).to_have_count(3)
    expect(offered.first).to_be_checked()
    button(page, "Start").click()
    wait_until_saved(page)
    game = play_until([page, None], lambda game: any(game.state.scores))
    assert game.state.board.language == language
    word = next(w for w in game.state.board.words if set(w.cells) <= set(game.state.covered))
    for cell in word.cells:
        expect(square(page, cell.label)).to_contain_class("covered")


def test_the_frequency_preset_names_the_language_whose_weights_it_gives(page):
    page.goto("/settings/")
    language, save = (
        page.get_by_label("Language of the words"),
        page.get_by_text("Save", exact=True),
    )
    language.select_option("fr")
    save.click()
    expect(page.get_by_role("button", name="Frequency: Français")).to_be_visible()
    language.select_option("de")
    page.get_by_role("button", name="Frequency: Français").click()
    expect(page.get_by_label("H", exact=True)).to_have_value("1")
    save.click()
    page.get_by_role("button", name="Frequency: Deutsch").click()
    expect(page.get_by_label("H", exact=True)).to_have_value("4")
