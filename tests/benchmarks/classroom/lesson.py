"""One run, from an empty site to the comparison of what was acknowledged with what was stored."""

import asyncio
import json
from dataclasses import dataclass
from itertools import cycle
from math import ceil
from random import Random

from puzzles.serving.server import WORKERS, allow_many_connections
from tests.benchmarks.classroom.browser import Browser
from tests.benchmarks.classroom.pupils import Pupil
from tests.benchmarks.classroom.tally import Tally, percentile_ms
from tests.benchmarks.classroom.teachers import ROUNDS, WITH_SPELLING, Teacher, build_boards

CLASS_SIZE = 30
KINDS_OF_GAME = 3
SMALLEST_CLASS = 2


@dataclass(frozen=True)
class Plan:
    pupils: int
    seconds: float
    workers: int = WORKERS
    # With kills, `seconds` is the least time that the server is up in all.
    kills: int = 0
    round_seconds: float = 90
    spelling: bool = False

    @property
    def class_sizes(self):
        """Classes of thirty, or smaller ones where that is the only way to play every game."""
        fewest = min(KINDS_OF_GAME, self.pupils // SMALLEST_CLASS)
        classes = max(ceil(self.pupils / CLASS_SIZE), fewest)
        return [len(range(first, self.pupils, classes)) for first in range(classes)]


def in_site(site, call):
    """The result of a call to a function of school.py, made inside the site."""
    code = f"import json, {__package__}.school as school; print(json.dumps(school.{call}))"
    return json.loads(site.python(code))


def people_of(site, school_class, tally):
    secrets = school_class["secrets"]
    browser = Browser(site.port, tally)
    teacher = Teacher(browser, school_class["id"], school_class["session"], len(secrets))
    teacher.list_id = school_class["list"]
    return teacher, [Pupil(Browser(site.port, tally), each, Random(each)) for each in secrets]


class Lesson:
    def __init__(self, site, plan):
        self.site, self.plan, self.tally = site, plan, Tally()

    def run(self, meanwhile=None):
        """Play, and give the figures. `meanwhile` is called on a thread once everyone plays."""
        allow_many_connections()
        classes = in_site(self.site, f"enrol({self.plan.class_sizes})")
        self._serve()
        asyncio.run(self._play(classes, meanwhile))
        self.cpu_seconds = self.site.cpu_seconds() - self.cpu_before
        self.memory_mb = self.site.worker_memory_mb()
        self.site.stop()
        return self._figures(in_site(self.site, "stored_moves()"))

    def _serve(self):
        self.site.start(f"--workers={self.plan.workers}")

    async def _play(self, classes, meanwhile):
        plan, tally = self.plan, self.tally
        people = [people_of(self.site, school_class, tally) for school_class in classes]
        builder = Browser(self.site.port, tally)
        browsers = [person.browser for teacher, pupils in people for person in (teacher, *pupils)]
        for browser in browsers:
            browser.cached = builder.cached  # As if each had been used for the site before.
        for (teacher, pupils), round_ in zip(
            people, cycle(WITH_SPELLING if plan.spelling else ROUNDS)
        ):
            await teacher.open_lobby(*round_)
            await asyncio.gather(*(pupil.sign_in() for pupil in pupils))
        async with asyncio.TaskGroup() as tasks:
            for teacher, pupils in people:
                await teacher.press("start")
                for pupil in pupils:
                    tasks.create_task(pupil.attend())
                await asyncio.gather(*(pupil.has_board.wait() for pupil in pupils))

            self.cpu_before = self.site.cpu_seconds()
            tally.begin(float("inf") if plan.kills or meanwhile else plan.seconds)
            for number, (teacher, _pupils) in enumerate(people):
                # As if the classes had begun at different times.
                remaining = plan.round_seconds * (number + 0.5) / len(people)
                tasks.create_task(teacher.teach(plan.round_seconds, remaining))
            tasks.create_task(build_boards(builder))
            if plan.kills or meanwhile:
                await (asyncio.to_thread(meanwhile) if meanwhile else self._kill_and_restart())
                await asyncio.sleep(plan.seconds / (plan.kills + 1))
                tally.end()
        for browser in (builder, *browsers):
            browser.close()

    async def _kill_and_restart(self):
        self.tally.expects_outages = True
        for _ in range(self.plan.kills):
            await asyncio.gather(
                asyncio.sleep(self.plan.seconds / (self.plan.kills + 1)),
                self._more_actions(self.plan.pupils),  # A kill before play resumes proves nothing.
            )
            await asyncio.to_thread(self.site.kill)
            await asyncio.to_thread(self._serve)

    async def _more_actions(self, count):
        actions = self.tally.seconds["action"]
        awaited = len(actions) + count
        while len(actions) < awaited:
            await asyncio.sleep(0.01)

    def _cpu_ms_per(self, actions):
        """All that the server did, polls and pages too. A killed worker takes its count with it."""
        is_known = actions and self.cpu_seconds and not self.plan.kills
        return round(self.cpu_seconds * 1000 / actions, 2) if is_known else None

    def _figures(self, stored):
        tally, actions = self.tally, self.tally.seconds["action"]
        lost, twice = tally.compare(stored)
        return {
            "pupils": self.plan.pupils,
            "seconds": round(tally.ends - tally.begins, 1),
            "actions": len(actions),
            "errors": len(tally.errors),
            "lost": lost,
            "applied_twice": twice,
            "p50_ms": percentile_ms(actions, 50),
            "p99_ms": percentile_ms(actions, 99),
            "poll_p99_ms": percentile_ms(tally.seconds["poll"], 99),
            "page_p99_ms": percentile_ms(tally.seconds["page"], 99),
            "cpu_ms_per_action": self._cpu_ms_per(len(actions)),
            "kills": self.plan.kills,
            "retries": tally.retries,
            "worker_mb": self.memory_mb,
        }
