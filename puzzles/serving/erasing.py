"""Making sure that deleted rows can't be read from the database's files.

SQLite leaves them in free pages, in the slack of pages that it has rearranged, and in its
write-ahead log. Its secure delete clears only the first, and Windows' build has it off.
"""

from time import monotonic, sleep

from django.db import OperationalError, connection, transaction
from django.utils.translation import gettext as _

from puzzles.refusal import Refused
from puzzles.serving.sqlite import PATIENCE_SECONDS, STEP_MS


def erase_after_commit() -> None:
    """Call it once in a transaction that deletes something about a person."""
    if connection.vendor == "sqlite":
        transaction.on_commit(_erase)


def _erase() -> None:
    try:
        is_erased = _rewrite_files()
    except OperationalError:  # No room for the new copy, or the database stayed locked.
        is_erased = False
    if not is_erased:
        raise Refused(
            _(
                "It is deleted, but the database was too busy or the disk too full to wipe it "
                "from the files. The next deletion will wipe it."
            )
        )


def _rewrite_files() -> bool:
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        deadline = monotonic() + PATIENCE_SECONDS
        while monotonic() < deadline:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            is_busy, *_pages = cursor.fetchone()
            if not is_busy:
                return True
            sleep(STEP_MS / 1000)
    return False
