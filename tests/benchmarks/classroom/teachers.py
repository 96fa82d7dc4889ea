"""A teacher for each class, and one more who signs in and builds boards."""

import asyncio
import re
from itertools import count
from time import monotonic

from tests.benchmarks.classroom.pupils import poll_of
from tests.site import ROOT

WORD_GAME = {"minutes": 3, "letters": "english", "check_dictionary": "on"}
# What each class plays, in turn. The largest boards are among them.
ROUNDS = (
    ("wordgame", WORD_GAME | {"size": 8}),
    ("scrabble", {"table_size": 3, "board": "ocean"}),
    ("sudoku", {"level": "medium"}),
    ("wordgame", WORD_GAME | {"size": 4, "rich": "on"}),
    ("scrabble", {"table_size": 3, "board": "jungle"}),
    ("sudoku", {"level": "easy"}),
)
WITH_SPELLING = (
    ("spell", {"level": "write"}),
    *ROUNDS[:3],
    ("spell", {"level": "tiles"}),
    *ROUNDS[3:],
)
SECONDS_ON_THE_PODIUM = 3
SECONDS_BETWEEN_BOARDS = 20
SPELLINGS = ROOT / "tests" / "samples" / "lists" / "age-10.txt"
BUILDER, PASSWORD = "builder", "chalk and cheese"


class Teacher:
    def __init__(self, browser, class_id, session, size):
        self.browser, self.tally = browser, browser.tally
        self.class_id, self.size = class_id, size
        self.page = self.list_id = None
        browser.cookies["sessionid"] = session

    async def open_lobby(self, activity, choices):
        path = f"/teach/classes/{self.class_id}/play/{activity}/"
        form = {f"game-{name}": value for name, value in choices.items()} | {"show_podium": "on"}
        if activity == "spell":
            form["word_list"] = self.list_id
        await self.browser.open(path, kind="teacher")
        self.page = await self.browser.open(path, form, "teacher")
        assert self.page.path.endswith("/projector/"), f"{activity} refused {choices}"

    async def press(self, button):
        path = self.page.path.replace("projector", button)
        self.page = await self.browser.open(path, {"projector": "1"}, "teacher")

    async def teach(self, round_seconds, first_round_seconds):
        """End a round when all have finished or its time is up, and play another."""
        ends = self.tally.begins + first_round_seconds
        while await self._watch(r"\b(\d+) of \1 finished", ends):
            await self.press("end")
            await asyncio.sleep(SECONDS_ON_THE_PODIUM)
            await self.press("again")
            if await self._watch(rf"\b{self.size} pupils? \w+ here", self.tally.ends):
                await self.press("start")
            ends = monotonic() + round_seconds

    async def _watch(self, awaited, until):
        """Poll the projector until it shows something, and tell whether the run goes on."""
        path, pace = poll_of(self.page)
        while monotonic() < until and not self.tally.is_over:
            await asyncio.sleep(min(pace, until - monotonic()))
            if re.search(awaited, (await self.browser.htmx(path)).text):
                break
        return not self.tally.is_over


async def build_boards(browser):
    """Again and again: sign in, turn twenty spellings into a board, and ask for another."""
    words = SPELLINGS.read_text(encoding="utf-8")
    for number in count(1):
        browser.cookies.clear()
        await browser.open("/teach/sign-in/", kind="teacher")
        account = {"username": BUILDER, "password": PASSWORD}
        page = await browser.open("/teach/sign-in/", account, "teacher")
        assert page.path == "/teach/", "The teacher could not sign in."
        page = await browser.open("/scrabble/boards/from-list/", {"words": words}, "teacher")
        move = {"action": "another", "move": f"builder.{number}"}
        await browser.htmx(page.find(r'data-url="([^"]+)"'), move, "teacher")
        await asyncio.sleep(min(SECONDS_BETWEEN_BOARDS, browser.tally.ends - monotonic()))
        if browser.tally.is_over:
            return
