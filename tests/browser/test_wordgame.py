from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from puzzles.words.definitions import define
from puzzles.words.dictionary import STANDARD
from stats.models import Player
from tests.browser.support import (
    LAPTOP,
    PHONE,
    assert_accessible_in_both_themes,
    assert_fits,
    player_of,
    wait_until_saved,
)
from tests.browser.wordgame_page import lit_path, open_game, press, type_words
from tests.wordgame.boards import BOARD, spells
from tests.wordgame.games import finished, send, start
from wordgame.models import WordGame
from wordgame.rules.hunt import hide
from wordgame.rules.solver import solve


def test_a_whole_game_from_the_settings_to_the_statistics(page):
    page.goto("/settings/")
    page.get_by_role("radio", name="6×6").check()
    press(page, "English frequency")
    press(page, "Save")
    page.goto("/")
    page.get_by_role("link", name="Word game").click()
    assert_accessible_in_both_themes(page)
    press(page, "Start")
    wait_until_saved(page)
    game = player_of(page).word_games.get()
    assert (game.setup.size, game.setup.weight("e")) == (6, 5)

    word = max(solve(game.state.board, STANDARD), key=len)
    type_words(page, word)
    press(page, "End game")
    expect(page.get_by_text("Final score")).to_be_visible()
    expect(page.locator(".result-score")).to_have_text(str(len(word)))
    page.get_by_role("link", name="Main menu").click()
    page.get_by_role("link", name="Statistics").click()
    page.get_by_role("link", name=f"{len(word)} points").click()
    expect(page.get_by_text(word, exact=True).last).to_be_visible()
    assert_accessible_in_both_themes(page)


def test_w10_the_game_ends_by_itself_at_zero(page):
    open_game(page)
    type_words(page, "quit")
    wait_until_saved(page)
    WordGame.objects.update(deadline=timezone.now() + timedelta(seconds=1))
    page.reload()
    expect(page.locator(".result-score")).to_have_text("4")


def test_a_missed_word_shows_its_path_and_meaning(page):
    open_game(page)
    press(page, "End game")
    press(page, "planets")
    assert spells(BOARD, lit_path(page), "planets")
    expect(page.locator("#meaning")).to_contain_text(define("planets"))


def test_a_friend_takes_up_a_challenge(page, new_page):
    open_game(page)
    type_words(page, "cat")
    press(page, "End game")
    press(page, "Challenge a friend")
    assert_accessible_in_both_themes(page)

    friend = new_page(viewport=PHONE)
    friend.goto(page.get_by_label("Link to share").input_value())
    assert_accessible_in_both_themes(friend)
    press(friend, "Start")
    wait_until_saved(friend)
    type_words(friend, "quite")
    press(friend, "End game")
    expect(friend.locator("#standings tbody tr")).to_have_text(
        ["You 5 1 quite", "Challenger 3 1 cat"]
    )


def test_missed_words_appear_once_the_class_has_finished(page):
    game = open_game(page)
    classmate = start(Player.objects.create())
    WordGame.objects.update(series=game.series, return_url="/")
    press(page, "End game")
    expect(page.get_by_text("Others are still playing")).to_be_visible()
    expect(page.locator("[data-celebrate]")).to_have_count(0)
    assert_accessible_in_both_themes(page)
    send(classmate, "end")
    expect(page.get_by_role("button", name="planets")).to_be_visible()


def test_a_spelling_hunt_from_a_pasted_list(page):
    page.goto("/wordgame/")
    page.get_by_role("link", name="Make a hunt").click()
    page.get_by_label("Your spelling list").fill("because\nfriend\nqu")
    press(page, "Hide the words")
    expect(page.get_by_text("fit on the board")).to_contain_text("qu")
    assert_accessible_in_both_themes(page)
    press(page, "Play this list")
    wait_until_saved(page)
    press(page, "Nudge")
    expect(page.locator(".nudged")).to_have_text("B")
    type_words(page, "because")
    expect(page.locator("#count")).to_have_text("1 of 2")
    assert_accessible_in_both_themes(page)
    type_words(page, "friend")
    expect(page.get_by_text("You found them all!")).to_be_visible()


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_pages_fit_and_are_accessible(new_page, viewport, samples):
    page = new_page(viewport=viewport)
    listed = (samples / "lists" / "age-7.txt").read_text(encoding="utf-8").split()
    hunt = hide(listed[:5], Random(1))
    open_game(page, board=hunt.board, hidden=hunt.words)
    assert_fits(page)
    assert page.locator("[data-tile]").first.bounding_box()["width"] >= 24

    game = open_game(page)
    type_words(page, "quit", "zebra")
    page.keyboard.type("ban")
    wait_until_saved(page)
    assert_fits(page)
    assert_accessible_in_both_themes(page)
    press(page, "Re-roll")
    press(page, "End game")
    press(page, "planets")
    assert_accessible_in_both_themes(page)

    finished(game.player, "cat", rich=True)
    finished(game.player, "cat", practice=True)
    page.goto("/stats/")
    assert_accessible_in_both_themes(page)
