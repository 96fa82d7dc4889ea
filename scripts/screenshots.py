"""Take the pictures in docs/images again, on a throwaway site with an invented class.

Run it from the project's root, after scripts/check.py: .venv/bin/python -m scripts.screenshots
"""

import os
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import django
from playwright.sync_api import sync_playwright

from scripts.check import chromium_path
from scripts.environment import ROOT


@contextmanager
def throwaway_site() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="puzzles.settings",
            DJANGO_ALLOW_ASYNC_UNSAFE="true",  # Playwright keeps an event loop in this thread.
            PUZZLES_DATA_DIR=folder,
            DATABASE_URL="",
            PUZZLES_URL="",
            PUZZLES_LAN_URL="http://192.168.1.20:8000",  # Only shown, on the projector.
        )
        command = [sys.executable, str(ROOT / "manage.py"), "serve", f"--port={port}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                if not any("Ctrl+C" in line for line in server.stdout or ()):
                    sys.exit("The site did not start.")
                yield f"http://127.0.0.1:{port}"
            finally:
                server.terminate()


def main() -> None:
    with throwaway_site() as url, sync_playwright() as playwright:
        django.setup()
        from scripts.scenes import SCENES, Stage  # It imports models.

        stage = Stage(playwright.chromium.launch(executable_path=chromium_path()), url)
        for scene in SCENES:
            path = ROOT / "docs" / "images" / f"{scene.__name__}.png"
            scene(stage).screenshot(path=path)
            print(path.relative_to(ROOT))


if __name__ == "__main__":
    main()
