"""The order in which a server process runs its requests.

Threads that run together only fight over the interpreter and SQLite's one write lock. So requests
take turns, the most urgent first. One that outlasts its turn (a password, a new board) carries on
aside.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from threading import Lock
from time import monotonic
from typing import Any, TypeVar

Result = TypeVar("Result")

TURN_SECONDS = 0.025
THREADS_IN_A_LANE = 3


@dataclass(eq=False)
class Lane:
    """One sort of request, which lets more urgent ones by for `patience` seconds."""

    patience: float
    waiting: deque["Job"] = field(default_factory=deque)
    running: int = 0


@dataclass(eq=False)
class Job:
    lane: Lane
    due: float
    work: Callable[[], Any]
    result: Future[Any] = field(default_factory=Future)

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
        self._threads = ThreadPoolExecutor(THREADS_IN_A_LANE * len(lanes))
        self._lock = Lock()
        self._holder: Job | None = None
        self._turn_ends = 0.0
        self._is_watched = False  # Only the event loop uses it.

    async def run(self, lane: Lane, work: Callable[[], Result]) -> Result:
        job = Job(lane, monotonic() + lane.patience, work)
        with self._lock:
            lane.waiting.append(job)
        self._start_next()
        result: Result = await asyncio.wrap_future(job.result)
        return result

    def _start_next(self) -> None:
        """Start a thread if the turn is free, and look again for as long as any job waits."""
        with self._lock:
            job = self._take_turn()
            any_wait = any(lane.waiting for lane in self._lanes)
        if job:
            self._threads.submit(self._work_through, job)
        if any_wait and not self._is_watched:
            self._is_watched = True
            left = self._turn_ends - monotonic()
            asyncio.get_running_loop().call_later(left if left > 0 else TURN_SECONDS, self._look)

    def _look(self) -> None:
        self._is_watched = False
        self._start_next()

    def _work_through(self, job: Job | None) -> None:
        while job:
            job.run()
            with self._lock:
                job.lane.running -= 1
                if job is self._holder:
                    self._holder = None
                job = self._take_turn()

    def _take_turn(self) -> Job | None:
        """The job that is due first, unless another has the turn. Call it with the lock."""
        now = monotonic()
        ready = [lane for lane in self._lanes if lane.waiting and lane.running < THREADS_IN_A_LANE]
        if not ready or (self._holder and now < self._turn_ends):
            return None
        lane = min(ready, key=lambda each: each.waiting[0].due)
        lane.running += 1
        self._holder, self._turn_ends = lane.waiting.popleft(), now + TURN_SECONDS
        return self._holder
