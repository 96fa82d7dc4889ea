"""Between granian and Django: no request has a thread until all of it has arrived.

granian's own WSGI mode reads a body on one of its few threads, with no time limit, so a few
tablets that fell asleep in mid-upload would freeze the site. Here they wait on the event loop.
"""

import asyncio
from contextlib import closing
from functools import partial
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.core.handlers.wsgi import WSGIHandler
from granian.rsgi import HTTPProtocol, ProtocolClosed, Scope  # type: ignore[attr-defined]

from puzzles.serving import pacing, priority
from puzzles.serving.scheduler import Lane, Turns
from puzzles.web.middleware import MAX_REQUEST_BYTES

Environ = dict[str, Any]
Answer = tuple[int, list[tuple[str, str]], bytes]

SECONDS_TO_SEND = 120
MAX_BODY_IN_MEMORY = 64 * 1024


class Gateway:
    """An RSGI application that runs a WSGI one."""

    def __init__(self, application: WSGIHandler) -> None:
        self.application = application
        self.moves, self.polls, self.pages = Lane(patience=0), Lane(patience=0.5), Lane(patience=1)
        self.turns = Turns(self.moves, self.polls, self.pages)

    async def __rsgi__(self, scope: Scope, protocol: HTTPProtocol) -> None:
        with SpooledTemporaryFile(MAX_BODY_IN_MEMORY) as body:
            environ = _environ(scope, body)
            try:
                if scope.method == "POST":
                    await _receive(protocol, environ)
            except (TimeoutError, ProtocolClosed, EOFError):
                return protocol.response_empty(HTTPStatus.REQUEST_TIMEOUT, [])
            return protocol.response_bytes(*await self._queue(environ))

    async def _queue(self, environ: Environ) -> Answer:
        work = partial(self._answer, environ)
        if (urgency := priority.of_path(environ["PATH_INFO"])) == "page":
            return await self.turns.run(self.pages, work)
        with pacing.player_waiting():
            return await self.turns.run(self.moves if urgency == "move" else self.polls, work)

    def _answer(self, environ: Environ) -> Answer:
        headers: list[tuple[str, str]] = []

        def start_response(
            _status: str, given: list[tuple[str, str]], _error: object = None
        ) -> Any:
            headers.extend(given)

        with closing(self.application(environ, start_response)) as response:
            return response.status_code, headers, b"".join(response)


def _environ(scope: Scope, body: IO[bytes]) -> Environ:
    headers: dict[str, str] = {}
    for name, value in scope.headers.items():
        if "_" not in name:  # It could pass for a header that a proxy vouches for.
            key = f"HTTP_{name.upper().replace('-', '_')}"
            headers[key] = f"{headers[key]},{value}" if key in headers else value
    host, _colon, port = scope.server.rpartition(":")
    return headers | {
        "REQUEST_METHOD": scope.method,
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string,
        "CONTENT_TYPE": headers.get("HTTP_CONTENT_TYPE", ""),
        "SERVER_NAME": host,
        "SERVER_PORT": port,
        "wsgi.url_scheme": scope.scheme,
        "wsgi.input": body,
    }


async def _receive(protocol: HTTPProtocol, environ: Environ) -> None:
    """Read the whole body. What is over the limit is only counted, for the site to refuse."""
    body, length = environ["wsgi.input"], 0
    async with asyncio.timeout(SECONDS_TO_SEND):
        async for chunk in protocol:
            length += len(chunk)
            if length <= MAX_REQUEST_BYTES:
                body.write(chunk)
    if length < int(environ.get("HTTP_CONTENT_LENGTH", 0)):
        raise EOFError  # Half a move must not be played.
    body.seek(0)
    environ["CONTENT_LENGTH"] = str(length)
