"""Makes .venv for manage.py and the scripts. Uses only the standard library."""

import os
import platform
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
from contextlib import redirect_stdout
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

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
    # Without a wheel, pip would try to compile granian, and fail for want of Rust.
    compiled = "granian,python-calamine,uvloop,argon2-cffi-bindings"
    options = ["-q", "--disable-pip-version-check", f"--only-binary={compiled}"]
    pip = subprocess.run(
        [str(PYTHON), "-m", "pip", "install", *options, *sorted(wanted)],
        stderr=subprocess.PIPE,
        errors="replace",
        check=False,
    )
    if pip.returncode:
        sys.exit(f"{pip.stderr}\nCan't install what Puzzles needs. {install_fault(pip.stderr)}")
    INSTALLED.write_text("\n".join(sorted(wanted | installed)), encoding="utf-8")


def install_fault(output: str) -> str:
    """The cause of a failed install, from what pip printed."""
    if re.search(r"No space left|not enough space", output):
        return "The disk is full."
    if re.search(r"CERTIFICATE_VERIFY_FAILED|ProxyError", output):
        return "This network's proxy or filter blocks the download. Try once on another network."
    if re.search(r"Retrying|ConnectionError|timed out", output):
        return "Check the internet connection and try again."
    if missing := re.search(r"No matching distribution found for ([\w.-]+)", output):
        python = f"Python {platform.python_version()} ({sysconfig.get_platform()})"
        return (
            f"There is no ready-made {missing[1]} for {python}. On Windows, ARM computers "
            'included, install the "Windows installer (64-bit)" from python.org. '
            "Then delete .venv and try again."
        )
    return "The lines above say why."


def move_into_venv() -> None:
    """Run this program again with the Python of .venv, unless it has an environment of its own."""
    is_in_a_venv = sys.prefix != sys.base_prefix
    if is_in_a_venv or (not PYTHON.exists() and find_spec("granian")):
        return
    # Preparing would wipe a .venv that someone has made and filled for themselves.
    if INSTALLED.exists() or not shutil.which("granian", path=BIN):
        with redirect_stdout(sys.stderr):  # A command's output may be someone's file.
            prepare_to_serve()
    become(sys.argv)


def prepare_to_serve() -> None:
    prepare("quick", *["postgres"] if os.environ.get("DATABASE_URL") else [])


def become(arguments: list[str]) -> NoReturn:
    """Hand this process over to the Python of .venv."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # So that a signal to this process reaches the server.
    # Ctrl+C reaches the server too, which must be left to stop in its own time.
    signal.signal(signal.SIGINT, lambda *_signal: None)
    sys.exit(subprocess.call(command))


def run(command: list[str], failure: str) -> None:
    if subprocess.run(command, check=False).returncode:
        sys.exit(failure)
