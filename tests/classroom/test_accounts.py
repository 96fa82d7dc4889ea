import re
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from classroom import enrolment
from classroom.models import Invitation, Teacher
from puzzles.signals import serving
from stats.identity.visitors import COOKIE
from stats.models import Player, Settings
from stats.throttling import attempts
from tests.classroom.school import HTMX, PASSWORD, client_of_teacher, lobby, url
from tests.support import client_of, race


def printed_by_serve():
    return "\n".join(note for _receiver, note in serving.send(None, url="") if note)


def set_up_link():
    return printed_by_serve().split()[-1]


def sign_up(link, username="Mr Birch", password=PASSWORD):
    return Client().post(link, {"username": username, "password1": password, "password2": password})


def sign_in(client, username="Ms Rowan", password=PASSWORD):
    return client.post(url("sign-in"), {"username": username, "password": password})


def test_the_set_up_link_makes_the_first_teacher_once(db):
    link = set_up_link()
    assert set_up_link() == link
    assert sign_up(link).url == url("teach")
    assert Teacher.objects.get().is_host
    assert sign_up(link, "A pupil").status_code == 404
    assert "token" not in printed_by_serve()


@pytest.mark.parametrize("query", ["", "?token=", "?token=guess", "?token=%00"])
def test_nobody_signs_up_without_the_link(db, query):
    set_up_link()
    assert sign_up(url("sign-up") + query).status_code == 404
    assert not Teacher.objects.exists()


def test_two_people_racing_for_a_link_make_one_teacher(transactional_db):
    link = set_up_link()
    race(lambda: sign_up(link, "One"), lambda: sign_up(link, "Two"))
    assert Teacher.objects.count() == Player.objects.count() == 1


@pytest.mark.parametrize("password", ["short", "password123", "x" * 201])
def test_a_poor_password_does_not_use_up_the_link(db, password):
    assert sign_up(set_up_link(), password=password).context["form"].errors
    assert Invitation.objects.exists()


def test_an_invited_teacher_cannot_invite(teacher_client):
    teacher_client.post(url("invite"))
    link = Invitation.objects.get().get_absolute_url()
    assert link in teacher_client.get(url("account")).text
    assert "Another teacher has that username" in sign_up(link, "ms rowan").text
    sign_up(link)
    colleague = client_of_teacher(Teacher.objects.get(username="Mr Birch"))
    assert colleague.post(url("invite")).status_code == 403


def test_an_invitation_runs_out(db, time_machine):
    link = Invitation.objects.create().get_absolute_url()
    time_machine.move_to(timezone.now() + timedelta(days=8))
    assert sign_up(link).status_code == 404


def test_a_removed_teachers_classes_pass_to_the_host(teacher, teacher_client):
    leaver = Teacher.objects.create_user("Mr Birch", PASSWORD)
    owls = enrolment.create_class(leaver, "Owls")
    owls.word_lists.create(name="Week 1", words=["owl"])
    leaver.player.own_lists.create(name="From the builder", words=["nest"])
    teacher_client.post(url("remove-teacher", leaver))
    assert list(teacher.classes.all()) == [owls]
    assert [each.words for each in teacher.player.word_lists.all()] == [["nest"], ["owl"]]
    assert list(Player.objects.all()) == [teacher.player]
    assert teacher_client.post(url("remove-teacher", teacher)).status_code == 404


def test_a_removed_teachers_lists_pass_on_though_she_has_no_class(teacher, teacher_client):
    leaver = Teacher.objects.create_user("Mr Birch", PASSWORD)
    leaver.player.word_lists.create(name="Week 1", words=["owl"])
    assert "classes and word lists will become yours" in teacher_client.get(url("account")).text
    teacher_client.post(url("remove-teacher", leaver))
    assert teacher.player.word_lists.get().words == ["owl"]


def test_what_a_teacher_made_as_a_guest_follows_their_account(teacher, player, player_client):
    Settings.objects.create(player=player, minutes=5)
    assert sign_in(player_client, "ms rowan").url == url("teach")
    assert player_client.cookies[COOKIE].value == teacher.player.key
    assert Settings.objects.get().player == teacher.player


def test_a_teacher_on_a_pupils_device_takes_nothing_of_theirs(teacher, pupils):
    device = client_of(pupils[0].player)
    sign_in(device)
    assert device.cookies[COOKIE].value == teacher.player.key
    assert Player.objects.filter(pupil=pupils[0]).exists()


def test_signing_out_clears_the_device(teacher_client):
    teacher_client.post(url("leave"))
    assert teacher_client.cookies[COOKIE].value == ""
    assert teacher_client.get(url("teach")).status_code == 302


def test_wrong_passwords_are_throttled(teacher, client):
    for _ in range(attempts.EACH_BROWSER.times):
        assert "don’t match" in sign_in(client, password="wrong").text
    assert "a lot of tries" in sign_in(client).text
    assert sign_in(Client()).status_code == 302


def test_changing_the_password_signs_other_devices_out(teacher, teacher_client):
    other, new = client_of_teacher(teacher), "acorns in winter"
    form = {"old_password": PASSWORD, "new_password1": new, "new_password2": new}
    teacher_client.post(url("account"), form)
    assert "Ms Rowan" in teacher_client.get(url("teach")).text
    assert other.get(url("teach")).status_code == 302
    assert "Ms Rowan" not in other.get("/").text


def test_a_projector_whose_sign_in_ran_out_goes_to_the_sign_in_page(otters, client):
    projector = url("projector", lobby(otters))
    assert client.get(projector, headers=HTMX)["HX-Redirect"].startswith(url("sign-in"))


def test_signing_in_again_leads_back_to_the_page_and_not_to_its_poll(otters, client):
    page = url("register", otters)
    headers = HTMX | {"Referer": f"http://testserver{page}"}
    onward = client.get(url("knocks", otters), headers=headers)["HX-Redirect"]
    assert client.get(onward).context["next"] == page


def test_signing_in_leads_back_to_the_whole_address(otters, spellings, client):
    page = f"{url('list', spellings)}?class={otters.pk}"
    assert client.get(page, follow=True).context["next"] == page


def test_resetpassword_prints_a_password_that_works(teacher, teacher_client, client):
    call_command("resetpassword", "ms rowan", stdout=(printed := StringIO()))
    password = re.search(r" is (\S+)", printed.getvalue())[1]
    assert sign_in(client, password=password).status_code == 302
    assert teacher_client.get(url("teach")).status_code == 302


def test_resetpassword_names_the_teachers(teacher):
    with pytest.raises(CommandError, match='"Ms Rowan"'):
        call_command("resetpassword")


def test_going_back_to_the_used_set_up_link_leads_a_teacher_to_their_classes(db):
    link = set_up_link()
    assert sign_up(link).client.get(link).url == url("teach")
    assert Client().get(link).status_code == 404
