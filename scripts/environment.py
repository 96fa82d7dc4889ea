"""Makes .venv for the scripts beside it. Uses only the standard library."""

import os
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Puzzles needs Python 3.11 or newer. Get it from python.org.")

import tomllib

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
INSTALLED = VENV / "installed.txt"


def prepare(*extras: str) -> None:
    """Install what is missing. When nothing is, this is instant and needs no network."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = set(project["dependencies"]).union(*map(project["optional-dependencies"].get, extras))
    usable = PYTHON.exists() and INSTALLED.exists()
    installed = set(INSTALLED.read_text(encoding="utf-8").splitlines()) if usable else set()
    if wanted <= installed:
        return

    print("Installing into .venv. This needs the internet, once.", flush=True)
    if not usable:
        run(
            [sys.executable, "-m", "venv", "--clear", str(VENV)],
            "Can't make .venv. On Debian or Ubuntu, install python3-venv first.",
        )
    run(
        [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", *sorted(wanted)],
        "Can't install what Puzzles needs. Check the internet connection and try again.",
    )
    INSTALLED.write_text("\n".join(sorted(wanted | installed)), encoding="utf-8")


def run(command: list[str], failure: str) -> None:
    if subprocess.run(command, check=False).returncode:
        sys.exit(failure)
