"""Rounds for groups and chosen pupils, and assignments that start later."""

from datetime import timedelta

import pytest
from django.utils import timezone

from classroom import audience, enrolment, grouping, results, rounds, waiting
from classroom.models import Pupil
from classroom.plans import Share
from tests.classroom.school import lobby, started
from wordgame.models import WordGame


@pytest.fixture
def reds(otters, pupils):
    group = otters.groups.create(name="Reds")
    group.pupils.add(*pupils[:2])
    return group


def in_days(days):
    return timezone.now() + timedelta(days=days)


def hidden_from(pupil):
    return set(WordGame.objects.get(player=pupil.player).state.hidden)


def test_each_share_has_its_own_words(otters, pupils, spellings, reds):
    ada, ben, cleo = pupils
    shares = [Share(reds, words=["cat", "dog"]), Share(pupils=[ben], words=["otter"])]
    started(otters, "hunt", pupils, word_list=spellings, shares=shares)
    assert hidden_from(ada) == {"cat", "dog"}
    assert hidden_from(ben) == {"otter"}
    assert hidden_from(cleo) == {"friend", "school", "water"}


def test_an_assignment_for_a_group_reaches_nobody_else(otters, pupils, reds):
    ada, ben, cleo = pupils
    round_ = lobby(otters, "sudoku", due_at=in_days(1), shares=[Share(reds)], is_for_all=False)
    assert [len(waiting.assignments(pupil)) for pupil in pupils] == [1, 1, 0]
    assert rounds.enter(round_, cleo) is None
    assert rounds.enter(round_, ada)
    rounds.end(round_)
    round_.refresh_from_db()
    Pupil.objects.update(group=None)
    reds.pupils.add(cleo)
    assert results.absent(round_) == [ben]


@pytest.mark.parametrize("then", ["end", "delete"])
def test_a_deleted_groups_pupils_keep_its_work_in_their_next_group(otters, pupils, reds, then):
    ada, ben, cleo = pupils
    blues = otters.groups.create(name="Blues")
    round_ = lobby(otters, "sudoku", due_at=in_days(1), shares=[Share(reds), Share(blues)])
    for_reds, for_blues = round_.parts.all()
    grouping.delete(reds)
    blues.pupils.add(*pupils)
    if then == "end":
        rounds.end(round_)
    else:
        grouping.delete(blues)
    round_.refresh_from_db()
    assert audience.pupils_by_part(round_) == {for_reds.pk: [ada, ben], for_blues.pk: [cleo]}


@pytest.mark.parametrize("kept", [0, 1])
def test_a_merge_leaves_the_kept_pupil_the_work_that_they_were_set(otters, pupils, reds, kept):
    ada, ben, cleo = pupils
    blues = otters.groups.create(name="Blues")
    blues.pupils.add(cleo)
    round_ = lobby(otters, "sudoku", due_at=in_days(1), shares=[Share(reds), Share(blues)])
    rounds.end(round_)
    round_.refresh_from_db()
    into, extra = (ada, cleo) if kept == 0 else (cleo, ada)
    own = into.allotments.get().part
    enrolment.merge_pupils(extra, into=into)
    assert into in audience.pupils_by_part(round_)[own.pk]
    assert ben in audience.pupils_by_part(round_)[reds.parts.get().pk]


def test_a_merge_leaves_no_part_that_is_nobodys(otters, pupils):
    ada, ben, _cleo = pupils
    shares = [Share(pupils=[ada]), Share(pupils=[ben])]
    round_ = lobby(otters, "sudoku", due_at=in_days(1), shares=shares)
    own = ada.parts.get()
    enrolment.merge_pupils(ben, into=ada)
    assert list(round_.parts.all()) == [own]


def test_a_pupil_is_not_started_until_an_assignment_ends_without_them(
    teacher_client, otters, pupils
):
    round_ = lobby(otters, "sudoku", due_at=in_days(1))
    rounds.remove(rounds.enter(round_, pupils[0]))
    page = teacher_client.get(round_.get_absolute_url()).text
    not_started, _heading, removed = page.partition("<h3>Not taking part</h3>")
    assert "<dt>Not started</dt><dd>2</dd>" in not_started
    assert [f"<li>{each.label}</li>" in not_started for each in pupils] == [False, True, True]
    assert [each.label in removed for each in pupils] == [True, False, False]
    rounds.end(round_)
    page = teacher_client.get(round_.get_absolute_url()).text
    assert "<dt>Not taking part</dt><dd>3</dd>" in page
    assert "Not started" not in page


def test_an_assignment_waits_for_its_first_day(otters, pupils, time_machine):
    round_ = lobby(otters, "sudoku", starts_at=in_days(2), due_at=in_days(5))
    assert not waiting.assignments(pupils[0])
    assert rounds.enter(round_, pupils[0]) is None
    time_machine.move_to(in_days(2))
    assert rounds.enter(round_, pupils[0])


def test_a_pupil_added_later_did_not_miss_older_rounds(otters, pupils):
    round_ = started(otters, "sudoku", pupils[:2])
    rounds.end(round_)
    round_.refresh_from_db()
    enrolment.add_pupil(otters, "Dev")
    assert results.absent(round_) == pupils[2:]
