"""The order in which a server process runs its requests.

Threads that run together only fight over the interpreter and SQLite's one write lock. So requests
take turns, the most urgent first. One that outlasts its turn (a password, a new board) carries on
aside. A visitor runs one request of each sort at a time, so nobody can fill the threads.
"""

import asyncio
import sys
from collections import deque
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from threading import Lock, local
from time import monotonic
from typing import Any, TypeVar

from puzzles.serving.threads import Handover, Threads

Result = TypeVar("Result")

TURN_SECONDS = 0.025
THREADS_IN_A_LANE = 3
# A move lets go of the interpreter at each call to the database. Beside a thread that is building
# a board, it would wait Python's usual 5 ms to get it back, some twenty times over. With nothing
# running aside, switching so often is only a cost.
SWITCH_SECONDS = 0.0002
USUAL_SWITCH_SECONDS = sys.getswitchinterval()

_this_thread = local()


def end_turn() -> None:
    """For a request that is about to wait for others, which must not be waiting for its turn."""
    if ending := getattr(_this_thread, "end_turn", None):
        ending()


@dataclass(eq=False)
class Lane:
    """One sort of request, which lets more urgent ones by for `patience` seconds."""

    patience: float
    threads: int = field(default=THREADS_IN_A_LANE, kw_only=True)
    waiting: deque["Job"] = field(default_factory=deque)
    running: int = 0
    visitors_running: set[str] = field(default_factory=set)

    def next_job(self) -> "Job | None":
        if not self.waiting or self.running >= self.threads:
            return None
        return next((job for job in self.waiting if job.visitor not in self.visitors_running), None)


@dataclass(eq=False)
class Job:
    lane: Lane
    due: float
    work: Callable[[], Any]
    result: Future[Any] | Handover = field(default_factory=Future)
    visitor: str = ""
    watch: asyncio.Task[None] | None = None

    def run(self) -> None:
        if self.result.set_running_or_notify_cancel():
            try:
                self.result.set_result(self.work())
            except BaseException as error:
                self.result.set_exception(error)


class Turns:
    """A thread that ends a job takes the next itself: on a busy machine, waking another is slow."""

    def __init__(self, *lanes: Lane) -> None:
        self._lanes = lanes
        self._threads = Threads()
        self._lock = Lock()
        self._holder: Job | None = None
        self._turn_ends = 0.0
        self._is_watched = False  # Only the event loop uses it.

    async def run(
        self,
        lane: Lane,
        work: Callable[[], Result],
        visitor: str = "",
        unwanted: Callable[[], Coroutine[Any, Any, None]] | None = None,
    ) -> Result:
        """Raises EOFError if `unwanted` returns before the work has begun."""
        handover = Handover()
        job = Job(lane, monotonic() + lane.patience, work, handover, visitor)
        with self._lock:
            lane.waiting.append(job)
        self._start_next()
        timer = None
        if unwanted and job in lane.waiting:
            # Nearly all work is done by then, and is spared the cost of a watch.
            timer = asyncio.get_running_loop().call_later(TURN_SECONDS, self._watch, job, unwanted)
        try:
            result: Result = await handover.awaited
        finally:
            if timer:
                timer.cancel()
            if job.watch:
                job.watch.cancel()
        return result

    def _watch(self, job: Job, unwanted: Callable[[], Coroutine[Any, Any, None]]) -> None:
        async def drop_when_unwanted() -> None:
            await unwanted()
            with self._lock:
                if job in job.lane.waiting and job.result.set_running_or_notify_cancel():
                    job.lane.waiting.remove(job)
                    job.result.set_exception(EOFError())

        job.watch = asyncio.create_task(drop_when_unwanted())

    def _start_next(self) -> None:
        """Start a thread if the turn is free, and look again for as long as any job waits."""
        with self._lock:
            job = self._take_turn()
            any_wait = any(lane.waiting for lane in self._lanes)
        if job:
            self._threads.start(partial(self._work_through, job, asyncio.get_running_loop()))
        if any_wait and not self._is_watched:
            self._is_watched = True
            left = self._turn_ends - monotonic()
            asyncio.get_running_loop().call_later(left if left > 0 else TURN_SECONDS, self._look)

    def _look(self) -> None:
        self._is_watched = False
        self._start_next()

    def _work_through(self, job: Job | None, loop: asyncio.AbstractEventLoop) -> None:
        def pass_turn_on() -> None:
            with self._lock:
                if job is self._holder:
                    self._holder = None
                    loop.call_soon_threadsafe(self._start_next)

        _this_thread.end_turn = pass_turn_on
        while job:
            job.run()
            with self._lock:
                job.lane.running -= 1
                job.lane.visitors_running.discard(job.visitor)
                if job is self._holder:
                    self._holder = None
                job = self._take_turn()

    def _take_turn(self) -> Job | None:
        """The job that is due first, unless another has the turn. Call it with the lock."""
        now = monotonic()
        if self._holder and now < self._turn_ends:
            return None
        ready = [job for lane in self._lanes if (job := lane.next_job())]
        if not ready:
            return None
        job = min(ready, key=lambda each: each.due)
        has_company = any(lane.running for lane in self._lanes)
        sys.setswitchinterval(SWITCH_SECONDS if has_company else USUAL_SWITCH_SECONDS)
        job.lane.waiting.remove(job)
        job.lane.running += 1
        if job.visitor:
            job.lane.visitors_running.add(job.visitor)
        self._holder, self._turn_ends = job, now + TURN_SECONDS
        return job
