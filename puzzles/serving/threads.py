"""The threads that run requests, and how their results get back."""

import asyncio
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any

Work = Callable[[], None]


class Threads:
    """A pool that prefers the thread that worked last, whose database connection is warm.

    ThreadPoolExecutor goes round all of its threads, and makes a future that nobody here needs.
    """

    def __init__(self) -> None:
        self._idle: list[SimpleQueue[Work]] = []

    def start(self, work: Work) -> None:
        """Only one thread may call it. `work` must not raise."""
        if self._idle:
            inbox = self._idle.pop()
        else:
            inbox = SimpleQueue()
            Thread(target=self._serve, args=[inbox], daemon=True).start()
        inbox.put(work)

    def _serve(self, inbox: SimpleQueue[Work]) -> None:
        while True:
            inbox.get()()
            self._idle.append(inbox)


class Handover:
    """A thread's result, on its way to the event loop that made this.

    A concurrent Future and `asyncio.wrap_future` do the same, with locks that it doesn't need.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self.awaited: asyncio.Future[Any] = self._loop.create_future()

    def set_running_or_notify_cancel(self) -> bool:
        return not self.awaited.cancelled()

    def set_result(self, result: object) -> None:
        self._pass_on(self.awaited.set_result, result)

    def set_exception(self, error: BaseException) -> None:
        self._pass_on(self.awaited.set_exception, error)

    def _pass_on(self, setter: Callable[[Any], None], value: object) -> None:
        def unless_given_up() -> None:
            if not self.awaited.cancelled():
                setter(value)

        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(unless_given_up)
