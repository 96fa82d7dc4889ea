"""What saves a request work must not change its answer."""

import gzip
from uuid import uuid4

import pytest
from asgiref.local import Local
from django.db import connection
from django.http import HttpResponse
from django.urls import Resolver404, resolve

from puzzles.pipeline import internals
from puzzles.pipeline.prepared import Prepared
from puzzles.serving.handler import route_of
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


def test_a_repeated_query_takes_new_values_and_keeps_its_per_cent_sign(db):
    with connection.cursor() as cursor:
        for word in ("cat", "dog"):
            cursor.execute("SELECT %s || '%%s'", [word])
            assert cursor.fetchone() == (f"{word}%s",)


def test_a_prepared_row_is_like_any_other(db):
    Player.objects.create(name="Ada")
    [prepared], ordinary = Prepared(Player.objects.all).fetch(), Player.objects.get()
    assert vars(prepared._state) == vars(ordinary._state)
    assert vars(prepared) | {"_state": None} == vars(ordinary) | {"_state": None}


def test_only_an_answer_bigger_than_a_packet_is_compressed(rf):
    def answer(body):
        compress = CompressBigAnswers(lambda _request: HttpResponse(body))
        return compress(rf.get("/", headers={"Accept-Encoding": "gzip"})).content

    small = b"a" * MAX_PLAIN_BYTES
    assert answer(small) == small
    assert gzip.decompress(answer(small + b"a")) == small + b"a"
