"""One game over HTTP, in any order of use, against a model that knows only the numbered rules."""

import csv
import re
from datetime import timedelta
from itertools import count

import time_machine
from django.utils import timezone
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from stats.models import Player
from tests.support import client_of, send_move
from tests.wordgame.boards import BOARD, OTHER, traceable
from tests.wordgame.games import at, start
from wordgame import series

GOOD = ["cat", "quit", "band", "planted", "dog", "milk"]
HIDDEN = ["band", "quit", "planted"]
GRACE, MAX_DELAY = timedelta(seconds=2), timedelta(minutes=10)


class OneGame(RuleBasedStateMachine):
    """Moves wait in an outbox, as they do offline, while other pages are opened."""

    def __init__(self):
        super().__init__()
        self.travel = time_machine.travel(timezone.now().replace(microsecond=0), tick=False)
        self.clock = self.travel.start()

    def teardown(self):
        self.travel.stop()

    @initialize(is_hunt=st.booleans(), has_clock=st.sampled_from([True, True, False]))
    def begin(self, is_hunt, has_clock):
        self.player, self.hidden = Player.objects.create(), HIDDEN if is_hunt else []
        game = start(self.player, hidden=self.hidden, minutes=1, practice=not has_clock)
        self.client, self.url = client_of(self.player), game.get_absolute_url()
        self.deadline, self.paused_at, self.board = game.deadline, None, BOARD
        self.outbox, self.sent, self.numbers = [], [], count(1)
        self.words, self.late, self.rerolls = [], [], 0
        self.is_ended = self.is_recorded = False

    def is_past_zero(self, moment, by=timedelta()):
        return bool(self.deadline) and not self.paused_at and moment > self.deadline + by

    def make(self, action, **values):
        name = f"tab.{next(self.numbers)}"
        self.outbox.append((timezone.now(), {"action": action, "move": name, **values}))

    @rule(words=st.lists(st.sampled_from([*GOOD, "tbcm"]), min_size=1, max_size=3))
    def enter(self, words):
        for word in words:
            self.make("word", word=word)

    @rule(
        action=st.sampled_from(["reroll", "reroll", "pause", "resume", "resume", "end", "result"])
    )
    def press(self, action):
        self.make(action, seen=self.rerolls + 1)

    @rule(seconds=st.sampled_from([7, 25, 70, 310]))
    def time_passes(self, seconds):
        self.clock.shift(seconds)

    @precondition(lambda self: self.outbox)
    @rule(most=st.integers(1, 6))
    def deliver(self, most):
        for made_at, move in self.outbox[:most]:
            send_move(self.client, f"{self.url}move/", at=at(made_at), **move)
            if self.expect(made_at, **move):
                self.sent.append(move | {"at": at(made_at)})
            if self.is_past_zero(timezone.now(), MAX_DELAY) or self.is_past_zero(made_at, GRACE):
                self.is_recorded = True
        del self.outbox[:most]

    @precondition(lambda self: self.sent)
    @rule()
    def repeat_a_move_whose_answer_was_lost(self):
        send_move(self.client, f"{self.url}move/", **self.sent[-1])
        self.look()

    def expect(self, made_at, action, move, word="", seen=0):
        """Bring the model up to date, and say whether the move did anything."""
        now = timezone.now()
        is_up = self.is_past_zero(now, -timedelta(microseconds=1))
        is_shut = self.is_ended or self.is_past_zero(now, MAX_DELAY)
        if (
            action == "word"
            and word in GOOD
            and word not in self.words
            and traceable(self.board, word)
        ):
            if is_shut or self.is_past_zero(made_at, GRACE):
                self.late += [] if word in self.late else [word]
            elif not self.paused_at:
                self.words.append(word)
                self.is_ended = bool(self.hidden) and set(self.hidden) <= set(self.words)
                return True
        elif action == "reroll" and seen == self.rerolls + 1:
            if not (self.hidden or is_shut or is_up or self.paused_at):
                self.board, self.rerolls = OTHER, self.rerolls + 1
                return True
        elif action == "pause" and self.deadline and not (is_shut or self.is_recorded):
            self.paused_at = self.paused_at or (made_at if made_at < self.deadline else None)
        elif action == "resume" and self.paused_at:
            self.deadline, self.paused_at = self.deadline + (now - self.paused_at), None
        elif action == "end" or (action == "result" and is_up):
            self.is_ended, self.paused_at = True, None
        return False

    @rule()
    def look(self):
        """Pages, the download and the records agree with the model. Looking settles a game."""
        menu, page = self.client.get("/").text, self.client.get(self.url).text
        self.is_recorded = self.is_ended or self.is_past_zero(timezone.now(), GRACE)
        rows = list(csv.reader(self.client.get("/stats/wordgame.csv").text.splitlines()))[1:]
        assert (f"{self.url}discard/" in menu) != self.is_recorded
        assert [int(row[1]) for row in rows] == ([self.score] if self.is_recorded else [])
        if not self.is_recorded:
            assert re.search(f'id="(score|count)">{self.score}\\b', page)
            assert ("data-tile" in page) != bool(self.paused_at)
            return
        assert f'"result-score">{self.score}<' in page
        assert re.findall("didn’t count: (.*?)<", page) == (
            [", ".join(self.late)] if self.late else []
        )
        is_shut = self.is_ended or self.is_past_zero(timezone.now(), MAX_DELAY)
        assert ("data-meaning" in page) == is_shut

    @property
    def score(self):
        if self.hidden:
            return len(set(self.hidden).intersection(self.words))
        return len("".join(self.words)) - 5 * self.rerolls

    @invariant()
    def what_is_stored_agrees(self):
        game = self.player.word_games.get()
        assert (list(game.state.found), game.too_late) == (self.words, self.late)
        scores = list(self.player.records.values_list("score", flat=True))
        assert scores == ([self.score] if game.is_over else [])
        counted = dict(self.player.words.values_list("word", "times"))
        assert counted == (dict.fromkeys(self.words, 1) if game.is_over else {})


def test_g5_a_game_is_true_in_any_order_of_use(db, monkeypatch):
    monkeypatch.setattr(series, "deal", lambda *arguments: OTHER)
    run_state_machine_as_test(OneGame, settings=settings(max_examples=25, stateful_step_count=25))
