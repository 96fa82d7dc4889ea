"""Two children share a device, on a bad network, and press whatever the page offers."""

from random import Random

import pytest

from scrabble import play
from scrabble.rules.dealing import deal
from scrabble.rules.game import Action
from tests.browser.scrabble_page import sit_down
from tests.browser.walk import Walk
from tests.scrabble.games import ANIMALS, board_from
from tests.scrabble.tables import fresh

# A square that the server offers, or any that a tile matches, which may be the other child's move.
SQUARES_TO_TRY = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const hand = all(".in-front .tile:not(.gone)").map((tile) => tile.textContent);
    const weight = (position) => (marks.dataset.offers.includes(position) ? 12 : 1);
    return all("[data-letter]:not(.covered)")
        .map((square) => square.dataset)
        .filter(({ letter }) => hand.includes(letter))
        .flatMap(({ letter, position }) => Array(weight(position)).fill([letter, position]));
}"""


@pytest.mark.parametrize("seed", [1, 2])
def test_each_input_is_played_once_in_its_own_turn_or_refused(page, monkeypatch, seed):
    monkeypatch.setattr(play, "rng", Random(seed))
    dealt = deal(board_from(ANIMALS), 2, Random(seed))
    hands = [seat.hand for seat in dealt.seats]
    game = sit_down(page, ANIMALS, *hands, pool=dealt.pool, to_exchange=dealt.to_exchange)
    walk = Walk(page, monkeypatch, seed)

    def press(selector, tab):
        """The page may change under the finger, so press whatever is in that place by then."""
        if box := tab.evaluate(
            "(s) => document.querySelector(s)?.getBoundingClientRect()", selector
        ):
            middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            tab.mouse.click(*middle, click_count=2 if walk.rng.random() < 0.15 else 1)

    def act(tab, rng):
        if count := int(tab.locator("#swap").get_attribute("data-tiles")):
            for number in rng.sample(range(1, 6), count):
                press(f".in-front .tile:nth-child({number})", tab)
            press("#swap:not([hidden])", tab)
        elif squares := tab.evaluate(SQUARES_TO_TRY):
            letter, position = rng.choice(squares)
            press(f"#square-{position}", tab)
            hand = tab.locator(".in-front .tile").all_text_contents()
            if letter in hand and rng.random() < 0.7:
                press(f".in-front .tile:nth-child({hand.index(letter) + 1})", tab)
            else:
                tab.keyboard.press(letter)

    def shown(tab):
        texts = tab.locator("#prompt, #news, #seats, #pool, .history").all_text_contents()
        squares = tab.locator(".covered").evaluate_all(
            "(all) => all.map((s) => s.id + s.dataset.seat)"
        )
        return tab.title(), [text.split() for text in texts], squares

    applied = walk.run(act, shown, steps=30)
    log = [e for e in fresh(game).state.log if e.action in {Action.PLACED, Action.EXCHANGED}]
    assert [(event.seat, event.tiles) for event in log] == [
        (int(move["turn"]) % 2, "".join(sorted(move.get("tiles") or move["tile"][0].upper())))
        for move in applied
    ]
