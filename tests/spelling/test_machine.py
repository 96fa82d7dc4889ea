"""Spell it in any order of use, over HTTP, beside a plain account of what the child did."""

from collections import defaultdict
from datetime import timedelta
from itertools import count

from django.db import transaction
from django.utils import timezone
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from stats.lists.keeping import keep
from stats.models import Player
from stats.spelling.mastery import State, Word, mastery_of
from tests.spelling.games import START, Tab, entries, readable
from tests.support import client_of, said, send_move

WORDS = entries("don’t", "café: The café is shut.", "Monday")
tabs = st.sampled_from([0, 0, 0, 1])


class Speller(RuleBasedStateMachine):
    def __init__(self, clock):
        super().__init__()
        self.undo = transaction.atomic()
        self.undo.__enter__()
        self.clock, self.player = clock, Player.objects.create()
        self.client, self.numbers = client_of(self.player), count(1)
        self.word_list = keep(self.player, "Week 1", WORDS)
        self.tries, self.finished, self.last = [], 0, None
        # By word: its state, and the days of its unaided successes since its last miss.
        self.states, self.days = {}, defaultdict(set)

    def teardown(self):
        transaction.set_rollback(True)
        self.undo.__exit__(None, None, None)

    @initialize(level=st.sampled_from(["write", "write", "tiles", "copy"]))
    def begin(self, level):
        self.level = level
        first = Tab.after(self.client, START, {"list": self.word_list.key, "level": level})
        self.tabs = [first, Tab(self.client, first.url)]
        self.missed, self.helped, self.is_correcting = set(), set(), False

    @rule(tab=tabs, how=st.sampled_from(["right", "right", "capitals", "wrong", "empty"]))
    def write(self, tab, how):
        page, truth = self.tabs[tab], Tab(self.client, self.tabs[tab].url)
        word, is_current = page.word, page.data("go") == truth.data("go")
        typed = {"right": word, "capitals": word.upper(), "wrong": f"{word[:-1]}x", "empty": " "}[
            how
        ]
        self.last = page.url, {"go": page.data("go"), "action": "word", "word": typed}
        self.last[1]["move"] = f"tab.{next(self.numbers)}"
        answer = page.move(**self.last[1])
        if not is_current or how == "empty":
            assert "Move-Refused" in answer
            assert said(answer)
            return
        self.tries.append((word, typed))
        self._account_for(word, how != "wrong", truth.data("level"))
        assert ("Try again" in said(answer)) == (how == "wrong")
        if page.word is None:
            self._check_result(page)
            self.begin("write")

    def _account_for(self, word, is_right, level):
        if level != self.level:
            self.helped.add(word)
        if not is_right:
            self.states[word], self.days[word] = State.NEEDS_PRACTICE, set()
            self.missed.add(word)
        elif not self.is_correcting:
            if level == "write" and word not in self.missed:
                self.days[word].add(timezone.localdate())
            by_days = [State.WITH_HELP, State.RIGHT_ONCE, State.SECURE]
            self.states[word] = by_days[min(2, len(self.days[word]))]
        self.is_correcting = not is_right

    def _check_result(self, page):
        self.finished += 1
        right = len(WORDS) - len(self.missed | self.helped)
        record = self.player.records.latest("pk")
        assert record.details["right"] == right
        assert f'aria-label="{record.score} star' in page.shown.text
        assert record.score >= 1
        assert all(f"{word[:-1]}x" in readable(page.shown) for word in self.missed)

    @rule(tab=tabs)
    def ask_for_help(self, tab):
        self.tabs[tab].move(action="help")

    @rule()
    def repeat_the_last_move(self):
        if self.last:
            url, values = self.last
            before = self.player.tries.count()
            send_move(self.client, f"{url}move/", **values)
            assert self.player.tries.count() == before

    @rule(tab=tabs)
    def reload(self, tab):
        self.tabs[tab].reload()

    @rule()
    def sleep(self):
        self.clock.shift(timedelta(days=1))

    @invariant()
    def everything_agrees(self):
        assert list(self.player.tries.order_by("pk").values_list("word", "typed")) == self.tries
        assert self.player.records.count() == self.finished
        known = mastery_of(self.player.tries.all())[self.player.pk]
        for word in map(str, WORDS.entries):
            assert known[Word("en", word)].state == self.states.get(word, State.NOT_TRIED)
        secure = list(self.states.values()).count(State.SECURE)
        assert self.client.get("/").text.count('<i class="secure">') == secure
        for page in self.tabs:
            assert page.word.lower() not in readable(page.shown).lower()


def test_spell_it_is_true_in_any_order_of_use(db, time_machine):
    time_machine.move_to(timezone.now())
    few = settings(max_examples=6, stateful_step_count=30)
    run_state_machine_as_test(lambda: Speller(time_machine), settings=few)
