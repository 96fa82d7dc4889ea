from playwright.sync_api import expect

from stats.models import Settings
from tests.browser.support import button, player_of, wait_until_saved
from tests.browser.wordgame_page import open_game, tile, type_words

STAND_IN_SPEAKER = """
    window.heard = [];
    OscillatorNode.prototype.start = function () { heard.push(this.frequency.value); };
    OscillatorNode.prototype.stop = () => {};
"""


def test_only_with_sounds_on_a_tap_a_word_and_the_finish_each_have_a_tune(page):
    page.add_init_script(STAND_IN_SPEAKER)
    open_game(page)
    type_words(page, "band")
    wait_until_saved(page)
    assert page.evaluate("heard") == []

    Settings.objects.update_or_create(player=player_of(page), defaults={"sounds": True})
    page.reload()
    wait_until_saved(page)
    tile(page, 0).click()
    page.keyboard.press("Escape")
    type_words(page, "cat")
    wait_until_saved(page)
    assert page.evaluate("heard") == [520, 660, 880]
    button(page, "End game").click()
    expect(page.locator(".confetti")).to_be_attached()
    page.wait_for_function("() => heard.length === 4")
