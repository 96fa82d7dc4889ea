"""A short game of each kind in Firefox, driven by Mozilla's own Marionette."""

import os
import shutil

import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import NoSuchElementException, StaleElementException
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from puzzles.words.entries import Entries
from stats.identity.visitors import COOKIE
from stats.lists.keeping import keep
from tests.scrabble.tables import table_with
from tests.site import free_port
from tests.sudoku.games import saved_game
from tests.sudoku.grids import BLANKS, SOLUTION
from tests.wordgame.games import start

PATIENCE_SECONDS = 60


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    names = [os.environ.get("FIREFOX", "firefox"), "firefox-esr"]
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "These tests need Firefox. Install it, or set FIREFOX to its path."
    driver = Marionette(
        app="fxdesktop",
        bin=os.path.realpath(program),
        port=free_port(),
        headless=True,
        gecko_log="-",
        workspace=str(tmp_path_factory.mktemp("firefox")),
        # Anything that it would fetch for itself goes to a closed port of this machine.
        prefs={"network.proxy.type": 1}
        | {f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")}
        | {f"network.proxy.{scheme}_port": free_port() for scheme in ("http", "ssl")},
    )
    driver.start_session()
    driver.set_window_rect(width=1366, height=850)
    yield driver
    driver.cleanup()


class Window:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def open(self, path):
        self.driver.navigate(self.site + path)

    def until(self, holds):
        passing = (NoSuchElementException, StaleElementException)
        return Wait(self.driver, PATIENCE_SECONDS, ignored_exceptions=passing).until(
            lambda _: holds()
        )

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def press(self, name):
        path = f"//main//button[normalize-space()='{name}'][not(@disabled)]"
        self.until(lambda: self.driver.find_element(By.XPATH, path)).click()

    def type(self, text):
        self.driver.actions.sequence("key", "keyboard").send_keys(text).perform()

    def saved(self):
        self.find("#moves[data-pending='0']")

    def shows(self, text):
        return self.until(lambda: text.lower() in self.find("main").text.lower())


@pytest.fixture
def window(firefox, live_server, transactional_db, player):
    window = Window(firefox, live_server.url)
    window.open("/healthz")
    firefox.add_cookie({"name": COOKIE, "value": player.key})
    yield window
    firefox.navigate("about:blank")


def test_the_word_game(window, player):
    window.open(start(player).get_absolute_url())
    window.saved()
    assert not window.find("#too-old").is_displayed()
    tiles = window.driver.find_elements(By.CSS_SELECTOR, "[data-tile]")
    for cell in (8, 9, 6, 6):
        tiles[cell].click()
    window.find("#word").send_keys(f"band{Keys.ENTER}")
    window.until(lambda: window.find("#score").text == "7")
    window.press("End game")
    window.shows("Final score")
    assert player.records.get().score == 7


def test_spell_it(window, player):
    word_list = keep(player, "Week 1", Entries.of(["friend"]))
    window.open(f"/wordgame/spell/?list={word_list.key}")
    window.press("Start")
    window.saved()
    window.type(f"friend{Keys.ENTER}")
    window.find(".result")
    assert player.records.count() == 1


def test_scrabble_junior(window, player):
    window.open(table_with([player, player], "A C T", "AC", "T").get_absolute_url())
    for position in ("Aa", "Ab", "Ac"):
        window.saved()
        window.find(".in-front .tile:not(.gone)").click()
        window.find(f"[data-position={position}]").click()
    window.find(".result")
    assert player.records.count() == 1


def test_sudoku(window, player):
    *_, before_last, last = BLANKS
    givens = tuple(
        0 if cell in (before_last, last) else digit for cell, digit in enumerate(SOLUTION)
    )
    window.open(saved_game(player, givens).get_absolute_url())
    window.saved()
    window.find(f"[data-cell='{last}']").click()
    window.type(str(SOLUTION[last]))
    window.press("Hint")
    window.press("Submit")
    window.find(".result")
    assert player.records.get().details["hints"] == 1
