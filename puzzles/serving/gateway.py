"""Between granian and Django: no request has a thread until all of it has arrived.

granian's own WSGI mode reads a body on one of its few threads, with no time limit, so a few
tablets that fell asleep in mid-upload would freeze the site. Here they wait on the event loop.
It speaks ASGI, because granian's RSGI drops all cookies when one of them has an accent.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing, nullcontext
from functools import lru_cache, partial
from http import HTTPStatus
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.core.handlers.wsgi import WSGIHandler

from puzzles.retired import serve_over_rsgi
from puzzles.serving import pacing, priority
from puzzles.serving.scheduler import Lane, Turns
from puzzles.web.middleware import MAX_REQUEST_BYTES

Environ = dict[str, Any]
Answer = tuple[int, list[tuple[str, str]], bytes]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

SECONDS_TO_SEND = 120
MAX_BODY_IN_MEMORY = 64 * 1024
# How long a poll or a page lets moves go first: what their target allows over a move's.
PATIENCE_SECONDS = 0.15
# A bigger body may take seconds to read, so those go one at a time, on a thread of their own.
MAX_PAGE_BODY = 16 * 1024


class Gateway:
    """An ASGI application that runs a WSGI one."""

    def __init__(self, application: WSGIHandler) -> None:
        self.application = application
        self.moves, self.polls, self.pages = Lane(0), Lane(PATIENCE_SECONDS), Lane(PATIENCE_SECONDS)
        self.uploads = Lane(PATIENCE_SECONDS, threads=1)
        self.turns = Turns(self.moves, self.polls, self.pages, self.uploads)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ = _environ(scope)
        with environ["wsgi.input"]:
            try:
                if scope["method"] == "POST":
                    await _receive_body(receive, environ)
                status, headers, content = await self._queue(environ, receive)
            except (TimeoutError, EOFError):
                status, headers, content = HTTPStatus.REQUEST_TIMEOUT, [], b""
        encoded = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
        await send({"type": "http.response.start", "status": status, "headers": encoded})
        await send({"type": "http.response.body", "body": content})

    async def __rsgi__(self, scope: Any, protocol: Any) -> None:
        """For programs that serve it as release 1.0 did."""
        await serve_over_rsgi(self, scope, protocol)

    async def _queue(self, environ: Environ, receive: Receive) -> Answer:
        urgency = priority.of_path(environ["PATH_INFO"])
        lane = {"move": self.moves, "poll": self.polls, "page": self.pages}[urgency]
        if urgency == "page" and int(environ.get("CONTENT_LENGTH") or 0) > MAX_PAGE_BODY:
            lane = self.uploads
        with nullcontext() if urgency == "page" else pacing.player_waiting():
            return await self.turns.run(
                lane,
                partial(self._answer, environ),
                # A class shares one address, so only its cookies tell one browser from another.
                visitor=environ.get("HTTP_COOKIE", ""),
                # A move is played even if its page has closed.
                unwanted=None if urgency == "move" else partial(_disconnection, receive),
            )

    def _answer(self, environ: Environ) -> Answer:
        headers: list[tuple[str, str]] = []

        def start_response(
            _status: str, given: list[tuple[str, str]], _error: object = None
        ) -> Any:
            headers.extend(given)

        with closing(self.application(environ, start_response)) as response:
            return response.status_code, headers, b"".join(response)


def _environ(scope: Message) -> Environ:
    headers: dict[str, str] = {}
    for name, value in scope["headers"]:
        if key := _key_of(name):
            text = value.decode("latin-1")
            headers[key] = f"{headers[key]},{text}" if key in headers else text
    host, port = scope["server"]
    return headers | {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_TYPE": headers.get("HTTP_CONTENT_TYPE", ""),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": _room_for_body(headers),
    }


def _room_for_body(headers: dict[str, str]) -> IO[bytes]:
    """The server passes on no more than the stated length."""
    if _stated_length(headers) <= MAX_BODY_IN_MEMORY and "HTTP_TRANSFER_ENCODING" not in headers:
        return BytesIO()
    return SpooledTemporaryFile(MAX_BODY_IN_MEMORY)


def _stated_length(headers: Environ) -> int:
    """A header may come twice. The server has checked that both say the same."""
    return int(headers.get("HTTP_CONTENT_LENGTH", "0").partition(",")[0])


@lru_cache(maxsize=64)
def _key_of(header: bytes) -> str:
    """Nothing for one with an underscore, which could pass for one that a proxy vouches for."""
    return "" if b"_" in header else f"HTTP_{header.decode('latin-1').upper().replace('-', '_')}"


async def _receive_body(receive: Receive, environ: Environ) -> None:
    """Read the whole body. What is over the limit is only counted, for the site to refuse."""
    body, length, is_whole = environ["wsgi.input"], 0, False
    async with asyncio.timeout(SECONDS_TO_SEND):
        while not is_whole:
            message = await receive()
            if message["type"] != "http.request":
                raise EOFError
            length += len(message["body"])
            if length <= MAX_REQUEST_BYTES:
                body.write(message["body"])
            is_whole = not message.get("more_body")
    if length < _stated_length(environ):
        raise EOFError  # Half a move must not be played.
    body.seek(0)
    environ["CONTENT_LENGTH"] = str(length)


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
