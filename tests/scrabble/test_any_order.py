"""G5: whatever happens at a table, in any order, its pages, records and downloads agree."""

import csv
import io
from datetime import timedelta
from random import Random

import pytest
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from time_machine import travel

from scrabble import play
from scrabble.models import Occupant
from stats.models import GameRecord, Player
from tests.scrabble.games import board_from
from tests.scrabble.pages import OpenPage
from tests.scrabble.tables import fresh, page_of
from tests.support import client_of, said

BOARD = """
    C A T . U
    O . E . P
    W . N E T"""
NAMES = ["Ann", "Ben", "Cyd"]
# A number is that player's device.
SEATINGS = [(0, 1), (0, 0), (0, 1, "easy"), (0, 0, 1), (0, 1, 2), (0, "clever", 0, 1)]

numbers = st.integers(0, 11)
running = precondition(lambda self: not self.game.is_over)


class Table(RuleBasedStateMachine):
    """Each device has a page that hears news only when it moves or polls, so it is often stale."""

    def __init__(self):
        super().__init__()
        self.traveller = travel(timezone.now(), tick=False)
        self.clock = self.traveller.start()
        self.undo = transaction.atomic()
        self.undo.__enter__()

    def teardown(self):
        transaction.set_rollback(True)
        self.undo.__exit__(None, None, None)
        self.traveller.stop()

    @initialize(seating=st.sampled_from(SEATINGS), seed=numbers)
    def sit_down(self, seating, seed):
        play.rng.seed(seed)
        seated = {who for who in seating if isinstance(who, int)}
        players = {who: Player.objects.create(name=NAMES[who]) for who in sorted(seated)}
        occupants = [
            Occupant(player=players[who]) if who in players else Occupant(computer=who)
            for who in seating
        ]
        self.players, self.deleted = list(players.values()), []
        self._open(play.start(board_from(BOARD), "Test", occupants), came=self.players)

    def _open(self, game, came):
        self.table, self.came = game, set(came)
        seated = [each for each in self.players if game.occupant_for(each.key)]
        self.pages = [OpenPage(player, game) for player in seated]

    @property
    def game(self):
        return fresh(self.table)

    def _page(self, number):
        return self.pages[number % len(self.pages)]

    def _send(self, page, action, **values):
        """A move is refused and changes nothing, or is made in the turn that its page showed."""
        before, turn = self.game, page.attribute("turn", "value")
        answer = page.send(action, **values)
        if "Move-Refused" in answer:
            assert self.game.version == before.version
            assert said(answer) or self.game.is_over
            return
        if action != "leave":
            self.came.add(page.player)
        if action in {"place", "exchange"}:
            assert str(before.state.turns_taken) == turn
            assert before.current.player == page.player

    def _move(self, page, choice):
        if page.offers:
            offer = page.offers[choice % len(page.offers)]
            self._send(page, "place", tile=page.tile_for(offer[0]))
        else:
            count = int(page.attribute("swap", "data-tiles"))
            self._send(page, "exchange", tiles=page.hand[:count])

    @running
    @rule(device=numbers, choice=numbers)
    def move_from_a_page_as_it_stands(self, device, choice):
        self._move(self._page(device), choice)

    @running
    @rule(choice=numbers, moves=st.integers(1, 12))
    def play_on(self, choice, moves):
        for _ in range(moves):
            if (game := self.game).is_over:
                return
            self.clock.shift(2)
            page = next((p for p in self.pages if p.player == game.current.player), self.pages[0])
            page.poll()
            if page.is_playing and page.attribute("marks", "data-may-move") is not None:
                version = self.game.version
                self._move(page, choice)
                assert self.game.version == version + 1, "What the page offered was refused."

    @running
    @rule(device=numbers, seat=numbers, action=st.sampled_from(["skip", "computer", "back"]))
    def deal_with_a_seat(self, device, seat, action):
        self._send(self._page(device), action, seat=seat % len(self.game.seating))

    @running
    @rule(device=numbers, action=st.sampled_from(["helper", "remove", "leave", "end"]))
    def do_something_rare(self, device, action):
        self._send(self._page(device), action, seat=1, on="true")

    @rule(seconds=st.sampled_from([2, 91]))
    def let_time_pass(self, seconds):
        self.clock.shift(timedelta(seconds=seconds))

    @running
    @rule(device=numbers)
    def a_page_that_polls_equals_a_fresh_load(self, device):
        page = self._page(device)
        page.poll()
        if page.is_playing:
            assert page.shown() == OpenPage(page.player, self.table).shown()

    @precondition(lambda self: len(self.pages) > 1)
    @rule(device=numbers)
    def delete_a_player(self, device):
        player = self.pages.pop(device % len(self.pages)).player
        self.came.discard(player)
        self.players.remove(player)
        self.deleted.append(player.name)
        player.delete()

    @precondition(lambda self: self.game.is_over)
    @rule(device=numbers)
    def ask_for_a_rematch(self, device):
        player = self._page(device).player
        is_offered = "Rematch" in page_of(player, self.table).text
        answer = client_of(player).post(reverse("scrabble:rematch", args=[self.table.pk]))
        assert (answer.status_code == 302) == is_offered
        if is_offered:
            self._open(self.game.rematch, came=[player])

    @invariant()
    def every_tile_is_in_one_place(self):
        state = self.game.state
        down = [state.board.letters[cell] for cell in state.covered]
        tiles = [*down, *state.pool, *"".join(seat.hand for seat in state.seats)]
        assert sorted(tiles) == sorted(state.board.letters.values())

    @invariant()
    def a_finished_game_has_a_record_for_each_who_came(self):
        records = GameRecord.objects.filter(game_id=self.table.pk)
        expected = self.came if self.game.is_over else set()
        assert sorted(each.player.name for each in records) == sorted(p.name for p in expected)
        for record in records:
            self._check_record(record)

    def _check_record(self, record):
        client = client_of(record.player)
        result = OpenPage(record.player, self.table)
        [standing] = result.tree.xpath(
            f"//*[@data-seat={record.details['seat']}][*[@class='result-score']]"
        )
        download = client.get("/stats/scrabble.csv").getvalue().decode("utf-8-sig")
        rows = [row[3:] for row in csv.reader(io.StringIO(download))]
        words = " ".join(record.details["words"]).lower()
        told = standing.text_content()
        labels = {
            "Taken out": ["Taken out"],
            "Left": ["Left early"],
            "Winner": ["Won", "Shared win"],
        }
        results = next((v for k, v in labels.items() if k in told), ["Played", "Ended early"])
        assert any([each, told.split()[0], words] in rows for each in results), (told, rows)
        everything = result.tree.text_content() + client.get(record.get_absolute_url()).text
        assert not [name for name in self.deleted if name in everything]


@pytest.mark.django_db
def test_g5_a_table_stays_true_in_any_order_of_use(monkeypatch):
    monkeypatch.setattr(play, "rng", Random())
    quick = settings(
        max_examples=12, stateful_step_count=15, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(Table, settings=quick)
