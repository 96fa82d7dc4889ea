"""A class in any order of use, over HTTP, beside a plain account of what should be true."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

import time_machine
from django.db import transaction
from django.test import Client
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

from classroom import enrolment, tablets
from classroom.models import Pupil, Round, Teacher
from stats.models import GameRecord
from tests.classroom.school import PASSWORD, SPELLINGS, client_of_teacher, csv_rows, url
from tests.classroom.test_joining import join, signed_in, use_card
from tests.support import send_move

any_one = st.integers(0, 7)
names = st.sampled_from(["Sam", "Ada", "Ben", "Cleo"])


@dataclass(eq=False)
class Child:
    pk: int
    device: Client = field(default_factory=Client)
    is_red: bool = False


@dataclass
class Hunt:
    pk: int
    is_live: bool
    closes_at: datetime
    # Those who were in the class while it was open.
    expected: set
    # If it is only for the group Reds: its members, now or when it closed.
    reds: set | None = None
    # The first of a pair, by the second.
    leaders: dict = field(default_factory=dict)
    found: dict = field(default_factory=dict)
    games: dict = field(default_factory=dict)
    is_ended: bool = False

    @property
    def is_open(self):
        return not self.is_ended and timezone.now() < self.closes_at

    def is_for(self, child):
        return child in self.found or child in (self.expected if self.reds is None else self.reds)


def pick(items, number):
    return items[number % len(items)]


class ClassInUse(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.atomic = transaction.atomic()
        self.atomic.__enter__()
        self.travel = time_machine.travel(timezone.now().replace(hour=9))
        self.clock = self.travel.start()
        self.account = Teacher.objects.create_user("Ms Rowan", PASSWORD)
        self.teacher = client_of_teacher(self.account)
        self.otters = enrolment.create_class(self.account, "Otters")
        self.words = self.otters.word_lists.create(name="Week 1", words=SPELLINGS)
        self.reds = self.otters.groups.create(name="Reds")
        self.tablet = Client()
        self.tablet.cookies[tablets.COOKIE] = self.otters.tablets.create(number=1).key
        self.children, self.hunts = [], []

    def teardown(self):
        self.travel.stop()
        transaction.set_rollback(True)
        self.atomic.__exit__(None, None, None)

    @property
    def open_hunts(self):
        return [hunt for hunt in self.hunts if hunt.is_open]

    def welcome(self, child):
        self.children.append(child)
        for hunt in self.open_hunts:
            hunt.expected.add(child)

    def forget(self, child):
        self.children.remove(child)
        for hunt in self.hunts:
            hunt.expected.discard(child)
            hunt.found.pop(child, None)
            hunt.games.pop(child, None)
            hunt.leaders.pop(child, None)

    def signed_in_live(self, child):
        """Signing in leads into the live round."""
        for hunt in self.open_hunts:
            if hunt.is_live:
                self.note_entry(hunt, child)

    def note_entry(self, hunt, child):
        hunt.found.setdefault(child, set())
        hunt.games[child] = Round(pk=hunt.pk).entries.get(pupil=child.pk).game_id

    def sign_in(self, child):
        if not signed_in(child.device):
            use_card(child.device, Pupil.objects.get(pk=child.pk).secret, ask="")
            self.signed_in_live(child)

    @initialize(counts=st.lists(st.integers(0, 3), min_size=3, max_size=3), live=st.booleans())
    def begin(self, counts, live):
        for name in ("Sam", "Ada", "Sam"):
            self.add_pupil(name)
        self.regroup(0)
        self.set_hunt(live, False)
        for number, count in enumerate(counts):
            self.play(number, 0, SPELLINGS[:count])
        if counts[0]:
            self.play_as_a_new_pair(0, SPELLINGS[: counts[1]])

    @rule(name=names)
    def add_pupil(self, name):
        present = [pupil.name for pupil in self.otters.register()]
        self.teacher.post(url("import-roster", self.otters), {"name": [*present, name]})
        for pk in self.otters.pupils.values_list("pk", flat=True):
            if pk not in [child.pk for child in self.children]:
                self.welcome(Child(pk))

    @rule(name=names)
    def join_by_code(self, name):
        is_taken, device = name in [pupil.name for pupil in self.otters.register()], Client()
        join(device, self.otters.code, name, ask="")
        assert (signed_in(device) is None) == is_taken
        if not is_taken:
            self.welcome(child := Child(signed_in(device).pk, device))
            self.signed_in_live(child)

    @rule(who=any_one)
    def leave(self, who):
        device = pick(self.children, who).device
        device.post(url("leave"))
        assert signed_in(device) is None

    @rule(who=any_one)
    def regroup(self, who):
        child = pick(self.children, who)
        child.is_red = not child.is_red
        group = self.reds.pk if child.is_red else 0
        self.teacher.post(url("groups", self.otters), {f"pupil-{child.pk}": group})
        self.follow_reds()

    def follow_reds(self):
        for hunt in self.open_hunts:
            if hunt.reds is not None:
                hunt.reds = {child for child in self.children if child.is_red}

    @precondition(lambda self: len(self.hunts) < 3)
    @rule(live=st.booleans(), for_reds=st.booleans())
    def set_hunt(self, live, for_reds):
        form = {"word_list": self.words.pk, "show_podium": "on"}
        shown = self.teacher.get(url("new-round", self.otters, "hunt")).context["game_form"]
        form |= {each.html_name: each.value() for each in shown}
        if not live:
            form |= {"assign": "", "due": timezone.localdate() + timedelta(days=1)}
        if for_reds := for_reds and not live:
            form["for-groups"] = self.reds.pk
        for earlier in self.open_hunts:
            if live and earlier.is_live:
                form["ends"], earlier.is_ended = earlier.pk, True
        page = url("new-round", self.otters, "hunt")
        if (asked := self.teacher.post(page, form)).status_code == 200:  # Some have it already.
            self.teacher.post(page, form | {"told": asked.context["form"].already_set.pk})
        round_, first = Round.objects.latest("pk"), self.children[0]
        hunt = Hunt(
            round_.pk, live, round_.closes_at, set(self.children), set() if for_reds else None
        )
        if live:
            self.sign_in(first)
            first.device.post(url("enter", round_))
            self.teacher.post(url("start-round", round_))
            self.note_entry(hunt, first)
        self.hunts.append(hunt)
        self.follow_reds()

    @rule(who=any_one, which=any_one, words=st.lists(st.sampled_from(SPELLINGS), max_size=3))
    def play(self, who, which, words):
        """Also from a page that was left open, after the round has closed."""
        child, hunt = pick(self.children, who), pick(self.hunts, which)
        self.sign_in(child)
        if hunt.is_open:
            child.device.post(url("enter", hunt.pk))
            if hunt.is_for(child):
                self.note_entry(hunt, child)
        self.find(child.device, hunt, child, words)

    def find(self, device, hunt, child, words):
        for word in words if child in hunt.games else ():
            game = Round(activity_slug="hunt").activity.game_url(hunt.games[child])
            send_move(device, f"{game}move/", action="word", word=word)
            if hunt.is_open and child not in hunt.leaders:
                hunt.found[child].add(word)

    @precondition(lambda self: self.open_hunts)
    @rule(which=any_one, words=st.lists(st.sampled_from(SPELLINGS), max_size=3))
    def play_as_a_new_pair(self, which, words):
        """Signing in at the tablet also leads them into any live round."""
        chosen = pick(self.open_hunts, which)
        for name in ("Ben", "Cleo"):
            self.add_pupil(name)
            self.regroup(-1)
        first, second = self.children[-2:]
        self.tablet.post(url("names"), {"pupil": [second.pk, first.pk]})
        self.tablet.post(url("enter", chosen.pk))
        for hunt in self.open_hunts:
            if hunt.is_live or hunt is chosen:
                self.note_entry(hunt, first)
                hunt.found[second], hunt.leaders[second] = hunt.found[first], first
                self.note_entry(hunt, second)
        self.find(self.tablet, chosen, first, words)

    @rule(hours=st.sampled_from([48, 9, 1]))
    def let_time_pass(self, hours):
        """The children play on before the teacher next looks."""
        were_open = self.open_hunts
        self.clock.shift(timedelta(hours=hours))
        self.teacher.force_login(self.account)
        for hunt in were_open:
            for child in list(hunt.games):
                self.play(self.children.index(child), self.hunts.index(hunt), SPELLINGS[-1:])

    @precondition(lambda self: self.open_hunts)
    @rule(which=any_one)
    def end_hunt(self, which):
        hunt = pick(self.open_hunts, which)
        self.teacher.post(url("end-round", hunt.pk))
        hunt.is_ended = True

    @precondition(lambda self: len(self.children) > 1)
    @rule(who=any_one)
    def delete(self, who):
        child = pick(self.children, who)
        self.teacher.post(url("delete-pupil", child.pk))
        for hunt in self.open_hunts:
            for second in [each for each, first in hunt.leaders.items() if first is child]:
                del hunt.leaders[second]
                if len(hunt.found[second]) < len(SPELLINGS):  # The second may start afresh.
                    del hunt.found[second], hunt.games[second]
        self.forget(child)

    @precondition(lambda self: len(self.children) > 1)
    @rule(who=any_one, other=any_one)
    def merge(self, who, other):
        extra = pick(self.children, who)
        into = pick([child for child in self.children if child is not extra], other)
        merge = partial(self.teacher.post, url("merge-pupil", extra.pk), {"into": into.pk})
        for hunt in self.open_hunts:
            if {extra, into} <= hunt.found.keys():
                assert "End it first" in merge().text
                self.end_hunt(self.open_hunts.index(hunt))
        assert merge().status_code == 302
        for hunt in self.hunts:
            if extra in hunt.expected:
                hunt.expected.add(into)
            if extra in (hunt.reds or ()):
                hunt.reds.add(into)
            if extra in hunt.found:
                theirs = hunt.found[extra], hunt.found.get(into, ())
                hunt.found[into] = max(theirs, key=len)
                self.note_entry(hunt, into)
            heir = {extra: into}
            hunt.leaders = {heir.get(a, a): heir.get(b, b) for a, b in hunt.leaders.items()}
        into.device, into.is_red = extra.device, into.is_red or extra.is_red
        self.forget(extra)
        self.follow_reds()

    @invariant()
    def pages_csvs_and_records_agree(self):
        label = {pupil.pk: pupil.label for pupil in self.otters.register()}
        assert sorted(label) == sorted(child.pk for child in self.children)
        assert len(set(label.values())) == len(label)
        for hunt in self.hunts:
            self.check_hunt(hunt, label)
        lines = csv_rows(self.teacher.get(url("class-csv", self.otters)))[1:]
        for child in self.children:
            over = [hunt for hunt in self.hunts if child in hunt.found and not hunt.is_open]
            done = [hunt for hunt in self.open_hunts if len(hunt.found.get(child, ())) == 3]
            records = GameRecord.objects.filter(player__pupil=child.pk)
            scores = {hunt.games[child]: len(hunt.found[child]) for hunt in over + done}
            assert dict(records.values_list("game_id", "score")) == scores
            line = next(line for line in lines if line[0] == label[child.pk])
            begun = [hunt for hunt in self.open_hunts if child in hunt.found and not hunt.is_live]
            assert (line[1], line[3]) == (str(len(over + begun)), str(len(scores)))

    def check_hunt(self, hunt, label):
        scores = {label[child.pk]: len(words) for child, words in hunt.found.items()}
        lines = csv_rows(self.teacher.get(url("round-csv", hunt.pk)))[1:]
        absence = "Not started" if hunt.is_open else "Did not play"
        played = [line for line in lines if line[3] != absence]
        assert {line[0]: int(line[2]) for line in played} == scores
        assert sorted(line[0] for line in lines) == sorted(
            label[each.pk] for each in self.children if hunt.is_for(each)
        )
        if not hunt.is_live:
            assert all((line[-1] == "Finished") == (line[2] == "3") for line in played)

        places = {line[0]: int(line[1]) for line in played if line[1]}
        scorers = {name for name, score in scores.items() if score}
        assert places.keys() == (set() if hunt.is_open else scorers)
        for name, place in places.items():
            assert place == 1 + sum(other < place for other in places.values())
            assert place > sum(other > scores[name] for other in scores.values())
        shown = self.teacher.get(url("projector", hunt.pk)).context
        assert {row.name: row.progress.score for row in shown["rows"]} == scores
        assert ("podium" in shown) != hunt.is_open
        on_podium = {name: step.place for step in shown.get("podium", ()) for name in step.names}
        assert hunt.is_open or on_podium == {n: place for n, place in places.items() if place <= 3}


def test_a_class_stays_true_in_any_order_of_use(db):
    quick = settings(
        max_examples=5, stateful_step_count=14, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(ClassInUse, settings=quick)
