"""Setting up an empty database straight from the models.

Replaying every migration gives the same tables, as a test checks, but takes seconds.
"""

from django.apps import apps
from django.core.management.sql import emit_post_migrate_signal
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder


def create_tables(database: Database) -> None:
    """One transaction, so a start that is cut short leaves the database empty."""
    recorder = MigrationRecorder(database)
    with database.schema_editor() as editor:
        editor.create_model(recorder.Migration)
        for model in apps.get_models():
            editor.create_model(model)
        recorder.migration_qs.bulk_create(
            recorder.Migration(app=app, name=name)
            for app, name in MigrationLoader(None).graph.nodes
        )
    emit_post_migrate_signal(verbosity=0, interactive=False, db=database.alias)
