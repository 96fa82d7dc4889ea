from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from puzzles.commands import PlainCommand
from puzzles.documents.files import read_bytes
from puzzles.refusal import Refused
from puzzles.words.dictionary import STANDARD
from puzzles.words.languages import ENGLISH, LANGUAGES, OTHER
from puzzles.words.reading import MAX_LIST_BYTES, read_list


class Command(PlainCommand):
    help = "Print a word list's entries, one a line: the word as written, a tab, and its note."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a text, CSV, xlsx, xls, ods or docx file")
        parser.add_argument(
            "--language",
            type=lambda code: code.lower().replace("_", "-").partition("-")[0],
            choices=[*LANGUAGES, OTHER],
            default=ENGLISH,
            metavar="CODE",
            help="the list's language, such as es, fr or de, or und for another (default: en)",
        )

    def handle(self, *args: Any, file: Path, language: str, **options: Any) -> None:
        reading = read_list(read_bytes(file, MAX_LIST_BYTES), STANDARD.in_language(language))
        for skipped in reading.skipped:
            self.stderr.write(str(skipped))
        for doubt in reading.draft.doubts:
            self.stderr.write(doubt)
        if not reading.entries:
            raise Refused("There are no words in that list.")
        self.stdout.write("\n".join(f"{each}\t{each.note}" for each in reading.entries.entries))
