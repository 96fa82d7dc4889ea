"""As much of a browser as the site needs, and lean, because it shares the server's cores."""

import asyncio
import re
import zlib
from dataclasses import dataclass
from time import monotonic
from urllib.parse import urlencode, urljoin

# As in templates/base.html and static/js/moves.js.
TIMEOUT_SECONDS = 8
RETRY_SECONDS = (0.25, 0.5, 1, 2)
MOST_TRIES = 60

USUAL_HEADERS = (
    "User-Agent: Mozilla/5.0 (X11; CrOS x86_64) AppleWebKit/537.36 Chrome/140.0 Safari/537.36",
    "Accept: */*",
    "Accept-Encoding: gzip, deflate",
    "Accept-Language: en-GB,en;q=0.9",
)
ASSET = re.compile(r'(?:href="|src="|from "|import "|url\(")((?:/static/|\.\.?/)[^"#]+)')
GZIP = 31


@dataclass(frozen=True)
class Answer:
    path: str
    status: int
    headers: dict[str, str]
    text: str

    def find(self, pattern):
        """The pattern's first group in the text, or None."""
        match = re.search(pattern, self.text)
        return match and match[1]


class Browser:
    """One person's cookies, cache and keep-alive connection. `tally` hears of every request."""

    def __init__(self, port, tally):
        self.port, self.tally = port, tally
        self.cookies, self.cached = {}, set()
        self.reader = self.writer = None

    async def open(self, path, form=None, kind="page"):
        """Go to a page or submit a form, follow redirects, and load what is not cached yet."""
        page = await self.request(path, form, kind)
        while page.status == 302:
            page = await self.request(page.headers["location"], kind=kind)
        await self._load_assets(page)
        return page

    async def htmx(self, path, form=None, kind="poll", due=None):
        return await self.request(path, form, kind, due, ["HX-Request: true"])

    async def request(self, path, form=None, kind="page", due=None, headers=()):
        """Send until answered, as the game pages do. It is timed from when it was due."""
        due = due or monotonic()
        message = self._message(path, form, headers)
        for tries in range(MOST_TRIES):
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    answer = await self._exchange(path, message)
            except (OSError, EOFError) as fault:
                self.close()
                self.tally.unanswered(f"{type(fault).__name__} from {path}")
            else:
                if answer.status >= 400:
                    self.tally.errors.append(f"{answer.status} from {path}")
                if answer.status <= 501:
                    self.tally.time(kind, due)
                    return answer
            await asyncio.sleep(RETRY_SECONDS[min(tries, len(RETRY_SECONDS) - 1)])
        raise ConnectionError(f"The server never answered {path}")

    def close(self):
        if self.writer:
            self.writer.close()
        self.reader = self.writer = None

    async def _load_assets(self, parent):
        for link in ASSET.findall(parent.text):
            if (path := urljoin(parent.path, link)) not in self.cached:
                self.cached.add(path)
                asset = await self.request(path, kind="asset")
                if path.endswith((".js", ".css")):
                    await self._load_assets(asset)

    def _message(self, path, form, headers):
        body = urlencode(form or {})
        lines = [
            f"{'GET' if form is None else 'POST'} {path} HTTP/1.1",
            f"Host: 127.0.0.1:{self.port}",
            "Cookie: " + "; ".join(map("=".join, self.cookies.items())),
            *USUAL_HEADERS,
            *headers,
        ]
        if form is not None:
            lines += [
                f"Origin: http://127.0.0.1:{self.port}",
                f"X-CSRFToken: {self.cookies.get('csrftoken')}",
                "Content-Type: application/x-www-form-urlencoded",
                f"Content-Length: {len(body)}",
            ]
        return "\r\n".join([*lines, "", body]).encode()

    async def _exchange(self, path, message):
        if self.reader is None or self.reader.at_eof():
            self.close()
            self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.writer.write(message)
        status, *lines = (await self.reader.readuntil(b"\r\n\r\n")).decode().splitlines()[:-1]
        headers = {}
        for line in lines:
            name, value = map(str.strip, line.split(":", 1))
            headers[name.lower()] = value
            if name.lower() == "set-cookie":
                cookie, _, content = value.partition(";")[0].partition("=")
                self.cookies[cookie] = content
        body = await self.reader.readexactly(int(headers.get("content-length", 0)))
        if headers.get("content-encoding") == "gzip":
            body = zlib.decompress(body, GZIP)
        return Answer(path, int(status.split()[1]), headers, body.decode(errors="replace"))
