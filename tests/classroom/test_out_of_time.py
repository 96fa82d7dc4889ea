"""Homework whose clock ran out with the tab closed is finished, though nobody has looked at it."""

from datetime import timedelta

import pytest
from django.utils import timezone

from classroom import enrolment, next_year, results, rounds
from tests.classroom.school import csv_rows, find, homework, url
from tests.support import client_of


@pytest.fixture
def hunt(otters, pupils, spellings, time_machine):
    """Ada and Ben found a word as a pair."""
    ada, ben, _cleo = pupils
    round_ = homework(otters, spellings, "hunt", choices={"minutes": 1})
    rounds.enter(round_, ada, ben)
    find(round_, ada, "water")
    time_machine.move_to(timezone.now() + timedelta(hours=1))
    return round_


def scores(round_):
    return {row.name: row.progress.score for row in results.standings(round_)}


@pytest.mark.parametrize("who", [0, 1])
def test_a_pupil_who_moves_class_stays_in_its_report(teacher, pupils, hunt, who):
    next_year.move([pupils[who]], enrolment.create_class(teacher, "Seals"))
    assert scores(hunt) == {"Ada": 1, "Ben": 1}


@pytest.mark.parametrize("how", ["remove", "delete"])
def test_a_partner_keeps_it_when_the_first_of_the_pair_goes(teacher_client, pupils, hunt, how):
    ada, ben, _cleo = pupils
    address = url("remove-pupil", hunt, ada) if how == "remove" else url("delete-pupil", ada)
    teacher_client.post(address)
    assert scores(hunt) == {"Ben": 1}
    assert ben.player.records.get().score == 1


def test_it_is_among_the_partners_games(teacher_client, pupils, hunt):
    _headings, *games = csv_rows(teacher_client.get(url("pupil-csv", pupils[1])))
    assert len(games) == 1


def test_the_partner_is_not_asked_to_carry_on(pupils, hunt):
    page = client_of(pupils[1].player).get(url("home")).text
    assert "Done" in page
    assert "Carry on" not in page
