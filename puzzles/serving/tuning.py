"""How a server's process differs from any other that runs Django."""

import gc

from django.conf import settings
from django.core.cache import close_caches
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, reset_queries

from puzzles import internals

# Python's usual 700 has it search for garbage in the middle of most pages, among objects that
# are about to be freed anyway. With ten times this, each search would pause play for 30 ms.
OBJECTS_BETWEEN_COLLECTIONS = 2000
# What outlives two searches is mostly remembered on purpose, so it is seldom looked at again.
GENERATIONS = (OBJECTS_BETWEEN_COLLECTIONS, 10, 100)


def tune() -> None:
    """Call it before the first request, in a process whose views all run on plain threads."""
    gc.set_threshold(*GENERATIONS)
    internals.keep_state_by_thread()
    internals.read_settings_directly()
    internals.remember_translations()
    # Connections never grow old, and a broken one is closed as its request finishes.
    request_started.disconnect(close_old_connections)
    request_finished.disconnect(close_caches)  # The site has none.
    if not settings.DEBUG:  # Otherwise no query is logged.
        request_started.disconnect(reset_queries)
