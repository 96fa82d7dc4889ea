"""Class tablets, where children take turns by name."""

import html
import re
from datetime import timedelta

import pytest
from django.utils import timezone

from classroom import enrolment, rounds, tablets
from stats.contracts import kinds
from tests.classroom.school import (
    SPELLINGS,
    find,
    game_url,
    lobby,
    mentions,
    set_up_link,
    started,
    tap,
    url,
)
from tests.classroom.test_joining import signed_in
from tests.support import client_of


def test_children_take_turns_by_name_and_see_no_secret(tablet, pupils):
    for pupil in pupils:
        assert pupil.secret not in tap(tablet, pupil).text
        assert signed_in(tablet) == pupil
        assert "Who is playing?" in tablet.post(url("leave"), follow=True).text


@pytest.mark.parametrize("slug", kinds.activities())
def test_back_into_the_last_childs_game_leads_to_the_names(otters, pupils, spellings, tablet, slug):
    ada, ben, _cleo = pupils
    round_ = started(otters, slug, [ada], word_list=spellings, due_at=timezone.now() + timedelta(1))
    for next_player in ([], [ben]):
        tap(tablet, *next_player)
        page = tablet.get(game_url(round_, ada), follow=True)
        assert page.request["PATH_INFO"] == url("names")
        assert "Tap your name" in page.text


@pytest.mark.parametrize("page", ["names", "home", "own game"])
def test_back_from_the_lobby_still_leads_into_the_game(otters, pupils, tablet, page):
    def poll():
        [address] = re.findall(r'hx-get="(/class/call/[^"]*)', tablet.get(path).text)
        return html.unescape(address)

    round_ = lobby(otters, "wordgame")
    tap(tablet, pupils[0])
    path = tablet.post("/wordgame/new/").url if page == "own game" else url(page)
    waiting = poll()
    assert url("enter", round_) in tablet.get(path).text
    assert tablet.get(waiting).status_code == 204
    rounds.start(round_)
    assert tablet.get(waiting, follow=True).request["PATH_INFO"] == game_url(round_, pupils[0])
    assert tablet.get(poll()).status_code == 204  # Back from the game itself is not undone.


@pytest.mark.parametrize("page", ["join", "card"])
def test_back_to_the_page_of_signing_in_follows_the_lobby_too(otters, pupils, page):
    lobby(otters, "wordgame", pupils[:1])
    assert "&amp;waiting" in client_of(pupils[0].player).get(url(page)).text
    assert url("call") not in client_of(pupils[1].player).get(url(page)).text


def test_the_names_call_nobody_who_is_not_in_the_round(otters, pupils, tablet):
    tap(tablet, pupils[0])
    lobby(otters, "wordgame")
    assert url("call") not in tablet.get(url("names")).text


def test_a_name_signs_nobody_in_elsewhere_or_from_another_class(teacher, tablet, pupils, client):
    assert not mentions(tap(client, pupils[0]), "Ada")
    tap(tablet, enrolment.add_pupil(enrolment.create_class(teacher, "Owls"), "Dev"))
    tap(tablet, *pupils)
    assert signed_in(client) is signed_in(tablet) is None


def test_marking_her_own_device_signs_the_teacher_out(teacher_client, otters, pupils):
    assert mentions(teacher_client.post(url("tablets", otters), follow=True), "Ada")
    assert teacher_client.get(url("class", otters)).status_code == 302


def test_a_set_up_link_runs_out(teacher_client, otters, client, time_machine):
    link = set_up_link(teacher_client, otters)
    time_machine.move_to(timezone.now() + timedelta(minutes=tablets.SET_UP_MINUTES + 1))
    assert client.post(link).status_code == 404


@pytest.mark.parametrize("how", ["withdraw-tablet", "archive-class"])
def test_a_withdrawn_tablet_is_nobodys(teacher_client, otters, pupils, tablet, how):
    tap(tablet, *pupils[:2])
    teacher_client.post(url(how, otters), {"tablet": otters.tablets.get().pk})
    assert not mentions(tablet.get(url("home"), follow=True), "Ada")
    tap(tablet, pupils[0])
    assert signed_in(tablet) is None


def test_a_class_page_left_open_overnight_renews_its_homework(tablet, pupils):
    tap(tablet, pupils[0])
    assert "data-day-ends-in" in tablet.get(url("home")).text


@pytest.mark.parametrize("minutes", [10, -1])
def test_back_to_a_tablets_set_up_leads_to_the_names(
    teacher_client, otters, tablet, monkeypatch, minutes
):
    link = set_up_link(teacher_client, otters)
    monkeypatch.setattr(tablets, "SET_UP_MINUTES", minutes)
    assert tablet.get(link).url == url("names")


@pytest.mark.parametrize("route", ["projector", "round"])
def test_nobody_says_everyone_has_finished_while_turns_remain(
    teacher_client, otters, pupils, spellings, tablet, route
):
    round_ = started(otters, "hunt", pupils[:1], word_list=spellings)
    find(round_, pupils[0], *SPELLINGS)
    page = teacher_client.get(url(route, round_)).text
    assert "2 pupils have not had a turn yet." in page
    assert not re.search("Everyone has finished|Show results|Not taking part|ends-soon", page)
    for pupil in pupils[1:]:
        rounds.enter(round_, pupil)
        find(round_, pupil, *SPELLINGS)
    assert "Show results" in teacher_client.get(url(route, round_)).text


def test_a_later_turn_is_not_told_that_time_is_up(
    teacher_client, otters, pupils, tablet, time_machine
):
    round_ = started(otters, "wordgame", pupils[:1])
    time_machine.move_to(timezone.now() + timedelta(minutes=4))
    for pupil, news in zip(pupils[1:], ["1 pupil has not had", "still finishing"], strict=True):
        rounds.enter(round_, pupil)
        page = teacher_client.get(url("projector", round_)).text
        assert news in page
        assert "Time’s up" not in page


@pytest.mark.parametrize("route", ["projector", "round"])
def test_an_absent_child_hides_no_wait_for_anothers_last_words(
    teacher_client, otters, pupils, tablet, time_machine, route
):
    round_ = started(otters, "wordgame", pupils[:1])
    time_machine.move_to(timezone.now() + timedelta(minutes=4))
    page = teacher_client.get(url(route, round_)).text
    assert "last words from: Ada" in page
    assert "2 pupils have not had a turn" in page
    assert "Time’s up" not in page
    rounds.enter(round_, pupils[1])
    assert "last words from: Ada" in teacher_client.get(url(route, round_)).text
