"""Whatever a teacher does with pupils and groups, an ended round's report stays as it was."""

from contextlib import suppress
from random import Random

import pytest

from classroom import audience, enrolment, grouping, next_year, results, rounds
from classroom.models import Round
from classroom.plans import Share
from classroom.round_table import round_table
from classroom.spelling import lessons
from puzzles.refusal import Refused
from tests.classroom.school import homework

STEPS = 30


class Term:
    def __init__(self, rng, classes, lists):
        self.rng, self.classes, self.lists = rng, classes, lists
        # For each ended round, the list that each pupil had: on its page, and to learn.
        self.ended = {}

    def anyone(self, count=1):
        pupils = self.rng.choice(self.classes).register()
        return self.rng.sample(pupils, count) if len(pupils) >= count else []

    def add(self):
        enrolment.add_pupil(self.rng.choice(self.classes), self.rng.choice(["Ben", "Sam"]))

    def regroup(self):
        for pupil in self.anyone(2):
            pupil.group = grouping.group_named(pupil.school_class, self.rng.choice("AB"))
            pupil.save()

    def delete_group(self):
        for group in self.rng.choice(self.classes).groups.all()[:1]:
            grouping.delete(group)

    def move(self):
        next_year.move(self.anyone(), self.rng.choice(self.classes))

    def rename(self):
        for pupil in self.anyone():
            enrolment.update_pupil(pupil, "Ben", 0)

    def delete(self):
        for pupil in self.anyone():
            for shown, learnt in self.ended.values():
                shown.pop(pupil.pk, None), learnt.pop(pupil.pk, None)
            enrolment.delete_pupil(pupil)

    def merge(self):
        if not (two := self.anyone(2)):
            return
        extra, into = ids = [pupil.pk for pupil in two]
        enrolment.merge_pupils(*two)
        for pk, before in self.ended.items():
            for was, now in zip(before, facts(Round.objects.get(pk=pk)), strict=True):
                if either := {was.pop(each) for each in ids if each in was}:
                    assert now[into] in either
                    was[into] = now[into]
                assert extra not in now

    def set_work(self):
        school_class = self.rng.choice(self.classes)
        shares = [Share(each, word_list=self.lists[1]) for each in school_class.groups.all()[:1]]
        shares += [Share(pupils=school_class.register()[:1], word_list=self.lists[2])]
        homework(school_class, self.lists[0], shares=shares, is_for_all=self.rng.random() < 0.7)

    def play(self):
        if two := self.anyone(2):
            for round_ in audience.rounds_for(two[0])[:1]:
                if entry := rounds.enter(round_, *two[: self.rng.randint(1, 2)]):
                    entry.refresh_from_db()
                    round_.activity.end([entry.game_id] * self.rng.randint(0, 1))

    def end(self):
        for round_ in Round.objects.open().order_by("pk")[:1]:
            self.ended[round_.pk] = facts(round_)
            rounds.end(round_)

    def check(self):
        for round_ in Round.objects.all():
            shown, learnt = now = facts(round_)
            assert now == self.ended.get(round_.pk, now)
            headings, lines = round_table(round_)
            assert len({line[0] for line in lines}) == len(lines) == len(shown)
            if len(set(shown.values())) > 1:
                column = headings.index("Word list")
                assert sorted(line[column] for line in lines) == sorted(shown.values())
            assert all(name in round_.teachers_title for name in shown.values())
            assert len(results.standings(round_) + results.absent(round_)) <= len(shown)
            given = lessons.given_to(
                round_.school_class.register(), Round.objects.filter(pk=round_.pk)
            )
            names = {each.pk: each.name for each in self.lists}
            for pupil, own in given.items():
                own = [names[each.list_id] for each in own if not each.was_before_joining]
                assert own == ([learnt[pupil.pk]] if pupil.pk in learnt else [])


def facts(round_):
    names = {None: round_.list_name} | dict(round_.parts.values_list("pk", "list_name"))
    by_part = audience.pupils_by_part(round_)
    shown = {pupil.pk: names[part] for part, pupils in by_part.items() for pupil in pupils}
    return shown, {pupil: names[part] for pupil, part in audience.own_parts(round_).items()}


@pytest.mark.parametrize("seed", range(3))
def test_reports_stay_true_through_a_term(teacher, otters, pupils, spellings, harder, seed):
    seals = enrolment.create_class(teacher, "Seals")
    enrolment.import_roster(seals, ["Ben", "Sam"])
    own = otters.word_lists.create(name="Own", words=["yacht"])
    term = Term(Random(seed), [otters, seals], [spellings, harder, own])
    rare = [
        term.add,
        term.delete_group,
        term.rename,
        term.delete,
        term.merge,
        term.set_work,
        term.end,
    ]
    steps = term.rng.choices([*rare, *[term.regroup, term.move, term.play] * 2], k=STEPS)
    for step in [term.regroup, term.set_work, term.set_work, *steps, term.end]:
        with suppress(Refused):
            step()
        term.check()
    assert term.ended
