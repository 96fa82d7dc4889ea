"""Copying a whole database, within an engine or between two."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.models import Model
from django.db.utils import ConnectionHandler

from puzzles.backups.tables import create_tables

ROWS_AT_A_TIME = 2000


@contextmanager
def opened(path: Path) -> Iterator[Database]:
    """A SQLite file as a second Django database."""
    alias = str(path)
    described = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": path}}
    connections.settings[alias] = ConnectionHandler(described).settings["default"]
    try:
        yield connections[alias]
    finally:
        connections[alias].close()
        del connections[alias], connections.settings[alias]


def migrate(database: Database) -> None:
    if database.introspection.table_names():
        call_command("migrate", database=database.alias, verbosity=0, skip_checks=True)
    else:
        create_tables(database)


def copy(source: Database, target: Database) -> None:
    """Make the target hold what the source holds at one moment. It changes whole or not at all."""
    if source.vendor == target.vendor == "sqlite":
        source.ensure_connection()
        target.ensure_connection()
        source.connection.backup(target.connection)
        return

    migrate(target)
    models = apps.get_models(include_auto_created=True)
    tables = [model._meta.db_table for model in models]
    with transaction.atomic(source.alias), transaction.atomic(target.alias):
        if source.vendor == "postgresql":
            _execute(source, ["SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"])
        _execute(target, target.ops.sql_flush(no_style(), tables))
        for model in models:
            _copy_table(model, source, target)
        _execute(target, target.ops.sequence_reset_sql(no_style(), models))


def _copy_table(model: type[Model], source: Database, target: Database) -> None:
    # Not bulk_create, which would set every auto_now field to this moment.
    fields = model._meta.local_concrete_fields
    quote = target.ops.quote_name
    columns = ", ".join(quote(field.column) for field in fields)
    slots = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({slots})"

    stored = model._base_manager.using(source.alias).values_list(*(f.attname for f in fields))
    rows = (
        [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
        for row in stored.iterator(ROWS_AT_A_TIME)
    )
    with target.cursor() as cursor:
        while batch := list(islice(rows, ROWS_AT_A_TIME)):
            cursor.executemany(insert, batch)


def _execute(database: Database, statements: list[str]) -> None:
    with database.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
