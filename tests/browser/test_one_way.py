"""Activities from their first page to their result, by keyboard alone and by touch alone."""

import pytest
from playwright.sync_api import expect

from sudoku.models import PICTURES
from sudoku.rules.exercises import exercises
from sudoku.rules.wording import cell_name
from tests.browser.support import PHONE, button, wait_until_saved
from tests.browser.test_spelling import ON_DEVICE, begin, key_in, tap_in, with_voices
from tests.browser.test_sudoku import cell, stored
from tests.browser.wordgame_page import tile, type_words
from tests.spelling.games import entries
from wordgame.models import WordGame
from wordgame.rules.review import review
from wordgame.rules.tracing import find_path

MOST_STOPS = 100


def reach(target, key="Tab"):
    """Move the focus there with one key."""
    target.wait_for()
    for _press in range(MOST_STOPS):
        if target.evaluate("target => target === document.activeElement"):
            return
        target.page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {target}")


def press(target, by_touch):
    if by_touch:
        target.tap()
    else:
        reach(target)
        target.page.keyboard.press("Enter")


@pytest.fixture(params=[False, True], ids=["keyboard", "touch"])
def by_touch(request):
    return request.param


@pytest.fixture
def page(new_page, by_touch):
    return new_page(viewport=PHONE, has_touch=True) if by_touch else new_page()


def test_a_sudoku_of_pictures(page, by_touch):
    page.goto("/sudoku/")
    press(button(page, "4×4 with pictures"), by_touch)
    wait_until_saved(page)
    state = stored().state
    if not by_touch:
        reach(page.locator('[data-cell][tabindex="0"]'))
        for key in ["Home", *["ArrowUp"] * 3]:
            page.keyboard.press(key)
    for number in state.unsolved:
        if by_touch:
            cell(page, number).tap()
            button(page, PICTURES[state.solution[number] - 1]).tap()
            continue
        while int(page.evaluate("document.activeElement.dataset.cell")) // 4 != number // 4:
            page.keyboard.press("ArrowDown")
        page.keyboard.press("Home")
        reach(cell(page, number), "ArrowRight")
        page.keyboard.press(str(state.solution[number]))
    expect(page.get_by_role("heading", name="You solved it!")).to_be_visible()


def test_trying_a_trick(page, by_touch):
    square, digit = exercises()["naked-pair"][1].steps[0].removes[0]
    page.goto("/sudoku/techniques/")
    press(page.get_by_role("link", name="Try it: Naked pair"), by_touch)
    answer = page.get_by_role("radio", name=cell_name(square))
    if by_touch:
        answer.tap()
    else:
        reach(page.locator("[name=cell]:enabled").first)
        reach(answer, "ArrowRight")
        page.keyboard.press("Space")
    press(button(page, str(digit)), by_touch)
    expect(page.get_by_text("Yes, that’s it!")).to_be_visible()


def test_the_word_board_of_the_day(page, by_touch):
    page.goto("/")
    press(page.get_by_role("link", name="Play", exact=True), by_touch)
    press(button(page, "Start"), by_touch)
    wait_until_saved(page)
    state = WordGame.objects.get().state
    word = review(state, 0).missed[0]
    if by_touch:
        path = find_path(state.board, word)
        for number in [*path, path[-1]]:
            tile(page, number).tap()
    else:
        type_words(page, word)
    expect(page.locator("#score")).to_have_text(str(len(word)))
    press(button(page, "End game"), by_touch)
    expect(page.get_by_text("Final score")).to_be_visible()


def test_spell_it_on_a_device_whose_voice_the_child_cannot_hear(page, by_touch):
    with_voices(page, ON_DEVICE)
    begin(page, entries("cat"))
    expect(page.locator("#model")).to_have_text("")
    press(button(page, "Look"), by_touch)
    expect(page.locator("#model")).to_have_text("cat")
    (tap_in if by_touch else key_in)(page, "cat")
    expect(page.get_by_role("img", name="3 stars")).to_be_visible()
