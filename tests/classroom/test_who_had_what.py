"""Whom a round was for, and which list each of them had."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from classroom import enrolment, next_year, results, rounds
from classroom.plans import Share
from classroom.spelling.grid import Grid
from classroom.spelling.lessons import lessons_of, lists_set
from tests.classroom.school import (
    csv_rows,
    find,
    homework,
    hunted,
    regroup,
    url,
)
from tests.spelling.games import Tab
from tests.support import client_of


@pytest.mark.parametrize("is_for_all", [True, False])
def test_a_change_of_group_gives_nobody_its_past_lists(
    teacher_client, otters, pupils, spellings, robins, harder, is_for_all, time_machine
):
    ben = pupils[1]
    homework(otters, spellings, shares=[Share(robins, word_list=harder)], is_for_all=is_for_all)
    time_machine.move_to(timezone.now() + timedelta(days=2))
    regroup(teacher_client, ben, robins)
    assert [each.name for each in Grid(otters, harder).pupils] == ["Ada"]
    assert [each.word_list.name for each in lessons_of(ben.player)] == ["Week 1"] * is_for_all

    time_machine.move_to(timezone.now() + timedelta(days=1))
    [newcomer] = enrolment.import_roster(otters, ["Dev"], ["Robins"])
    assert [each.word_list for each in lessons_of(newcomer.player)] == [harder]


def test_a_newcomer_is_on_an_earlier_lists_grid_once_they_try_it(
    otters, pupils, spellings, time_machine
):
    rounds.end(homework(otters, spellings))
    time_machine.move_to(timezone.now() + timedelta(days=2))
    [dev] = enrolment.import_roster(otters, ["Dev"])
    grid = Grid(otters, spellings)
    assert (grid.pupils, grid.others) == (pupils, 1)
    assert dev in Grid(otters, spellings, everyone=True).pupils
    Tab.start(client_of(dev.player), "friend").write("frend")
    assert dev in Grid(otters, spellings).pupils


def test_only_the_teacher_sees_a_round_named_for_its_several_lists(
    teacher_client, otters, pupils, spellings, robins, harder
):
    ada, ben, _cleo = otters.register()
    shares = [Share(robins, word_list=harder)]
    round_ = homework(otters, spellings, pupils=[ada, ben], shares=shares)
    for page in (url("class", otters), url("report", otters), url("round", round_)):
        assert "Spell it: Harder · Week 1<" in teacher_client.get(page).text
    assert "Spell it: Harder<" in teacher_client.get(url("pupil", ada)).text
    assert "Spell it: Week 1<" in teacher_client.get(url("pupil", ben)).text
    assert "Harder" not in teacher_client.get(url("projector", round_)).text


@pytest.mark.parametrize("has_ended", [False, True])
def test_the_classs_list_is_not_reported_when_every_pupil_had_a_groups(
    teacher_client, otters, pupils, spellings, robins, harder, has_ended
):
    otters.pupils.update(group=robins)
    ada = otters.register()[0]
    round_ = homework(otters, spellings, pupils=[ada], shares=[Share(robins, word_list=harder)])
    otters.pupils.filter(pk=ada.pk).update(group=None)  # She keeps the game that she has begun.
    if has_ended:
        rounds.end(round_)
        otters.pupils.update(group=None)
        enrolment.add_pupil(otters, "Dev")
    for page in (url("report", otters), url("round", round_)):
        assert "Spell it: Harder<" in teacher_client.get(page).text
    assert lists_set(otters.pk) == [harder]


def who_has_what(client, round_):
    lines = re.findall(r'<p id="part-.*?</p>', client.get(url("round", round_)).text, re.DOTALL)
    return [" ".join(re.sub(r"<.*?>|·.*", " ", line).split()) for line in lines]


def test_a_round_says_who_had_which_list_however_groups_change(
    teacher_client, otters, pupils, spellings, robins, harder
):
    ada, ben, cleo = otters.register()
    round_ = homework(otters, spellings, pupils=[ben], shares=[Share(robins, word_list=harder)])
    regroup(teacher_client, ben, robins)
    as_it_was = ["Robins Harder Ada", "Everyone else Week 1 Ben, Cleo"]
    assert who_has_what(teacher_client, round_) == as_it_was
    rounds.end(round_)
    regroup(teacher_client, cleo, robins)
    otters.pupils.filter(pk=ada.pk).update(group=None)
    assert who_has_what(teacher_client, round_) == as_it_was
    robins.delete()
    assert who_has_what(teacher_client, round_) == ["Ada Harder", as_it_was[1]]


def test_an_ended_round_has_no_everyone_else_if_nobody_was_left_over(
    teacher_client, otters, pupils, spellings, robins, harder
):
    otters.pupils.update(group=robins)
    round_ = homework(otters, spellings, shares=[Share(robins, word_list=harder)])
    assert who_has_what(teacher_client, round_)[1] == "Everyone else Week 1 Nobody"
    rounds.end(round_)
    assert who_has_what(teacher_client, round_) == ["Robins Harder Ada, Ben, Cleo"]


def test_a_round_of_several_lists_keeps_the_name_of_a_deleted_one(
    teacher_client, otters, pupils, spellings, robins, harder
):
    ben = pupils[1]
    round_ = homework(otters, spellings, pupils=[ben], shares=[Share(robins, word_list=harder)])
    rounds.end(round_)
    spellings.delete()
    assert "Spell it: Harder · Week 1<" in teacher_client.get(url("report", otters)).text
    assert "Spell it: Week 1<" in teacher_client.get(url("pupil", ben)).text
    assert "Week 1" not in teacher_client.get(url("projector", round_)).text


@pytest.mark.parametrize("has_ended", [True, False])
def test_deleting_a_pupil_leaves_their_partner_the_list_that_they_played(
    teacher_client, otters, pupils, spellings, harder, has_ended
):
    ada, ben, _cleo = pupils
    round_ = homework(otters, spellings, "hunt", shares=[Share(pupils=[ada], word_list=harder)])
    rounds.enter(round_, ada, partner=ben)
    find(round_, ada, "castle", "island")
    if has_ended:
        rounds.end(round_)
    enrolment.delete_pupil(ada)
    assert "Spelling hunt: Harder<" in teacher_client.get(url("pupil", ben)).text
    assert who_has_what(teacher_client, round_) == ["Ben Harder", "Everyone else Week 1 Cleo"]
    enrolment.delete_pupil(ben)
    assert not round_.parts.exists()


def test_a_pupil_with_a_partners_list_is_explained(
    teacher_client, otters, pupils, spellings, harder
):
    ada, ben, _cleo = pupils
    round_ = homework(otters, spellings, "hunt", shares=[Share(pupils=[ada], word_list=harder)])
    assert "partner’s puzzle" not in teacher_client.get(url("round", round_)).text
    rounds.enter(round_, ada, partner=ben)
    assert "keep their own group and list: Ben<" in teacher_client.get(url("round", round_)).text


def test_a_pupil_who_moves_back_is_not_absent_from_what_closed_meanwhile(
    teacher, teacher_client, otters, pupils, spellings, time_machine
):
    next_year.move(pupils[:1], seals := enrolment.create_class(teacher, "Seals"))
    round_ = homework(otters, spellings)
    time_machine.move_to(timezone.now() + timedelta(days=2))
    teacher_client.post(
        url("several", seals), {"pupils": pupils[0].pk, "move": "", "to": otters.pk}
    )
    assert otters.pupils.count() == 3
    assert teacher_client.get(url("round", round_)).context["absent"] == pupils[1:]


def test_a_list_for_one_pupil_is_not_reported_once_they_are_deleted(
    teacher_client, otters, pupils, spellings, harder
):
    ada, ben, _cleo = pupils
    shares = [Share(pupils=[ada], word_list=harder), Share(pupils=[ben])]
    rounds.end(homework(otters, spellings, shares=shares, is_for_all=False))
    enrolment.delete_pupil(ada)
    assert "Spell it: Week 1<" in teacher_client.get(url("report", otters)).text
    assert [each.name for each in lists_set(otters.pk)] == ["Week 1"]


def test_an_empty_groups_list_is_not_reported(teacher_client, otters, pupils, spellings, harder):
    shares = [Share(otters.groups.create(name="Swifts"), word_list=harder)]
    rounds.end(homework(otters, spellings, shares=shares))
    assert "Spell it: Week 1<" in teacher_client.get(url("report", otters)).text
    assert [each.name for each in lists_set(otters.pk)] == ["Week 1"]


def test_a_rounds_csv_says_who_had_which_list(
    teacher_client, otters, pupils, spellings, robins, harder
):
    shares = [Share(robins, word_list=harder, choices={"level": "copy"})]
    round_ = homework(otters, spellings, pupils=pupils[1:2], shares=shares)
    headings, *rows = csv_rows(teacher_client.get(url("round-csv", round_)))
    assert headings[-2:] == ["Word list", "Puzzle"]
    assert {row[0]: row[-2] for row in rows} == {"Ada": "Harder", "Ben": "Week 1", "Cleo": "Week 1"}
    assert [row[0] for row in rows if "Copy it" in row[-1]] == ["Ada"]


@pytest.mark.parametrize("ends_first", [True, False])
def test_a_deleted_partners_list_does_not_become_ones_own(
    otters, pupils, spellings, harder, ends_first
):
    ada, ben, _cleo = pupils
    round_ = homework(otters, spellings, "hunt", shares=[Share(pupils=[ada], word_list=harder)])
    rounds.enter(round_, ada, partner=ben)
    find(round_, ada, "castle", "island")
    if ends_first:
        rounds.end(round_)
    enrolment.delete_pupil(ada)
    for _open_then_ended in range(2):
        assert [each.word_list.name for each in lessons_of(ben.player)] == ["Week 1"]
        rounds.end(round_)


def test_a_round_in_the_wrong_class_leaves_earlier_absences(teacher, otters, pupils, spellings):
    ada, ben, cleo = pupils
    missed = hunted(otters, spellings, {ben: [], cleo: []})
    next_year.move([ada], seals := enrolment.create_class(teacher, "Seals"))
    hunted(seals, spellings, {seals.pupils.get(): []})
    next_year.move(seals.register(), otters)
    assert results.absent(missed) == [ada]


def test_a_pupil_who_is_moved_back_can_do_their_homework(teacher, otters, pupils, spellings):
    round_ = homework(otters, spellings, pupils=pupils[:1])
    next_year.move(pupils[:1], seals := enrolment.create_class(teacher, "Seals"))
    next_year.move(seals.register(), otters)
    rounds.enter(round_, otters.register()[0])
    assert [row.name for row in results.standings(round_) if row.progress] == ["Ada"]


def test_an_old_report_tells_namesakes_apart_wherever_they_go(
    teacher, teacher_client, otters, spellings
):
    def names():
        return [row[0] for row in csv_rows(teacher_client.get(url("round-csv", round_)))[1:]]

    first, second = enrolment.import_roster(otters, ["Ben", "Ben"])
    round_ = hunted(otters, spellings, {first: []})
    next_year.move([second], enrolment.create_class(teacher, "Seals"))
    assert names() == ["Ben", "Ben (2)"]
    second.refresh_from_db()
    enrolment.update_pupil(second, "Ben", 0)
    assert names() == ["Ben", "Ben (moved)"]
    assert "Ben (moved)" in teacher_client.get(url("round", round_)).text
