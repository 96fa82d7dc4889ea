"""Waiting for SQLite's write lock in short steps.

Left alone, SQLite sleeps longer after each failed try, up to 100 ms. A move that has waited
longest is then the least likely to get the lock when it comes free.
"""

from collections.abc import Callable
from threading import Lock
from time import monotonic
from typing import Any

from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper

from puzzles.internals import wrap_every_query

STEP_MS = 3
PATIENCE_SECONDS = 5.0

_front_of_queue = Lock()
_last_through = 0.0


def wait_in_short_steps(connection: BaseDatabaseWrapper, **signal: Any) -> None:
    if connection.vendor == "sqlite":
        connection.connection.execute(f"PRAGMA busy_timeout={STEP_MS}")
        wrap_every_query(connection, _try_again)


def _try_again(
    execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]
) -> Any:
    """Safe, since only BEGIN or a statement on its own can find the database locked."""
    global _last_through
    try:
        return _attempt(execute, sql, params, many, context)
    except _Locked:
        asked = monotonic()
    # One thread tries while the others sleep, or their tries would slow the one that has the lock.
    with _front_of_queue:
        while True:
            try:
                result = _attempt(execute, sql, params, many, context)
            except _Locked:
                # A queue that is moving is worth waiting in.
                if monotonic() > max(asked, _last_through) + PATIENCE_SECONDS:
                    raise
            else:
                _last_through = monotonic()
                return result


class _Locked(OperationalError):
    pass


def _attempt(execute: Callable[..., Any], *query: Any) -> Any:
    try:
        return execute(*query)
    except OperationalError as error:
        if "database is locked" in str(error):
            raise _Locked(*error.args) from error
        raise
