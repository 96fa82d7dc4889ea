import asyncio
from contextlib import ExitStack
from http.client import HTTPConnection
from threading import Event
from types import SimpleNamespace
from uuid import uuid4

from django.http import HttpResponse
from django.urls import get_resolver

from puzzles.serving import gateway, priority
from puzzles.web.middleware import MAX_REQUEST_BYTES

MOVE = f"/sudoku/{uuid4()}/move/"


class Visit:
    """granian's side of one request. A chunk of None never comes."""

    def __init__(self, path, *chunks, headers=None):
        self.chunks, self.status = chunks, None
        self.scope = SimpleNamespace(
            method="POST",
            path=path,
            query_string="",
            scheme="http",
            server="127.0.0.1:8000",
            headers=headers or {},
        )

    async def __aiter__(self):
        for chunk in self.chunks:
            yield chunk or await asyncio.Future()

    def response_bytes(self, status, headers, body=b""):
        self.status = status

    response_empty = response_bytes


def serve(view, *visits):
    def application(environ, start_response):
        view(environ)
        return HttpResponse()

    async def all_at_once():
        site = gateway.Gateway(application)
        await asyncio.gather(*(site.__rsgi__(visit.scope, visit) for visit in visits))

    asyncio.run(all_at_once())
    return [visit.status for visit in visits]


def test_a_body_that_is_cut_short_or_stalls_never_reaches_the_site(db, monkeypatch):
    monkeypatch.setattr(gateway, "SECONDS_TO_SEND", 0.05)
    cut_short = Visit(MOVE, b"word=cat", headers={"content-length": "9"})
    seen = []
    assert serve(seen.append, cut_short, Visit(MOVE, b"word=", None)) == [408, 408]
    assert seen == []


def test_a_move_is_played_while_slow_pages_fill_their_threads(db):
    moved, waits = Event(), []

    def view(environ):
        if environ["PATH_INFO"] == MOVE:
            moved.set()
        else:
            waits.append(moved.wait(10))

    pages = [Visit("/slow/") for _ in range(10)]
    assert serve(view, *pages, Visit(MOVE)) == [200] * 11
    assert waits == [True] * 10


def test_a_page_is_answered_while_big_uploads_are_read(db):
    answered, waits = Event(), []

    def view(environ):
        if environ["PATH_INFO"] == "/":
            answered.set()
        else:
            waits.append(answered.wait(10))

    uploads = [Visit("/lists/new/", b"a" * (gateway.MAX_PAGE_BODY + 1)) for _ in range(5)]
    assert serve(view, *uploads, Visit("/")) == [200] * 6
    assert waits == [True] * 5


def test_a_header_with_an_underscore_cannot_pass_for_a_proxys(db):
    seen = []
    serve(seen.append, Visit("/", headers={"x_forwarded_proto": "https"}))
    assert "HTTP_X_FORWARDED_PROTO" not in seen[0]


def views(resolver=None):
    for each in (resolver or get_resolver()).url_patterns:
        yield from views(each) if hasattr(each, "url_patterns") else [each]


def test_every_move_and_poll_declares_its_priority():
    for route in views():
        for urgency in ("move", "poll"):
            if urgency in str(route.pattern).split("/") or route.callback.__name__ == urgency:
                assert getattr(route.callback, "priority", None) == urgency, route
    assert (priority.of_path(MOVE), priority.of_path("/nowhere/")) == ("move", "page")


def test_a_cookie_with_an_accent_does_not_hide_the_others(site):
    site.start()
    site.python("Settings.objects.create(player=Player.objects.create(key='k'), theme='dark')")
    request = "GET / HTTP/1.0\r\nHost: localhost\r\nCookie: town=Orléans; player=k\r\n\r\n"
    for encoding in ("utf-8", "latin-1"):
        with site.send(request.encode(encoding)) as connection:
            assert b'data-theme="dark"' in connection.makefile("rb").read()


def test_the_real_server_answers_beside_stalled_and_oversized_requests(site):
    site.start()
    with ExitStack() as held:
        for _ in range(30):
            held.enter_context(site.stall_upload())
            held.enter_context(site.send(b"GET / HTTP/1.1\r\nHo"))
        assert site.get("/").status == 200

        connection = HTTPConnection("127.0.0.1", site.port, timeout=30)
        held.callback(connection.close)
        for method, path, body, status in [
            ("POST", "/settings/", bytes(MAX_REQUEST_BYTES + 1), 413),
            ("POST", "/settings/", iter([bytes(MAX_REQUEST_BYTES), b"chunked"]), 413),
            ("HEAD", "/", None, 200),
            ("GET", "/zo%C3%AB/%FF/?q=%FF", None, 404),
        ]:
            connection.request(method, path, body)
            response = connection.getresponse()
            response.read()
            assert response.status == status
    assert "Traceback" not in site.printed()
