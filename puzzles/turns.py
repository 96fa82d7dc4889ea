"""The order in which a server process runs its requests.

Threads that run together only fight over the interpreter and SQLite's one write lock. So requests
take turns, the most urgent first. One that outlasts its turn (a password, a new board) carries on
aside.
"""

import asyncio
import heapq
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from time import monotonic
from typing import TypeVar

Result = TypeVar("Result")

TURN_SECONDS = 0.025
THREADS_IN_A_LANE = 3


class Turns:
    """A lock that goes to the waiter who is due first."""

    def __init__(self) -> None:
        self._is_taken = False
        self._waiting: list[tuple[float, int, asyncio.Event]] = []
        self._arrivals = count()

    async def take(self, due: float) -> None:
        if self._is_taken:
            called = asyncio.Event()
            heapq.heappush(self._waiting, (due, next(self._arrivals), called))
            await called.wait()
        self._is_taken = True

    def pass_on(self) -> None:
        if self._waiting:
            heapq.heappop(self._waiting)[-1].set()
        else:
            self._is_taken = False


class Lane:
    """Threads for one sort of request, which lets more urgent ones by for `patience` seconds."""

    def __init__(self, turns: Turns, patience: float) -> None:
        self._turns, self._patience = turns, patience
        self._threads = ThreadPoolExecutor(THREADS_IN_A_LANE)
        self._free = asyncio.Semaphore(THREADS_IN_A_LANE)

    async def run(self, work: Callable[[], Result]) -> Result:
        # Shielded, since a waiter that vanished would never pass its turn on.
        return await asyncio.shield(self._run(work, due=monotonic() + self._patience))

    async def _run(self, work: Callable[[], Result], due: float) -> Result:
        async with self._free:
            await self._turns.take(due)
            try:
                result = asyncio.wrap_future(self._threads.submit(work))
                await asyncio.wait([result], timeout=TURN_SECONDS)
            finally:
                self._turns.pass_on()
            return await result
