"""Running the site on granian."""

import errno
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from _thread import interrupt_main
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from puzzles.refusal import Refused
from puzzles.serving import checkpoints, tuning
from puzzles.serving.gateway import Gateway

# More than one a core, and the holder of SQLite's write lock is often left without a core.
# More than three would mostly wait for that lock.
WORKERS = 1 if sys.platform == "win32" else min(os.cpu_count() or 1, 3)
# Idle keep-alive connections count too, and each browser holds up to six.
CONNECTIONS = 8192
OPEN_FILES = 10_240  # The most that macOS grants.
SECONDS_TO_STOP = 0.3
MAX_FAILURES = 5
HEALTHY_SECONDS = 30


def check_port(host: str, port: int) -> None:
    """Refuse a port in use. granian would share it with another copy of itself without a word."""
    try:
        socket.create_server((host, port)).close()
    except OverflowError as error:
        raise Refused("The port must be a number from 1 to 65535.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = "is already in use. Puzzles may be running already"
        else:
            cause = f"can't be used: {os.strerror(error.errno or 0)}"
        raise Refused(f"Port {port} {cause}. Choose another with --port.") from error


def allow_many_connections() -> None:
    """Each connection is an open file, and macOS allows 256 of those until asked for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def run(host: str, port: int, workers: int, on_ready: Callable[[], None]) -> None:
    """Serve until asked to stop."""
    allow_many_connections()
    threading.Thread(target=_await_port, args=(port, on_ready), daemon=True).start()
    outlives_terminal = (
        sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    )
    failures = 0
    try:
        # granian replaces a worker that dies, but gives up when that one dies young as well.
        while failures < MAX_FAILURES:
            began, server = time.monotonic(), _server(host, port, workers, outlives_terminal)
            with suppress(SystemExit):
                # Its own loader would import from the current folder first.
                server.serve(target_loader=load_worker, wrap_loader=False)
            if server.interrupt_signal:
                return
            failures = failures + 1 if time.monotonic() - began < HEALTHY_SECONDS else 1
        raise Refused("Puzzles keeps failing as soon as it starts. The lines above say why.")
    finally:
        checkpoints.make_last()


def stop() -> None:
    """Stop as Ctrl+C would, from any thread. On Windows a process can't send itself that."""
    if callable(granians := signal.getsignal(signal.SIGTERM)):
        granians(signal.SIGTERM, None)
    else:
        interrupt_main()


def _server(host: str, port: int, workers: int, outlives_terminal: bool) -> Any:
    server: Any = Granian(
        "puzzles",
        address=host,
        port=port,
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,
        workers=workers,
        websockets=False,
        backpressure=CONNECTIONS,
        respawn_failed_workers=True,
        log_level=LogLevels.error,
    )
    # Killing a worker loses nothing, so a stalled upload is not waited for.
    server.workers_kill_timeout = SECONDS_TO_STOP
    server.signal_handler_interrupt = _stopper(server)
    # Closing the terminal sends SIGHUP, which granian takes for "reload". nohup ignores it.
    on_hang_up = signal.SIG_IGN if outlives_terminal else server.signal_handler_interrupt
    server.signal_handler_reload = on_hang_up
    return server


def _stopper(server: Any) -> Callable[..., None]:
    """A signal handler that takes no lock. granian's own hangs if a second signal interrupts it."""
    asked: SimpleQueue[None] = SimpleQueue()
    stop_server = server.signal_handler_interrupt

    def handler(*_signal: object) -> None:
        server.interrupt_signal = True
        asked.put(None)

    def relay() -> None:
        asked.get()
        stop_server()
        time.sleep(SECONDS_TO_STOP)
        stop_server()  # It misses the first if it was just replacing a worker.

    threading.Thread(target=relay, daemon=True).start()
    return handler


def _await_port(port: int, on_ready: Callable[[], None]) -> None:
    pause = threading.Event()
    while not pause.wait(0.05):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return on_ready()
    return None


def load_worker() -> Gateway:
    tuning.tune()
    from puzzles.wsgi import application

    checkpoints.take_over()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    return Gateway(application)


def _exit_with_parent() -> None:
    """A worker that outlived a killed server would keep the port from the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
