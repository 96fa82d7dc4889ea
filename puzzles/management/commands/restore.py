from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from puzzles.backups.restoring import restore
from puzzles.commands import PlainCommand


class Command(PlainCommand):
    help = "Replace everything with a backup, and keep what was there."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        kept = restore(file)
        self.stdout.write(f"Restored {file}. If Puzzles is running, start it again.")
        if kept:
            self.stdout.write(f"What it replaced is kept as {kept}")
