"""The real site in processes of its own, for tests and benchmarks of `serve` and its neighbours."""

import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
START_SECONDS = 60


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def scratch_database():
    """The URL of an empty database on the server of DATABASE_URL, or "" to use SQLite."""
    server_url = os.environ.get("DATABASE_URL")
    if not server_url:
        yield ""
        return
    import psycopg  # Not a dependency of a site on SQLite.

    name = f"site_{os.getpid()}_{time.time_ns()}"
    with psycopg.connect(server_url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def scratch_site():
    """A site that has not started yet, and that leaves nothing behind."""
    with (
        tempfile.TemporaryDirectory() as folder,
        scratch_database() as url,
        Site(folder, url) as site,
    ):
        yield site


class Site:
    def __init__(self, folder, database_url="", **environment):
        self.data = Path(folder, "data")
        self.log = Path(folder, "server.log")
        self.log.parent.mkdir(exist_ok=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self.environment = os.environ | {
            "DJANGO_SETTINGS_MODULE": "puzzles.settings",
            "PUZZLES_DATA_DIR": str(self.data),
            "DATABASE_URL": database_url,
            "PYTHONUTF8": "1",
            "DJANGO_ALLOW_ASYNC_UNSAFE": "",  # The browser tests set it for themselves.
            **environment,
        }

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    @property
    def database_file(self):
        return self.data / "puzzles.sqlite3"

    def run(self, *arguments):
        command = [sys.executable, "manage.py", *map(str, arguments)]
        return subprocess.run(
            command,
            cwd=ROOT,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )

    def python(self, code):
        """What the code prints, run inside the site with its models imported."""
        done = self.run("shell", "--verbosity=0", "--command", code)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def start(self, *arguments, cwd=ROOT):
        """Serve, and give what `serve` printed."""
        command = [sys.executable, ROOT / "manage.py", "serve", f"--port={self.port}", *arguments]
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                command, cwd=cwd, env=self.environment, stdout=log, stderr=log
            )
        deadline = time.monotonic() + START_SECONDS
        while "Ctrl+C" not in (printed := self.printed()):
            assert self.process.poll() is None, printed
            assert time.monotonic() < deadline, printed
            time.sleep(0.02)
        return printed

    def printed(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def get(self, path):
        return build_opener(ProxyHandler({})).open(self.url + path, timeout=30)

    def send(self, message):
        """A connection on which these bytes, which need not be a whole request, were sent."""
        connection = socket.create_connection(("127.0.0.1", self.port), timeout=30)
        connection.sendall(message)
        return connection

    def stall_upload(self):
        """A connection that began an upload and then fell silent, as a sleeping tablet's does."""
        return self.send(
            b"POST /scrabble/boards/upload/ HTTP/1.1\r\nHost: localhost\r\n"
            b"Cookie: csrftoken=%s\r\nContent-Type: multipart/form-data; boundary=part\r\n"
            b"Content-Length: 100000\r\n\r\n--part\r\n" % (b"x" * 32)
        )

    def stop(self, how=signal.SIGTERM):
        if self.process is None:
            return
        self.process.send_signal(how)
        self.process.wait(30)
        self.process = None
        deadline = time.monotonic() + 10
        while self.is_listening():
            assert time.monotonic() < deadline, "A worker outlived the server."
            time.sleep(0.02)

    def kill(self):
        """SIGKILL the workers in mid-request, and then their parent."""
        self.kill_workers()
        self.stop(getattr(signal, "SIGKILL", signal.SIGTERM))  # On Windows that one kills.

    def kill_workers(self):
        for worker in self._workers():
            with suppress(ProcessLookupError):
                os.kill(worker, signal.SIGKILL)

    def worker_memory_mb(self):
        """The most that any worker has held, where the system tells."""
        statuses = [Path(f"/proc/{pid}/status").read_text("utf-8") for pid in self._workers()]
        peaks = [int(re.search(r"VmHWM:\s*(\d+)", status)[1]) // 1024 for status in statuses]
        return max(peaks, default=None)

    def cpu_seconds(self):
        """What the workers have used so far, where the system tells."""
        stats = [Path(f"/proc/{pid}/stat").read_text("utf-8") for pid in self._workers()]
        ticks = sum(int(field) for stat in stats for field in stat.split(")")[-1].split()[11:13])
        return ticks and ticks / os.sysconf("SC_CLK_TCK")

    def _workers(self):
        """Their process ids, on Linux. Elsewhere a worker exits by itself with its parent."""
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [int(pid) for children in lists for pid in children.read_text("utf-8").split()]

    def is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
