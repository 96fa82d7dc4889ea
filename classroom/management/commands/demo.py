import os
import signal
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from typing import Any

from puzzles.commands import PlainCommand
from puzzles.serving import server

# A process chooses its data folder as it starts, so the demo gets a process of its own.
PROGRAM = "import django; django.setup(); from classroom import demo; demo.serve({port:d})"


class Command(PlainCommand):
    help = "Serve an invented class from a temporary data folder. Your own data is not touched."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8001)

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        server.check_port("127.0.0.1", port)
        self.stdout.write("Inventing a class...")
        self.stdout.flush()
        with tempfile.TemporaryDirectory(prefix="puzzles-demo-") as folder:
            command = [sys.executable, "-c", PROGRAM.format(port=port)]
            with subprocess.Popen(command, env=_environment(folder, port)) as demo:
                for stop in (signal.SIGINT, signal.SIGTERM):
                    signal.signal(stop, lambda *_signal: demo.terminate())
        if demo.returncode > 0:
            sys.exit(demo.returncode)


def _environment(folder: str, port: int) -> dict[str, str]:
    return os.environ | {
        "DATABASE_URL": "",
        "DJANGO_SETTINGS_MODULE": "puzzles.settings",
        "PUZZLES_DATA_DIR": folder,
        # Cookies ignore the port. The real site is at 127.0.0.1, so this name keeps them apart.
        "PUZZLES_URL": f"http://localhost:{port}",
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
