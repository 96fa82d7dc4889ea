"""Install what Puzzles needs into .venv, and serve the site. Arguments go to `serve`."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts.environment import PYTHON, ROOT, prepare


def main() -> None:
    prepare(*["postgres"] if os.environ.get("DATABASE_URL") else [])
    command = [str(PYTHON), str(ROOT / "manage.py"), "serve", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(PYTHON, command)  # So that a signal to this process reaches the server.
    with suppress(KeyboardInterrupt):
        sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
