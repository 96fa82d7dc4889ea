"""Names of earlier releases that the site no longer uses. puzzles/moved.py leads to them."""

import asyncio
import re
from typing import Any

IN_PLAY = re.compile(r"/\w+/[0-9a-f-]{36}/(move|poll)/")
DEMO_PROGRAM = "import django; django.setup(); from classroom import demo; demo.serve({port:d})"


async def serve_over_rsgi(application: Any, scope: Any, protocol: Any) -> None:
    """Run an ASGI application for a server that calls it through granian's RSGI."""
    chunks, start, is_read = aiter(protocol), {}, False

    async def receive() -> dict[str, Any]:
        nonlocal is_read
        if is_read:
            await asyncio.Future()
        chunk = await anext(chunks, None)
        is_read = chunk is None
        return {"type": "http.request", "body": chunk or b"", "more_body": not is_read}

    async def send(message: dict[str, Any]) -> None:
        if "status" in message:
            return start.update(message)
        headers = [tuple(part.decode("latin-1") for part in pair) for pair in start["headers"]]
        protocol.response_bytes(start["status"], headers, message["body"])
        return None

    described = {name: getattr(scope, name) for name in ("method", "path", "scheme")} | {
        "headers": [(name.encode(), value.encode()) for name, value in scope.headers.items()],
        "query_string": scope.query_string.encode(),
        "server": scope.server.rsplit(":", 1),
    }
    await application(described, receive, send)
