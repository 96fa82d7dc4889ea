"""Moving what SQLite has logged in its -wal file into the database file itself.

Before 3.51.3, a checkpoint that races a write on another connection can damage the database. So a
server makes none of SQLite's automatic ones, and holds the write lock during its own.
"""

import logging
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from threading import Thread
from typing import Any

from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

from puzzles.serving.sqlite import STEP_MS

logger = logging.getLogger(__name__)

EVERY_SECONDS = 1.0


def take_over() -> None:
    """Make this process's checkpoints from now on. Call it before anything connects."""
    if connection.vendor == "sqlite":
        connection_created.connect(_stop_automatic_ones)
        Thread(target=_repeat, args=[connection.settings_dict["NAME"]], daemon=True).start()


def make_last() -> None:
    """With the workers gone, leave everything in the one file, which people then copy."""
    if connection.vendor == "sqlite":
        try:
            with closing(sqlite3.connect(connection.settings_dict["NAME"])) as database:
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.Error as error:
            logger.error("The latest games are still in the database's -wal file: %s", error)


def make(holder: sqlite3.Connection, copier: sqlite3.Connection) -> None:
    """It takes two connections, since one that is in a transaction can't make a checkpoint."""
    holder.execute("BEGIN IMMEDIATE")
    try:
        copier.execute("PRAGMA wal_checkpoint(PASSIVE)")
    finally:
        holder.rollback()


def _stop_automatic_ones(connection: BaseDatabaseWrapper, **signal: Any) -> None:
    connection.connection.execute("PRAGMA wal_autocheckpoint=0")


def _repeat(path: Path) -> None:
    holder, copier = (sqlite3.connect(path, timeout=STEP_MS / 1000) for _ in range(2))
    done, pause = None, EVERY_SECONDS
    while True:
        time.sleep(pause)
        pause = EVERY_SECONDS
        try:
            if (latest := holder.execute("PRAGMA data_version").fetchone()) != done:
                make(holder, copier)
                done = latest
        except sqlite3.Error as error:
            # Any other fault, such as a full disk, is reported by the moves that meet it.
            if "locked" in str(error):
                pause = STEP_MS / 1000
