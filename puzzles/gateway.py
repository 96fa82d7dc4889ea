"""Between granian and Django: no request has a thread until all of it has arrived.

granian's own WSGI mode reads a body on one of its few threads, with no time limit, so a few
tablets that fell asleep in mid-upload would freeze the site. Here they wait on the event loop.
"""

import asyncio
import re
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.core.handlers.wsgi import WSGIHandler
from granian.rsgi import HTTPProtocol, ProtocolClosed, Scope  # type: ignore[attr-defined]

from puzzles.middleware import MAX_REQUEST_BYTES

Environ = dict[str, Any]
Answer = tuple[int, list[tuple[str, str]], bytes]

SECONDS_TO_SEND = 120
MAX_BODY_IN_MEMORY = 64 * 1024

IN_PLAY = re.compile(r"/\w+/[0-9a-f-]{36}/(move|poll)/")
# Threads that run together only fight over the interpreter and SQLite's one write lock. So
# requests take turns, and one that outlasts its turn (a password, a new board) carries on aside.

TURN_SECONDS = 0.025
THREADS_IN_A_LANE = 3


class Gateway:
    """An RSGI application that runs a WSGI one."""

    def __init__(self, application: WSGIHandler) -> None:
        self.application = application
        self.turn, self.next_page = asyncio.Lock(), asyncio.Lock()
        # Slow pages may fill their lane, and games go on.
        self.play_lane = ThreadPoolExecutor(THREADS_IN_A_LANE)
        self.page_lane = ThreadPoolExecutor(THREADS_IN_A_LANE)

    async def __rsgi__(self, scope: Scope, protocol: HTTPProtocol) -> None:
        with SpooledTemporaryFile(MAX_BODY_IN_MEMORY) as body:
            environ = _environ(scope, body)
            try:
                if scope.method == "POST":
                    await _receive(protocol, environ)
            except (TimeoutError, ProtocolClosed, EOFError):
                return protocol.response_empty(HTTPStatus.REQUEST_TIMEOUT, [])
            if IN_PLAY.fullmatch(scope.path):
                answer = await self._begin(self.play_lane, environ)
            else:
                async with self.next_page:  # So a move waits for one page, and not a class's.
                    answer = await self._begin(self.page_lane, environ)
            return protocol.response_bytes(*await answer)

    async def _begin(self, lane: Executor, environ: Environ) -> asyncio.Future[Answer]:
        async with self.turn:
            answer = asyncio.wrap_future(lane.submit(self._answer, environ))
            await asyncio.wait([answer], timeout=TURN_SECONDS)
        return answer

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
