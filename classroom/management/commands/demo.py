import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
from argparse import ArgumentParser
from threading import Thread
from typing import Any

import django
from django.db import connections

from puzzles.commands import PlainCommand
from puzzles.serving import server


class Command(PlainCommand):
    help = "Serve an invented class from a temporary data folder. Your own data is not touched."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8001)

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        server.check_port("127.0.0.1", port)
        self.stdout.write("Inventing a class...")
        self.stdout.flush()
        folder = tempfile.mkdtemp(prefix="puzzles-demo-")
        os.environ.update(_environment(folder, port))
        # A process chooses its data folder as it starts, so the demo gets a process of its own.
        demo = multiprocessing.get_context("spawn").Process(target=_serve, args=(folder, port))
        demo.start()
        for stop in (signal.SIGINT, signal.SIGTERM):
            # On Windows that would kill it, and Ctrl+C reaches it anyway.
            signal.signal(stop, lambda *_: None if sys.platform == "win32" else demo.terminate())
        demo.join()
        shutil.rmtree(folder, ignore_errors=True)
        if demo.exitcode and demo.exitcode > 0:
            sys.exit(demo.exitcode)


def _environment(folder: str, port: int) -> dict[str, str]:
    return {
        "DATABASE_URL": "",
        "DJANGO_SETTINGS_MODULE": "puzzles.settings",
        "PUZZLES_DATA_DIR": folder,
        # Cookies ignore the port. The real site is at 127.0.0.1, so this name keeps them apart.
        "PUZZLES_URL": f"http://localhost:{port}",
    }


def _serve(folder: str, port: int) -> None:
    """Cleans up after itself too, for when the command is killed."""
    django.setup()
    from classroom import demo

    Thread(target=_stop_with_command, daemon=True).start()
    try:
        demo.serve(port)
    except KeyboardInterrupt:
        pass
    finally:
        connections.close_all()  # Windows deletes no file that is open.
        shutil.rmtree(folder, ignore_errors=True)


def _stop_with_command() -> None:
    if command := multiprocessing.parent_process():
        command.join()
        server.stop()
