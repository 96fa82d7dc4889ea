"""Install what the checks need, and run them: lint, types, migrations, translations and tests."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts import postgres
from scripts.environment import BIN, PYTHON, ROOT, prepare, run

PYTEST = ["python", "-m", "pytest", "-q", "--numprocesses=2"]
CHECKS = [
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports"],
    ["python", "manage.py", "makemigrations", "--check", "--dry-run"],
    ["python", "scripts/translate.py", "--check"],
    PYTEST,
]
# The shell first: it builds no toolbar for each window, which the whole browser spends seconds on.
CHROMIUMS = [os.environ.get("CHROMIUM", "chromium-headless-shell"), "chromium", "chromium-browser"]
SCHOOL_TOOLS = {
    "ip": "iproute2",
    "zbarimg": "zbar-tools",
    "pdftotext": "poppler-utils",
    os.environ.get("FIREFOX", "firefox-esr"): "firefox-esr",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--postgres",
        action="store_true",
        help="also run the tests that need no browser on a throwaway PostgreSQL",
    )
    parser.add_argument(
        "--school",
        action="store_true",
        help="also try a network, paper and Firefox, which needs root on Debian or Ubuntu",
    )
    options = parser.parse_args()

    prepare("quick", "dev", *["school"] if options.school else [])
    install_chromium()
    if options.postgres and not (postgres.programs() or apt_install("postgresql")):
        sys.exit("PostgreSQL is not installed.")

    checks = CHECKS
    if options.school:
        install_school_tools()
        checks = [*CHECKS, [*PYTEST, "--dist=loadfile", "tests/school"]]

    failed = [" ".join(check) for check in checks if not passes(check)]
    if options.postgres:
        with postgres.throwaway_server() as url:
            if not passes([*PYTEST, "--ignore=tests/browser"], database_url=url):
                failed.append("the tests on PostgreSQL")
    if failed:
        sys.exit(f"Failed: {'; '.join(failed)}")


def passes(check: list[str], database_url: str = "") -> bool:
    print(f"\n$ {' '.join(check)}", flush=True)
    # Never the data of the person running the checks.
    with tempfile.TemporaryDirectory() as data:
        env = os.environ | {"PUZZLES_DATA_DIR": data, "DATABASE_URL": database_url}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each test's server compiles afresh.
        return subprocess.call([str(BIN / check[0]), *check[1:]], cwd=ROOT, env=env) == 0


def chromium_path() -> str | None:
    """The system's Chromium. With None, Playwright takes its own."""
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


def install_chromium() -> None:
    if not shutil.which(CHROMIUMS[0]):
        apt_install("chromium-headless-shell")
    if not chromium_path() and not apt_install("chromium"):
        run(
            [str(PYTHON), "-m", "playwright", "install", "chromium"],
            "The browser tests need Chromium. Install it, or set CHROMIUM to its path.",
        )


def install_school_tools() -> None:
    for program, package in SCHOOL_TOOLS.items():
        if not (shutil.which(program) or apt_install(package)):
            sys.exit(f"--school needs {program}. Install {package}, or run it as root.")


def apt_install(package: str) -> bool:
    """Install a Debian package, where that needs no password."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.call(["apt-get", "update", "-qq"], env=env)
    return subprocess.call(["apt-get", "install", "-qqy", package], env=env) == 0


if __name__ == "__main__":
    main()
