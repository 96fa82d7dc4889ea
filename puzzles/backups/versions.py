"""Telling which version of Puzzles made a database, by its migrations."""

from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.loader import MigrationLoader

from puzzles.refusal import Refused


def holds_a_site(database: Database) -> bool:
    return "stats_player" in database.introspection.table_names()


def holds_anyone(database: Database) -> bool:
    with database.cursor() as cursor:
        cursor.execute("SELECT 1 FROM stats_player LIMIT 1")
        return cursor.fetchone() is not None


def is_behind(database: Database, name: str) -> bool:
    """Whether migrations wait to be applied. Refuses a database from a newer version."""
    loader = MigrationLoader(database)
    applied, known = set(loader.applied_migrations), set(loader.disk_migrations)
    if applied - known:
        raise Refused(f"{name} was made by a newer version of Puzzles. Update Puzzles to open it.")
    return applied != known
