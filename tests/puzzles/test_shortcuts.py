"""What saves a request work must not change its answer."""

import gzip
from uuid import uuid4

import pytest
from asgiref.local import Local
from asgiref.sync import iscoroutinefunction
from django.contrib.auth import authenticate
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.contrib.messages import INFO
from django.contrib.messages.storage.cookie import CookieStorage
from django.core.exceptions import DisallowedHost
from django.db import connection
from django.http import HttpResponse
from django.urls import Resolver404, get_resolver, resolve
from django.utils import translation
from django.utils.translation.trans_real import DjangoTranslation

from classroom.models import Teacher
from puzzles import internals
from puzzles import settings as real_settings
from puzzles.internals import route_of
from puzzles.pipeline.prepared import Prepared
from puzzles.web.middleware import MAX_PLAIN_BYTES, CompressBigAnswers
from stats.models import Player


def test_a_remembered_route_is_the_one_that_django_finds():
    path = f"/sudoku/{uuid4()}/move/"
    found, remembered = resolve(path), route_of(path)
    assert (remembered.func, remembered.kwargs) == (found.func, found.kwargs)
    assert route_of(path) is remembered
    with pytest.raises(Resolver404):
        route_of("/nowhere/")


def test_django_still_keeps_a_requests_state_where_a_server_replaces_it():
    for holder, name in internals.REQUEST_STATE:
        assert isinstance(getattr(holder, name), Local), name


def test_a_remembered_sentence_is_in_the_language_of_each_request(monkeypatch):
    def in_each_language():
        for language in ("en", "es", "fr", "de"):
            with translation.override(language):
                yield translation.gettext("Main menu")

    djangos_own = list(in_each_language())
    monkeypatch.setattr(DjangoTranslation, "gettext", DjangoTranslation.gettext)  # To put it back.
    internals.remember_translations()
    assert list(in_each_language()) == list(in_each_language()) == djangos_own
    assert len(set(djangos_own)) == 4


def test_a_repeated_query_takes_new_values_and_keeps_its_per_cent_sign(db):
    with connection.cursor() as cursor:
        for word in ("cat", "dog"):
            cursor.execute("SELECT %s || '%%s'", [word])
            assert cursor.fetchone() == (f"{word}%s",)


def test_a_prepared_row_is_like_any_other(db):
    Player.objects.create(name="Ada")
    [prepared], ordinary = Prepared(Player.objects.all).fetch(), Player.objects.get()
    assert vars(prepared._state) == vars(ordinary._state) | {"fields_cache": {}}
    assert vars(prepared) | {"_state": None} == vars(ordinary) | {"_state": None}


def test_only_an_answer_of_many_packets_is_compressed(rf):
    def answer(body):
        compress = CompressBigAnswers(lambda _request: HttpResponse(body))
        return compress(rf.get("/", headers={"Accept-Encoding": "gzip"})).content

    small = b"a" * MAX_PLAIN_BYTES
    assert answer(small) == small
    assert gzip.decompress(answer(small + b"a")) == small + b"a"


def test_no_view_is_async_since_a_server_keeps_state_by_thread():
    def views(patterns):
        for each in patterns:
            yield from (
                views(each.url_patterns) if hasattr(each, "url_patterns") else [each.callback]
            )

    assert [view for view in views(get_resolver().url_patterns) if iscoroutinefunction(view)] == []


def test_messages_are_signed_as_djangos_own_are(rf):
    ours, response = internals.Messages(rf.get("/")), HttpResponse()
    ours.add(INFO, "Saved.")
    ours.update(response)
    request = rf.get("/")
    request.COOKIES["messages"] = response.cookies["messages"].value
    assert [str(message) for message in CookieStorage(request)] == ["Saved."]


def test_a_password_of_the_first_release_signs_in_and_is_stored_afresh(db, settings):
    settings.PASSWORD_HASHERS = real_settings.PASSWORD_HASHERS
    teacher = Teacher.objects.create_user("Ms Rowan", "any")
    teacher.password = PBKDF2PasswordHasher().encode("chalk and cheese", "salt", iterations=1000)
    teacher.save()
    assert authenticate(username="Ms Rowan", password="chalk and cheese") == teacher
    teacher.refresh_from_db()
    assert teacher.password.startswith("argon2$argon2id$v=19$m=7168,t=5,p=1$")
    assert teacher.check_password("chalk and cheese")


def test_a_remembered_host_lets_in_no_other(rf, settings):
    settings.ALLOWED_HOSTS = ["puzzles.test"]

    def host_of(header):
        return internals.Request(rf.get("/", headers={"Host": header}).environ).get_host()

    for _ in range(2):
        assert host_of("puzzles.test:8000") == "puzzles.test:8000"
        with pytest.raises(DisallowedHost):
            host_of("elsewhere.test")
