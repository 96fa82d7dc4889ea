from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from classroom.rosters import MAX_ROSTER_BYTES, read_roster
from puzzles.commands import PlainCommand
from puzzles.documents.files import read_bytes


class Command(PlainCommand):
    help = "Print the pupils that importing a roster would add, one a line, given name first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a text, CSV, xlsx, xls, ods or docx file")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        roster = read_roster(read_bytes(file, MAX_ROSTER_BYTES))
        for skipped in roster.skipped:
            self.stderr.write(str(skipped))
        for doubt in roster.draft.doubts:
            self.stderr.write(doubt)
        for name in roster.names:
            self.stdout.write(name)
