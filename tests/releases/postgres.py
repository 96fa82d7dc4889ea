"""Laying a stored database into PostgreSQL, as its own release would have left it there."""

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from puzzles.backups.copying import _copy_table, _execute, opened


def lay_down(path):
    """Run it inside an empty site. Only the migrations that the release had are applied."""
    with opened(path) as stored:
        had = MigrationExecutor(stored).loader.applied_migrations
        executor = MigrationExecutor(connection)
        latest = dict(sorted(had))
        models = executor.migrate(list(latest.items())).apps.get_models(include_auto_created=True)
        assert executor.recorder.applied_migrations().keys() == had.keys()
        with transaction.atomic():
            for model in models:
                _copy_table(model, stored, connection)
            _execute(connection, connection.ops.sequence_reset_sql(no_style(), models))
