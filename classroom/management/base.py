from typing import Any

from django.conf import settings
from django.db import DatabaseError, connection

from puzzles.backups.versions import is_behind
from puzzles.commands import PlainCommand
from puzzles.refusal import Refused


class SiteCommand(PlainCommand):
    """A command that needs the site's database, and says so plainly when there is none."""

    def handle(self, *args: Any, **options: Any) -> None:
        advice = f"Run `serve` once, or check the data folder: {settings.DATA_DIR}"
        try:
            if is_behind(connection, "The database"):
                raise Refused(f"The database is not ready. {advice}")
            self.run(**options)
        except DatabaseError as error:
            raise Refused(f"Can't use the database: {error}. {advice}") from error

    def run(self, *args: Any, **options: Any) -> None:
        raise NotImplementedError
