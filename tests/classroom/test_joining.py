from dataclasses import replace
from datetime import timedelta
from functools import partial

import pytest
from django.test import Client
from django.utils import timezone

from classroom import codes, enrolment
from classroom.models import Pupil
from puzzles.web.codes import new_code
from puzzles.words.dictionary import STANDARD
from stats.identity.visitors import COOKIE
from stats.models import Player, WordFrequency
from stats.throttling import attempts
from tests.classroom.school import lobby, mentions, url
from tests.support import client_of, race


def join(client, code, name="Dev", **more):
    return client.post(url("join"), {"code": code, "name": name, **more})


def use_card(client, secret, **more):
    return client.post(url("card"), {"secret": secret, **more})


def signed_in(client):
    cookie = client.cookies.get(COOKIE)
    return Pupil.objects.filter(player__key=cookie.value if cookie else "").first()


def test_codes_have_no_look_alikes():
    assert not set("".join(new_code() for _ in range(500))) & set("0OQ1IL2Z5S8B")


def test_secrets_are_made_of_everyday_words_of_one_length():
    assert {len(word) for word in codes.SECRET_WORDS} == {codes.WORD_LENGTH}
    assert all(map(STANDARD.accepts, codes.SECRET_WORDS))


def test_a_code_is_read_in_any_case_and_spacing(otters, client):
    assert join(client, f" {otters.code[:3].lower()}-{otters.code[3:]} ").url == url("home")
    assert signed_in(client).name == "Dev"
    assert signed_in(client).player.word_policy == otters.word_policy


@pytest.mark.parametrize("typed", [str.upper, lambda secret: secret.replace(" ", "")])
def test_a_secret_is_read_in_any_case_and_spacing(pupils, client, typed):
    use_card(client, typed(pupils[0].secret))
    assert signed_in(client) == pupils[0]


def test_joining_leads_straight_to_an_open_lobby(otters, client):
    round_ = lobby(otters)
    assert join(client, otters.code).url == round_.pupils_url


@pytest.mark.parametrize("name", ["", "   ", "sh1t", "x" * 41, "a\0b", "Pickle"])
def test_a_bad_name_is_refused(otters, client, name):
    otters.word_policy.blocked = ["pickle"]
    otters.word_policy.save()
    assert join(client, otters.code, name).context["form"].errors["name"]
    assert not otters.pupils.exists()


@pytest.mark.parametrize("name", ["Ada", " ADA ", "Ádá", "A.d.a"])
def test_a_pupil_cannot_become_another_by_typing_their_name(otters, pupils, client, name):
    assert "use your card" in join(client, otters.code, name).text
    assert signed_in(client) is None


def test_a_pupil_who_joins_again_is_the_same_pupil(otters, client):
    join(client, otters.code)
    assert join(client, otters.code).status_code == 302
    assert otters.pupils.count() == 1


def test_the_next_child_at_a_device_takes_the_last_one_out_of_the_lobby(otters, pupils):
    ada, ben, _cleo = pupils
    round_ = lobby(otters, pupils=[ada])
    use_card(client_of(ada.player), ben.secret)
    assert [entry.pupil for entry in round_.entries.all()] == [ben]


def test_a_closed_class_takes_only_cards(otters, pupils, teacher_client, client):
    teacher_client.post(url("set-joining", otters))
    assert "isn’t taking new pupils" in join(client, otters.code).text
    use_card(client, pupils[0].secret)
    assert signed_in(client) == pupils[0]
    teacher_client.post(url("set-joining", otters), {"open": ""})
    assert join(Client(), otters.code).status_code == 302


def test_a_changed_code_stops_working_even_from_its_qr_code(otters, teacher_client, client):
    teacher_client.post(url("change-code", otters))
    assert "No class has" in join(client, otters.code, proof=codes.proof_of(otters.code)).text


def test_a_full_class_says_so(otters, pupils, client, monkeypatch):
    monkeypatch.setattr(enrolment, "MAX_CLASS_SIZE", 3)
    assert "up to 3 pupils" in join(client, otters.code).text


def test_a_guest_who_joins_keeps_their_history(otters, player, player_client):
    WordFrequency.objects.count_once(player.pk, ["otter"])
    join(player_client, otters.code)
    assert WordFrequency.objects.get().player == signed_in(player_client).player


def test_history_follows_a_card_to_another_device(pupils, player, player_client):
    WordFrequency.objects.count_once(pupils[0].player_id, ["otter"])
    WordFrequency.objects.count_once(player.pk, ["otter"])
    use_card(player_client, pupils[0].secret)
    assert pupils[0].player.words.get().times == 2
    assert "otter" in player_client.get("/stats/words/").text


def test_the_next_pupil_on_a_device_takes_nothing_of_the_last(otters, pupils):
    ada, ben, _cleo = pupils
    WordFrequency.objects.count_once(ada.player_id, ["otter"])
    use_card(client_of(ada.player), ben.secret)
    join(client_of(ada.player), otters.code)
    assert WordFrequency.objects.get().player == ada.player


def test_a_pupil_on_the_teachers_laptop_gets_none_of_their_pages(teacher, otters, teacher_client):
    join(teacher_client, otters.code)
    assert teacher_client.get(url("class", otters)).status_code == 302
    assert Player.objects.filter(teacher=teacher).exists()


def test_not_you_clears_a_pupils_device_but_never_a_guests(pupils, player, player_client):
    device = client_of(pupils[0].player)
    assert device.post(url("leave")).url == url("join")
    assert signed_in(device) is None
    player_client.post(url("leave"))
    assert player_client.cookies[COOKIE].value == player.key


def test_back_to_the_card_page_offers_to_carry_on(pupils, client):
    ada, ben, *_ = pupils
    assert "Carry on" not in client.get(url("card")).text
    use_card(client, ada.secret)
    page = client.get(url("card")).text
    assert f"You are {ada.name} in" in page
    assert f'href="{url("home")}">Carry on' in page
    assert "Carry on" not in use_card(client, "a wrong one").text
    assert "Carry on" not in client.get(ben.card_path).text


def test_scanning_a_card_asks_before_signing_in(pupils, client):
    assert "Are you Ada?" in client.get(pupils[0].card_path).text
    assert signed_in(client) is None


def test_an_address_without_its_proof_confirms_no_guess(otters, pupils, client):
    assert not mentions(client.get(url("card"), {"secret": pupils[0].secret}), "Ada")
    assert "Otters" not in client.get(url("join"), {"code": otters.code, "proof": "x"}).text


def test_a_guesser_is_stopped_and_their_classmates_are_not(otters, pupils, client, time_machine):
    for _ in range(attempts.EACH_BROWSER.times):
        assert "No card has" in use_card(client, "frog frog frog 22").text
    assert "a lot of tries" in use_card(client, pupils[0].secret).text
    assert "a lot of tries" in join(client, otters.code).text
    assert use_card(Client(), pupils[0].secret).status_code == 302
    time_machine.move_to(timezone.now() + timedelta(minutes=3))
    assert join(client, otters.code).status_code == 302


def test_a_guesser_without_cookies_is_stopped_and_qr_codes_still_work(otters, monkeypatch):
    monkeypatch.setattr(attempts, "CODES", replace(attempts.CODES, times=3))
    for _ in range(3):
        join(Client(), "AAAAAA")
    assert "Too many wrong tries" in join(Client(), otters.code).text
    assert join(Client(), otters.code, proof=codes.proof_of(otters.code)).status_code == 302


def test_thirty_pupils_join_at_once_and_each_mistypes_first(transactional_db, otters):
    def arrive(number):
        client = Client()
        join(client, "AAAAAA")
        return join(client, otters.code, f"Pupil {number}").status_code

    round_ = lobby(otters)
    assert set(race(*(partial(arrive, number) for number in range(30)))) == {302}
    assert round_.entries.count() == 30


def test_a_double_submit_makes_one_pupil(transactional_db, otters):
    race(lambda: join(Client(), otters.code), lambda: join(Client(), otters.code))
    assert otters.pupils.count() == 1


def test_the_classroom_costs_a_new_visitor_no_query(db, client, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert "Join a class" in client.get("/").text
        client.get(url("join"))


@pytest.mark.parametrize(
    ("listed", "typed", "is_known"),
    [
        ("Anna-Lena Weiß", "anna lena", True),
        ("Ellie-May Smith", "Ellie May S", True),
        ("Ellie May Smith", "Ellie-May", True),
        ("Jörg Müller", "Joerg", True),
        ("Jörg Müller", "Jörg Mueller", True),
        ("Jörg Müller", "Jorg", True),
        ("Joerg Mueller", "Jörg", True),
        ("Elif Y\u0131lmaz", "Elif Yilmaz", True),
        ("Łukasz Nowak", "Lukasz", True),
        ("Anna-Lena Weiß", "Anna Lena K", False),
        ("Anna-Lena Weiß", "Anna L", False),
        ("Sami Khan", "Sam I", False),
        ("Joel Oak", "Jol", False),
    ],
)
def test_a_name_typed_with_plainer_keys_is_still_the_rosters(
    client, otters, listed, typed, is_known
):
    enrolment.import_roster(otters, [listed])
    before = Pupil.objects.count()
    response = join(client, otters.code, typed)
    assert (b"Ask my teacher" in response.content) == is_known
    assert Pupil.objects.count() == before + (not is_known)
