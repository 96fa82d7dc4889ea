"""A pupil, who does what each page would do. Addresses and polling paces come from the pages."""

import asyncio
import html
import re
from itertools import count
from math import inf
from time import monotonic

from tests.benchmarks.classroom.games import GAMES

MEAN_GAP_SECONDS = 2
# Actions that fell due between rounds or out of turn are made up later, but no faster than this.
SHORTEST_GAP_SECONDS = 0.4
SECONDS_ON_A_RESULT = (2, 5)

POLL = re.compile(r'hx-get="([^"]+)"[^>]* hx-trigger="every (\d+)(m?s)"')
POLL_MS = r'data-poll-ms="(\d+)"'


async def sleep_until(moment):
    await asyncio.sleep(moment - monotonic())


def poll_of(answer):
    """The address that a page polls, and the seconds between polls."""
    path, number, unit = POLL.search(answer.text).groups()
    return html.unescape(path), int(number) / (1000 if unit == "ms" else 1)


class Pupil:
    def __init__(self, browser, secret, rng):
        self.browser, self.tally, self.secret, self.rng = browser, browser.tally, secret, rng
        self.page = None
        self.has_board = asyncio.Event()
        self.scheduled = None

    async def sign_in(self):
        await self.browser.open("/join/card/")
        self.page = await self.browser.open("/join/card/", {"secret": self.secret})

    async def attend(self):
        """Go from page to page until the run is over."""
        while self.page:
            if 'id="moves"' in self.page.text:
                # Solved before the clock starts, or the solving would be timed as the server's lag.
                page = GamePage(self.browser, self.page, self.rng)
                self.has_board.set()
                await self.tally.has_begun.wait()
                path = await self.play(page)
            elif self.page.path.startswith("/class/"):
                path = await self.wait(inf)
            else:
                path = await self.wait(self.rng.uniform(*SECONDS_ON_A_RESULT))
                path = path or self.page.find(r'href="(/class/rounds/\d+/)"')
            self.page = None if self.tally.is_over else await self.browser.open(path)

    async def wait(self, seconds):
        """Poll a lobby or a result, join a round when called, and give the address to go to."""
        shown, leaves = self.page, monotonic() + seconds
        while not self.tally.is_over:
            if call := shown.find(r'action="(/class/rounds/\d+/enter/)"'):
                return (await self.browser.htmx(call, {}, "page")).headers["hx-redirect"]
            path, pace = poll_of(shown)
            await sleep_until(min(monotonic() + pace, leaves))
            if monotonic() >= leaves:
                break
            answer = await self.browser.htmx(path)
            if "hx-redirect" in answer.headers:
                return answer.headers["hx-redirect"]
            shown = answer if answer.status == 200 else shown
        return None

    async def play(self, page):
        """Move and poll as static/js/moves.js does, and give the address of the result."""
        earliest = monotonic() + SHORTEST_GAP_SECONDS
        self.scheduled = self.scheduled or earliest + self.rng.uniform(0, MEAN_GAP_SECONDS)
        while not page.redirect:
            due = max(self.scheduled, earliest) if page.game.may_move else inf
            next_poll = monotonic() + page.poll_seconds
            await sleep_until(min(due, next_poll))
            if min(due, next_poll) >= self.tally.ends:
                break
            if due <= next_poll:
                await page.move(due)
                spread = MEAN_GAP_SECONDS - SHORTEST_GAP_SECONDS
                self.scheduled += MEAN_GAP_SECONDS + self.rng.uniform(-spread, spread)
                earliest = due + SHORTEST_GAP_SECONDS
            else:
                await page.poll(next_poll)
                if due == inf:
                    earliest = monotonic() + SHORTEST_GAP_SECONDS
        return page.redirect


class GamePage:
    def __init__(self, browser, page, rng):
        self.browser = browser
        *_, kind, self.game_id, _ = page.path.split("/")
        self.game = GAMES[kind](rng)
        self.move_url = page.find(r'data-url="([^"]+)"')
        self.poll_url = page.find(r'data-poll-url="([^"]+)"')
        self.version = page.find(r'data-version="(\d+)"')
        self.sender, self.numbers = f"{rng.getrandbits(64):x}", count(1)
        self.redirect = None
        self._see(page)

    async def move(self, due):
        form, trace = self.game.choose()
        form |= {"move": f"{self.sender}.{next(self.numbers)}", "version": self.version}
        answer = await self.browser.htmx(self.move_url, form, "action", due)
        self._see(answer)
        if answer.status == 200 and "move-refused" not in answer.headers:
            self.browser.tally.acknowledged[self.game_id][trace] += 1
        elif answer.status == 200 and not self.redirect:  # Only the round's end may refuse it.
            self.browser.tally.errors.append(f"{form} refused: {answer.headers.get('hx-trigger')}")

    async def poll(self, due):
        self._see(await self.browser.htmx(f"{self.poll_url}?version={self.version}", due=due))

    def _see(self, answer):
        self.version = answer.headers.get("row-version", self.version)
        self.redirect = answer.headers.get("hx-redirect")
        if answer.status == 200 and not self.redirect:
            self.game.see(answer)
            if poll_ms := answer.headers.get("poll-ms") or answer.find(POLL_MS):
                self.poll_seconds = int(poll_ms) / 1000
