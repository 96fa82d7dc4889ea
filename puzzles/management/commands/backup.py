from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import DatabaseError, connection

from puzzles.backups.saving import save
from puzzles.backups.versions import holds_a_site
from puzzles.commands import PlainCommand
from puzzles.refusal import Refused


class Command(PlainCommand):
    help = "Save everything to one file. People can go on playing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            found = holds_a_site(connection)
        except DatabaseError as error:
            raise Refused(f"Can't open the database of {settings.DATA_DIR}: {error}") from error
        if not found:
            raise Refused(f"There is no site to back up in {settings.DATA_DIR}.")
        save(file)
        self.stdout.write(f"Saved to {file}")
