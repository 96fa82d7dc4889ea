from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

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
