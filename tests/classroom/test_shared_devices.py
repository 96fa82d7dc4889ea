"""A child is never taken for another, and is never locked out."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone
from lxml import html

from classroom import enrolment
from classroom.models import Knock, Teacher
from stats.contracts import kinds
from stats.identity.visitors import COOKIE
from stats.models import WordFrequency
from stats.throttling import attempts
from tests.classroom.school import (
    HTMX,
    PASSWORD,
    csv_rows,
    game_url,
    hunted,
    lobby,
    mentions,
    started,
    url,
)
from tests.classroom.test_joining import join, signed_in, use_card
from tests.support import client_of


def test_a_scanned_card_leaves_nothing_to_go_back_to(pupils, client):
    ada = pupils[0]
    page = client.get(ada.card_path, follow=True, headers={"Accept": "text/html"})
    assert page.redirect_chain == [(url("card"), 302)]
    assert ada.secret not in page.text
    client.post(url("card"), {"scanned": ada.pk})
    assert signed_in(client) == ada
    client.post(url("leave"))
    assert not mentions(client.get(url("card")), "Ada")
    assert "Scan your card again" in client.post(url("card"), {"scanned": ada.pk}).text
    assert signed_in(client) is None


def test_a_scan_is_forgotten_by_saying_no_or_scanning_another(pupils, client):
    ada, ben, _cleo = pupils
    client.get(ada.card_path)
    client.get(ben.card_path)
    assert "Are you Ben?" in client.post(url("card"), {"scanned": ada.pk}).text
    client.get(url("join"))
    client.post(url("card"), {"scanned": ben.pk})
    assert signed_in(client) is None


def test_the_projectors_code_asks_who_is_holding_a_signed_in_tablet(otters, pupils):
    round_, tablet = started(otters, "sudoku", pupils[1:]), client_of(pupils[0].player)
    page = tablet.get(otters.join_path)
    assert "Are you Ada?" in page.text
    assert url("enter", round_) not in page.text
    assert tablet.post(url("leave"), {"code": otters.code}).url == otters.join_path
    assert signed_in(tablet) is None


@pytest.mark.parametrize("is_theirs", [True, False])
def test_a_guests_games_go_only_to_a_pupil_who_claims_them(pupils, player, is_theirs):
    ada, device = pupils[0], client_of(player)
    WordFrequency.objects.count_once(player.pk, ["otter"])
    question = use_card(device, ada.secret, ask="").url
    assert "Was it you, Ada?" in device.get(question).text
    if is_theirs:
        assert device.post(question, {"player": ada.player_id}).url == url("home")
    assert WordFrequency.objects.get().player == (ada.player if is_theirs else player)
    device.post(url("leave"))
    assert device.cookies[COOKIE].value == ("" if is_theirs else player.key)


def test_a_teacher_is_asked_too_but_nobody_about_a_guest_with_no_games(teacher, pupils, player):
    WordFrequency.objects.count_once(player.pk, ["otter"])
    form = {"username": "Ms Rowan", "password": PASSWORD, "ask": ""}
    assert client_of(player).post(url("sign-in"), form).url.startswith(url("guest-games"))
    player.words.all().delete()
    assert use_card(client_of(player), pupils[0].secret, ask="").url == url("home")


def knock(client, school_class, name):
    assert url("knock") in join(client, school_class.code, name).text
    client.post(url("knock"), {"code": school_class.code, "name": name})


def test_a_teacher_lets_a_pupil_without_a_card_back_into_their_game(teacher_client, otters, client):
    round_ = started(otters, "sudoku", [enrolment.add_pupil(otters, "Ben")])
    join(client, otters.code, "Dev")
    dev = signed_in(client)
    client.post(url("leave"))
    teacher_client.post(url("set-joining", otters))
    knock(client, otters, "dev")
    assert client.post(url("knock-poll"), headers=HTMX).status_code == 204
    asking = Knock.objects.get()
    for page in (client.get(url("knock")), teacher_client.get(url("knocks", otters))):
        assert f">{asking.number}<" in page.text
    teacher_client.post(url("knocks", otters), {"yes": asking.pk})
    Client().post(url("knock-poll"))
    assert client.post(url("knock-poll"), follow=True).request["PATH_INFO"] == game_url(round_, dev)
    assert not Knock.objects.exists()


def test_a_child_who_was_let_in_is_not_told_otherwise(teacher_client, otters, pupils, client):
    knock(client, otters, "Ada")
    teacher_client.post(url("knocks", otters), {"yes": Knock.objects.get().pk})
    client.post(url("knock-poll"))
    by_back = client.get(url("knock"), follow=True)
    by_late_poll = client.post(url("knock-poll"), follow=True)
    assert all("You are Ada" in page.text for page in (by_back, by_late_poll))
    knock(client, otters, "Ben")
    teacher_client.post(url("knocks", otters), {"no": Knock.objects.get().pk})
    assert "haven’t been let in" in client.get(url("knock")).text


def test_a_child_who_goes_back_to_the_join_form_is_still_waiting(otters, pupils, client):
    knock(client, otters, "Ada")
    page = client.get(url("join")).text
    assert f">{Knock.objects.get().number}<" in page
    assert f'hx-post="{url("knock-poll")}"' in page
    assert url("knock-poll") not in Client().get(url("join")).text
    assert url("knock-poll") not in join(client, otters.code, "Ben").text


@pytest.mark.parametrize("is_granted", [True, False])
def test_a_sign_in_ends_the_devices_knock_and_no_other(otters, pupils, client, is_granted):
    ada, ben, cleo = pupils
    knock(Client(), otters, "Cleo")
    knock(client, otters, "Ada")
    ada.knocks.update(is_granted=is_granted)
    use_card(client, ben.secret)
    assert Knock.objects.get().pupil == cleo
    assert url("knock-poll") not in client.post(url("leave"), follow=True).text
    client.post(url("knock-poll"))
    assert signed_in(client) is None


def test_a_knock_can_be_answered_without_scripts(teacher_client, otters, pupils, client):
    knock(client, otters, "Ada")
    address = url("projector", lobby(otters))
    [form] = html.fromstring(teacher_client.get(address).text).xpath("//*[@id='knocks']/form")
    assert form.method == "POST"
    [yes] = form.xpath("button[@name='yes']/@value")
    assert teacher_client.post(form.action, {"yes": yes}, HTTP_REFERER=address).url == address
    assert Knock.objects.get().is_granted
    assert teacher_client.post(form.action, {"yes": yes}).url == url("class", otters)
    assert 'id="knocks"' in teacher_client.post(form.action, {"yes": yes}, headers=HTMX).text


@pytest.mark.parametrize("how", ["refused", "too late"])
def test_a_knock_alone_signs_nobody_in(teacher_client, otters, pupils, client, time_machine, how):
    knock(client, otters, "Ada")
    if how == "too late":
        time_machine.move_to(timezone.now() + timedelta(minutes=11))
    answer = "no" if how == "refused" else "yes"
    teacher_client.post(url("knocks", otters), {answer: Knock.objects.get().pk})
    assert "haven’t been let in" in client.post(url("knock-poll"), follow=True).text
    assert signed_in(client) is None


def test_two_pupils_of_one_name_are_told_apart(teacher_client, otters, spellings, client):
    first, second, ada = enrolment.import_roster(otters, ["Sam", "Sam", "Ada"])
    round_ = hunted(otters, spellings, {first: [], second: []})
    for route, row in [("cards", otters), ("edit-pupil", ada), ("round", round_)]:
        assert "Sam (2)" in teacher_client.get(url(route, row)).text
    for route, row in [("class-csv", otters), ("round-csv", round_)]:
        names = sorted(line[0] for line in csv_rows(teacher_client.get(url(route, row)))[1:])
        assert names == ["Ada", "Sam", "Sam (2)"]
    knock(client, otters, "Sam")
    teacher_client.post(url("knocks", otters), {"yes": second.knocks.get().pk})
    client.post(url("knock-poll"))
    assert signed_in(client) == second
    enrolment.update_pupil(ada, "sam", 0)
    enrolment.update_pupil(second, "Sam B", 0)
    assert [pupil.label for pupil in otters.register()] == ["Sam", "sam (3)", "Sam B"]


@pytest.mark.parametrize("slug", kinds.activities())
@pytest.mark.parametrize(
    ("change", "told"), [("replace-card", "changed your card"), ("delete-pupil", "took your name")]
)
def test_a_pupil_signed_out_in_mid_game_is_told_why(
    teacher_client, otters, pupils, spellings, slug, change, told
):
    ada = pupils[0]
    game = game_url(started(otters, slug, pupils, word_list=spellings), ada)
    teacher_client.post(url(change, ada))
    page = client_of(ada.player).get(game, follow=True)
    assert page.status_code == 200
    assert told in page.text
    assert "doesn’t work any more" in Client().get(ada.card_path, follow=True).text


def test_one_browser_cannot_fill_a_class(otters, client):
    for number in range(enrolment.JOINS.times):
        join(client, otters.code, f"Pupil {number}")
        client.post(url("leave"))
    assert "A lot of names" in join(client, otters.code).text
    assert join(Client(), otters.code).status_code == 302


def sign_in(client, username="Ms Rowan", password=PASSWORD):
    return client.post(url("sign-in"), {"username": username, "password": password})


def test_wrong_passwords_elsewhere_spare_a_browser_that_has_signed_in(teacher, client, monkeypatch):
    monkeypatch.setattr(attempts, "PASSWORDS", replace(attempts.PASSWORDS, times=3))
    Teacher.objects.create_user("Mr Birch", PASSWORD)
    sign_in(client)
    client.post(url("leave"))
    for _ in range(3):
        sign_in(Client(), password="guess")
    assert "Too many wrong passwords" in sign_in(Client()).text
    assert "Too many wrong passwords" in sign_in(client, "Mr Birch").text
    assert sign_in(client).status_code == 302


def test_a_teachers_name_is_read_in_any_case(db):
    Teacher.objects.create_user("Ørjan Straße", PASSWORD)
    for typed in ("ørjan straße", "ØRJAN STRASSE"):
        assert sign_in(Client(), typed).status_code == 302


def test_only_a_live_rounds_result_moves_on_unasked(otters, pupils, spellings):
    ada = pupils[0]
    due_at = timezone.now() + timedelta(days=1)
    games = [
        game_url(hunted(otters, spellings, {ada: []}, **plan), ada)
        for plan in ({}, {"due_at": due_at})
    ]
    moving_on = f'hx-post="{url("enter", lobby(otters))}"'
    assert [moving_on in client_of(ada.player).get(game).text for game in games] == [True, False]


@pytest.mark.parametrize("typed", ["jürgen", "Jürgen G"])
def test_a_child_who_leaves_out_their_surname_is_not_added_twice(client, otters, typed):
    [pupil] = enrolment.import_roster(otters, ["Jürgen Groß"])
    assert "Groß" not in join(client, otters.code, typed).text
    knock(client, otters, typed)
    assert Knock.objects.get().pupil == otters.pupils.get() == pupil
    join(Client(), otters.code, "Jürgen K")
    assert otters.pupils.count() == 2


@pytest.mark.parametrize("typed", ["Ana García", "Ana G.", "Ana María", "Ana López"])
def test_a_child_who_leaves_out_a_middle_name_is_not_added_twice(client, otters, typed):
    [pupil] = enrolment.import_roster(otters, ["Ana María García-López"])
    knock(client, otters, typed)
    assert Knock.objects.get().pupil == otters.pupils.get() == pupil


@pytest.mark.parametrize("route", ["join", "knock"])
@pytest.mark.parametrize("typed", ["Sam", "Sam K"])
def test_a_teacher_is_not_told_that_two_children_ask_when_one_does(client, otters, route, typed):
    _khan, king = enrolment.import_roster(otters, ["Sam Khan", "Sam King"])
    page = client.post(url(route), {"code": otters.code, "name": typed}).text
    assert "More than one pupil has that name" in page
    assert (Knock.objects.count(), otters.pupils.count()) == (0, 2)
    knock(client, otters, "Sam Ki")
    assert Knock.objects.get().pupil == king


@pytest.mark.parametrize("names", [["Sam", "Sam Khan"], ["Sam", "Sam"]])
def test_one_child_is_one_request_whoever_they_may_be(teacher_client, otters, client, names):
    enrolment.import_roster(otters, names)
    knock(client, otters, "Sam")
    [form] = html.fromstring(teacher_client.get(url("knocks", otters)).text).xpath("//form")
    assert form.xpath("button[@name='yes']/text()") == [
        f"Let in · {pupil.label}" for pupil in otters.register()
    ]
    teacher_client.post(form.action, {"no": form.xpath("button[@name='no']/@value")})
    assert not Knock.objects.exists()


@pytest.mark.parametrize("listed", ["Sam K", "Sam K."])
def test_a_child_is_known_by_the_initial_that_the_roster_has(client, otters, listed):
    sam, _ana = enrolment.import_roster(otters, [listed, "Ana Li"])
    assert f"called {listed} is already" in join(client, otters.code, "Sam Khan").text
    knock(client, otters, "Sam Khan")
    assert Knock.objects.get().pupil == sam
    for name in ("Sam Brown", "Ana Lind"):
        join(Client(), otters.code, name)
    assert otters.pupils.count() == 4


def test_a_name_that_ends_a_sentence_has_one_full_stop(client, otters):
    enrolment.import_roster(otters, ["Oliver Smith"])
    assert "called Oliver S. is already" in join(client, otters.code, "Oliver S.").text
