"""The folder that holds what a site makes: its database, secret key and static files."""

import errno
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from puzzles.refusal import Refused

KEY_FILE = "secret-key"


def locate() -> Path:
    chosen = os.environ.get("PUZZLES_DATA_DIR")
    if chosen:
        return Path(chosen).expanduser().resolve()
    return platformdirs.user_data_path("puzzles", appauthor=False)


def secret_key(folder: Path) -> str:
    """The saved key, or a new one for `prepare` to save. Tools that need no data write nothing."""
    try:
        saved = (folder / KEY_FILE).read_text(encoding="utf-8").strip()
    except OSError:
        saved = ""
    return saved or secrets.token_urlsafe(50)


def prepare(folder: Path, key: str) -> None:
    """Make the folder, check that it can be written, and keep the key in it."""
    with writing_to(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        if secret_key(folder) != key:
            (folder / KEY_FILE).touch(mode=0o600)
            (folder / KEY_FILE).write_text(key, encoding="utf-8")


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = "Set PUZZLES_DATA_DIR to a folder that you can write to."
        if error.errno == errno.ENOSPC:
            advice = "Free some space on that disk, and start again."
        raise Refused(
            f"Can't write to the data folder {folder}: {error.strerror}. {advice}"
        ) from error
