"""The entry point behind `puzzles` and `manage.py`."""

import errno
import io
import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "puzzles.settings")
    # Windows writes redirected output in a code page that lacks the letters of many names.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        execute_from_command_line()
        sys.stdout.flush()
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        # The reader, such as `head`, has had enough. Python would flush once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _is_closed_pipe(error: OSError) -> bool:
    if os.name == "nt" and error.errno == errno.EINVAL:  # Also its answer to a bad file name.
        return error.filename is None
    return isinstance(error, BrokenPipeError)
