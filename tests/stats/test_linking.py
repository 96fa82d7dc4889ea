"""A guest's games on more than one device."""

import re
from copy import deepcopy
from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classroom import enrolment, tablets
from classroom.models import Teacher
from stats.identity import linking
from stats.identity.merging import merge
from stats.identity.visitors import COOKIE
from stats.models import Device, LinkCode, Player
from stats.throttling.attempts import LINK_CODES
from tests.support import client_of, race, send_move
from tests.wordgame.games import finished, start

WRONG = "That code is wrong or has run out"


def code_from(client):
    page = client.post("/devices/", follow=True).text
    return re.search('id="code"[^>]*>([^<]+)', page)[1]


def link(client, code, **fields):
    return client.post("/link/", {"code": code, **fields}, follow=True)


def linked_to(first):
    second = Client(headers={"User-Agent": "Mozilla/5.0 (Linux; Android 14; Pixel 8)"})
    assert "Linked!" in link(second, code_from(first)).text
    return second


def sign_out(by, device):
    row = Device.objects.get(key=device.cookies[COOKIE].value)
    return by.post(f"/devices/{row.pk}/sign-out/", follow=True)


def can_open(client, game):
    return client.get(game.get_absolute_url()).status_code == 200


def copy_of(client):
    copy = Client()
    copy.cookies = deepcopy(client.cookies)
    return copy


@pytest.fixture
def game(player):
    return start(player, practice=True)


@pytest.fixture
def pupil(db):
    teacher = Teacher.objects.create_user("Ms Rowan", "a long password")
    return enrolment.add_pupil(enrolment.create_class(teacher, "Otters"), "Ada")


def test_a_game_goes_on_from_the_other_device(player_client, game):
    phone, code = Client(), code_from(player_client)
    assert code in phone.get("/link/", {"code": code}).text
    assert not can_open(phone, game)
    link(phone, f" {code[:3].lower()}-{code[3:]} ")
    send_move(phone, f"{game.get_absolute_url()}move/", action="end")
    assert game.player.records.count() == 1
    assert can_open(player_client, game)


def test_a_code_works_once_and_for_ten_minutes(player_client):
    replaced, used = code_from(player_client), code_from(player_client)
    assert WRONG in link(Client(), replaced).text
    assert player_client.get("/devices/poll/", {"code": used}).status_code == 204
    assert "Linked!" in link(Client(), used).text
    assert player_client.get("/devices/poll/", {"code": used}).url == "/devices/"
    assert WRONG in link(Client(), used).text
    cancelled = code_from(player_client)
    player_client.post("/devices/", {"cancel": ""})
    assert WRONG in link(Client(), cancelled).text
    late = code_from(player_client)
    with time_machine.travel(timezone.now() + timedelta(minutes=10, seconds=1)):
        assert WRONG in link(Client(), late).text


def test_of_two_who_type_a_code_at_once_one_gets_in(transactional_db, player_client):
    code = code_from(player_client)
    pages = race(*[lambda: link(Client(), code).text] * 2)
    assert sorted("Linked!" in page for page in pages) == [False, True]


def test_wrong_codes_are_throttled_for_a_browser_and_for_the_site(player_client, client):
    code = code_from(player_client)
    client.get("/link/")
    for _ in range(10):
        assert WRONG in link(client, "AAAAAA").text
    assert "a lot of tries" in link(client, code).text
    for _ in range(20):
        link(Client(), "AAAAAA")
    assert "Too many wrong codes" in link(Client(), code).text
    with time_machine.travel(timezone.now() + timedelta(minutes=3)):
        assert "Linked!" in link(client, code).text


def test_a_scanned_code_is_not_held_up_by_wrong_tries(player_client, client):
    code = code_from(player_client)
    for _ in range(LINK_CODES.times):
        LINK_CODES.spend()
    assert "Too many wrong codes" in link(client, code, proof="0" * 16).text
    form = client.get(player_client.get("/devices/").context["qr_url"]).text
    proof = re.search('name="proof" value="([^"]+)', form)[1]
    assert "Linked!" in link(client, code, proof=proof).text


def test_a_code_typed_where_it_is_shown_is_not_used_up(player_client):
    code = code_from(player_client)
    assert "has those games already" in link(player_client, code).text
    assert "Linked!" in link(Client(), code).text


def test_a_signed_out_device_is_out_whatever_it_kept(player_client, player, game):
    phone = linked_to(player_client)
    assert "Android" in player_client.get("/devices/").text
    with time_machine.travel(timezone.now() + timedelta(days=1)):
        assert COOKIE in phone.get("/").cookies
        assert COOKIE in player_client.get("/").cookies
        code = code_from(phone)
        assert player.key not in str(phone.cookies) + phone.get("/devices/").text
        sign_out(player_client, phone)
        assert not can_open(phone, game)
        assert send_move(phone, f"{game.get_absolute_url()}move/", action="end").status_code == 404
        assert WRONG in link(phone, code).text
        assert can_open(player_client, game)


@pytest.mark.parametrize("by_itself", [True, False])
def test_the_first_device_can_be_signed_out_but_never_the_last(player_client, game, by_itself):
    phone, kept = linked_to(player_client), copy_of(player_client)
    sign_out(player_client if by_itself else phone, player_client)
    assert not can_open(player_client, game)
    assert not can_open(kept, game)
    assert "the only device" in sign_out(phone, phone).text
    assert can_open(phone, game)
    assert can_open(linked_to(phone), game)


def test_nobody_signs_out_another_guests_device(player_client, game):
    phone = linked_to(player_client)
    sign_out(client_of(Player.objects.create()), phone)
    assert can_open(phone, game)


def test_games_on_the_second_device_are_added_only_when_asked(player_client, player):
    theirs = finished(Player.objects.create())
    phone, code = client_of(theirs.player), code_from(player_client)
    assert "This field is required" in link(phone, code).text
    link(phone, code, games="add")
    assert player.records.get().game_id == theirs.pk
    assert Player.objects.count() == 1


@pytest.mark.parametrize("by_itself", [True, False])
def test_games_kept_apart_come_back_at_sign_out(player_client, game, by_itself):
    theirs = finished(Player.objects.create())
    tablet = client_of(theirs.player)
    link(tablet, code_from(player_client), games="apart")
    assert (can_open(tablet, game), can_open(tablet, theirs)) == (True, False)
    assert not can_open(player_client, theirs)
    sign_out(tablet if by_itself else player_client, tablet)
    for _visit in range(2):
        assert (can_open(tablet, game), can_open(tablet, theirs)) == (False, True)


def test_a_linked_device_cannot_take_the_games_to_a_third_guest(player_client, game):
    phone, code = linked_to(player_client), code_from(Client())
    assert "linked to another already" in link(phone, code, games="add").text
    assert can_open(player_client, game)
    assert LinkCode.objects.filter(code=code).exists()


def test_a_guest_has_only_so_many_devices(player_client, monkeypatch):
    monkeypatch.setattr(linking, "MAX_DEVICES", 2)
    linked_to(player_client)
    assert "Sign one out first" in player_client.post("/devices/").text


def test_a_guest_who_plays_only_on_a_linked_device_is_not_idle(player_client):
    phone = linked_to(player_client)
    with time_machine.travel(timezone.now() + timedelta(days=300)):
        phone.get("/")
        assert (timezone.localdate() - Player.objects.get().last_seen).days <= 1


def test_pupils_teachers_and_class_tablets_neither_show_codes_nor_take_them(player_client, pupil):
    tablet, code = Client(), code_from(player_client)
    tablet.cookies[tablets.COOKIE] = pupil.school_class.tablets.create(number=1).key
    for client in (client_of(pupil.player), client_of(Teacher.objects.get().player), tablet):
        assert "Other devices" not in client.get("/").text
        assert client.post("/devices/").status_code == 400
        assert "Linked!" not in link(client, code).text
    assert LinkCode.objects.get().code == code


def test_a_guest_who_becomes_a_pupil_takes_no_device_or_code_along(player_client, game, pupil):
    phone, code = linked_to(player_client), code_from(player_client)
    merge(game.player, into=pupil.player)
    assert not can_open(phone, game)
    assert WRONG in link(phone, code).text


def test_a_pupils_turn_on_a_linked_device_leaves_it_linked_and_no_wiser(player_client, game, pupil):
    phone = linked_to(player_client)
    phone.post(reverse("classroom:card"), {"secret": pupil.secret, "ask": ""})
    assert phone.cookies[COOKIE].value == pupil.player.key
    assert game.player.key not in str(phone.cookies)
    phone.post(reverse("classroom:leave"))
    assert can_open(phone, game)
    sign_out(player_client, phone)
    assert not can_open(phone, game)
