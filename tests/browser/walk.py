"""A seeded random walk through a game, with all that a classroom does to a page on the way."""

import json
from dataclasses import dataclass
from random import Random

from playwright.sync_api import expect

from puzzles.pipeline import moves
from tests.browser.support import wait_until_saved

# Every move enters the outbox first, so its storage sees them all, whatever becomes of the tab.
REPORT_INPUTS = """{
    const store = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, value) {
        if (key.startsWith("moves ")) console.debug("outbox", value);
        store.call(this, key, value);
    };
}"""


@dataclass
class Input:
    values: dict
    applied: int = 0
    refusal: str = ""


class Walk:
    """`act(page, rng)` makes one input, and must cope with a page that is behind or offline.

    It should press with `walk.press(locator)`, which now and then is a double tap.
    `shown(page)` gives what the page says of the game, as anything that can be compared.
    """

    def __init__(self, page, monkeypatch, seed):
        self.context, self.page, self.url = page.context, page, page.url
        self.rng, self.tabs = Random(seed), [page]
        self.inputs, self.applied = {}, []
        self.is_offline, self.is_slow, self.held = False, False, []
        self.context.add_init_script(REPORT_INPUTS)
        self.context.on("console", self._note_inputs)
        self.context.route("**/move/", self._carry)
        self.context.route("**/poll/*", self._carry)
        monkeypatch.setattr(moves, "apply", self._noting(moves.apply))
        self._open(page)

    def run(self, act, shown, steps=40):
        """Walk, check what holds for every game, and give the applied moves' values in order."""
        mishaps = [self.delay, self.outage, self.mend, self.reload, self.back, self.other_tab]
        for _ in range(steps):
            if self.rng.random() < 0.3:
                self.rng.choice(mishaps)()
            act(self.page, self.rng)
            if self.is_slow and self.rng.random() < 0.4:
                self._let_through()
        self.mend()
        for tab in self.tabs:
            wait_until_saved(tab)
        self._check_inputs()
        self._check_pages(shown)
        return [self.inputs[name].values for name in self.applied]

    def press(self, target):
        target.click(click_count=2 if self.rng.random() < 0.15 else 1, force=True)

    def delay(self):
        self.is_slow = True

    def outage(self):
        self.is_offline = True

    def mend(self):
        self.is_offline = self.is_slow = False
        self._let_through()

    def reload(self):
        self.page.reload()
        self._await_script(self.page)

    def back(self):
        self.page.goto("/stats/words/")
        self.page.go_back()
        self._await_script(self.page)

    def other_tab(self):
        if len(self.tabs) == 1:
            self.tabs.append(self._open(self.context.new_page()))
        self.page = self.tabs[self.page is self.tabs[0]]

    def _open(self, tab):
        tab.goto(self.url)
        self._await_script(tab)
        return tab

    def _await_script(self, tab):
        expect(tab.locator("#moves[data-pending]")).to_be_attached()

    def _carry(self, route):
        if self.is_offline:
            route.abort()
        elif self.is_slow:
            self.held.append(route)
        else:
            route.continue_()

    def _let_through(self):
        while self.held:
            self.held.pop(0).continue_()

    def _note_inputs(self, message):
        if message.text.startswith("outbox "):
            for values in json.loads(message.text.removeprefix("outbox "))["moves"]:
                self._input(values["move"]).values = values

    def _input(self, name):
        return self.inputs.setdefault(name, Input({}))

    def _noting(self, apply):
        def noted(rows, action, stamp):
            name = f"{stamp.sender}.{stamp.number}"

            def counted(row):
                result = action(row)
                self._input(name).applied += 1
                self.applied.append(name)
                return result

            outcome = apply(rows, counted, stamp)
            self._input(name).refusal = outcome.refusal or self._input(name).refusal
            return outcome

        return noted

    def _check_inputs(self):
        assert self.applied, "The walk made no move."
        for name, made in self.inputs.items():
            assert made.values, f"{name} came from no input"
            assert made.applied == 1 or (made.applied == 0 and made.refusal), (name, made)
        for sender in {name.partition(".")[0] for name in self.applied}:
            numbers = [int(n.partition(".")[2]) for n in self.applied if n.startswith(f"{sender}.")]
            assert numbers == sorted(numbers)

    def _check_pages(self, shown):
        """Each tab, once it has asked for news, equals a fresh load."""
        fresh = self._open(self.context.new_page())
        wait_until_saved(fresh)
        for tab in self.tabs:
            tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            for _ in range(150):
                if shown(tab) == shown(fresh):
                    break
                tab.wait_for_timeout(100)
            assert shown(tab) == shown(fresh)
