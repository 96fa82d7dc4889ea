"""Waiting for SQLite's write lock in short steps.

Left alone, SQLite sleeps longer after each failed try, up to 100 ms. A move that has waited
longest is then the least likely to get the lock when it comes free.
"""

from collections.abc import Callable
from time import monotonic
from typing import Any

from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper

from puzzles.pipeline.internals import wrap_every_query

STEP_MS = 3
PATIENCE_SECONDS = 5.0


def wait_in_short_steps(connection: BaseDatabaseWrapper, **signal: Any) -> None:
    if connection.vendor == "sqlite":
        connection.connection.execute(f"PRAGMA busy_timeout={STEP_MS}")
        wrap_every_query(connection, _try_again)


def _try_again(
    execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]
) -> Any:
    """Safe, since only BEGIN or a statement on its own can find the database locked."""
    deadline = monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return execute(sql, params, many, context)
        except OperationalError as error:
            if "database is locked" not in str(error) or monotonic() > deadline:
                raise
