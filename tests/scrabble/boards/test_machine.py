"""Two tabs edit one board in any order. Each acts on the page that it last saw."""

import re
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from scrabble.boards import authoring
from scrabble.rules.board import Board
from scrabble.rules.boardfile import read_board
from stats.models import Player
from tests.scrabble.boards.drawing import assert_legal, lines_of
from tests.support import client_of, said, send_move

tabs = st.sampled_from(["left", "right"])
positions = st.sampled_from(["Aa", "Ab", "Ac", "Ca", "Cb", "Ea"])
directions = st.sampled_from("HV")
words = st.sampled_from(["CAT", "CATS", "AT", "COT", "TO", "TOP", "STOP", "ZZZ"])

LISTED = re.compile(r'id="change-(\w\w)-([HV])-(\w+)"')


def hidden(page, name):
    return re.search(rf'name="{name}" value="(\d*)"', page)[1]


class Builder(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        player = Player.objects.create()
        self.client, self.saved = client_of(player), authoring.create(player, "One", Board(6, 6))
        self.url, self.numbers = self.saved.get_absolute_url(), count(1)
        self.pages = dict.fromkeys(["left", "right"], self.client.get(self.url).text)
        self.past, self.future, self.last = [], [], None

    def state(self):
        self.saved.refresh_from_db()
        return self.saved.name, self.saved.board

    def stored(self):
        return self.state(), self.saved.question, self.saved.waiting, self.saved.version

    def send(self, tab, **values):
        """Gives whether the move was taken. A refused one says why, and changes nothing."""
        before, values["move"] = self.stored(), f"{tab}.{next(self.numbers)}"
        response = send_move(self.client, f"{self.url}move/", **values)
        self.pages[tab] = response.text
        if "Move-Refused" in response:
            assert said(response)
            assert self.stored() == before
            return False
        self.last = values
        return True

    def edit(self, tab, **values):
        """An edit is made, asked about or kept waiting. Gives whether it was made."""
        before, was_asking, waiting = self.state(), self.saved.question, len(self.saved.waiting)
        if not self.send(tab, **values):
            return False
        if self.state() and self.saved.question:
            assert self.state() == before
            assert len(self.saved.waiting) == (waiting + 1 if was_asking else 0)
            return False
        self.past, self.future = [*self.past, before], []
        return True

    @rule(
        tab=tabs,
        action=st.sampled_from(["add", "add", "move"]),
        position=positions,
        direction=directions,
        word=words,
    )
    def put(self, tab, action, position, direction, word):
        if self.edit(tab, action=action, position=position, direction=direction, word=word):
            assert f"{position} {direction} {word}" in lines_of(self.saved.board.words)

    @rule(tab=tabs, index=st.integers(0, 5))
    def remove(self, tab, index):
        if listed := LISTED.findall(self.pages[tab]):
            position, direction, word = listed[index % len(listed)]
            before = set(lines_of(self.state()[1].words))
            if self.edit(tab, action="remove", position=position, direction=direction, word=word):
                gone = before - set(lines_of(self.saved.board.words))
                assert gone == {f"{position} {direction} {word}"}

    @rule(tab=tabs, name=st.sampled_from(["Two", "Three", " "]))
    def rename(self, tab, name):
        self.edit(tab, action="rename", name=name)

    @rule(tab=tabs, side=st.integers(3, 7))
    def resize(self, tab, side):
        self.edit(tab, action="resize", rows=side, columns=side)

    @rule(tab=tabs, action=st.sampled_from(["agree", "decline"]))
    def answer(self, tab, action):
        if self.send(tab, action=action, asked_at=hidden(self.pages[tab], "asked_at")):
            self.past, self.future = [], []  # Several edits may follow, which this can't foresee.

    @rule(tab=tabs, action=st.sampled_from(["undo", "redo"]))
    def travel(self, tab, action):
        before, was_asking = self.state(), self.saved.question
        seen = hidden(self.pages[tab], "seen")
        was_current = seen == str(self.saved.version)
        to, away = (self.past, self.future) if action == "undo" else (self.future, self.past)
        if not self.send(tab, action=action, seen=seen):
            assert not (was_current and to and not was_asking)
        elif was_asking:
            assert self.state() == before
        else:
            assert was_current
            assert not to or self.state() == to.pop()
            away.append(before)

    @rule()
    def repeat_the_last_move(self):
        if self.last:
            before = self.stored()
            send_move(self.client, f"{self.url}move/", **self.last)
            assert self.stored() == before

    @invariant()
    def the_page_and_the_file_agree_with_the_board(self):
        name, board = self.state()
        assert_legal(board)
        assert self.saved.question or not self.saved.waiting
        page = self.client.get(self.url).text
        assert f'class="board-name">{name}<' in page
        assert sorted(map(" ".join, LISTED.findall(page))) == lines_of(board.words)
        if board.words:
            assert read_board(self.client.get(f"{self.url}download/").text).board == board


def test_g5_the_builder_is_true_in_any_order_of_use(db):
    run_state_machine_as_test(Builder, settings=settings(max_examples=8, stateful_step_count=30))
