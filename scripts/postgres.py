"""A PostgreSQL server that lives for one run of the tests."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def programs() -> Path | None:
    """The folder of initdb and pg_ctl. Debian keeps them off the PATH."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).parent
    installed = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((initdb.parent for initdb in installed), default=None)


@contextmanager
def throwaway_server() -> Iterator[str]:
    """Start a server on loopback, and give its URL."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    # PostgreSQL refuses to run as root.
    user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def control(program: str, *arguments: str) -> None:
            command = [f"{programs()}/{program}", "--pgdata", f"{folder}/data", *arguments]
            subprocess.run(command, check=True, user=user, cwd=folder, stdout=subprocess.DEVNULL)

        control("initdb", "--username=puzzles", "--auth=trust", "--encoding=UTF8", "--locale=C")
        options = f"-h 127.0.0.1 -p {port} -k {folder} -c fsync=off"
        control("pg_ctl", "start", "--log", f"{folder}/log", "--options", options)
        try:
            yield f"postgres://puzzles@127.0.0.1:{port}/postgres"
        finally:
            control("pg_ctl", "stop", "--mode=immediate")
