"""`scrabble check` and `scrabble build`: boards without a browser or a database."""

from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from puzzles.commands import PlainCommand, add_seed
from puzzles.documents.files import read_bytes, read_text
from puzzles.words.dictionary import STANDARD
from puzzles.words.languages import ENGLISH, LANGUAGES, OTHER
from puzzles.words.reading import MAX_LIST_BYTES, read_list
from scrabble.rules.boardfile import MAX_FILE_BYTES, read_board, write_board
from scrabble.rules.generating import build_board
from scrabble.rules.listing import shown


class Command(PlainCommand):
    help = "Check a Scrabble Junior board file, or build a board from a word list."

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        check = actions.add_parser("check", help="print a board file in tidy form")
        check.add_argument("file", type=Path)
        build = actions.add_parser("build", help="print a board that holds a list's words")
        build.add_argument("file", type=Path, metavar="wordlist")
        build.add_argument("--rows", type=int, help="1 to 20 (default: as few as hold the words)")
        build.add_argument("--columns", type=int, help="1 to 20 (default: likewise)")
        add_seed(build)
        for command in (check, build):
            command.add_argument(
                "--language",
                choices=[*LANGUAGES, OTHER],
                default=ENGLISH,
                metavar="CODE",
                help="the words' language, such as es, fr or de (default: en)",
            )

    def handle(self, *args: Any, action: str, file: Path, **options: Any) -> None:
        language = options["language"]
        if action == "check":
            self.check_board(file, language)
        else:
            self.build(file, options["rows"], options["columns"], options["rng"], language)

    def check_board(self, file: Path, language: str = ENGLISH) -> None:
        loaded = read_board(read_text(file, MAX_FILE_BYTES), STANDARD.in_language(language))
        for warning in loaded.warnings:
            self.stderr.write(f"Warning: {warning}")
        self.stdout.write(write_board(loaded.board))

    def build(
        self,
        file: Path,
        rows: int | None,
        columns: int | None,
        rng: Random,
        language: str = ENGLISH,
    ) -> None:
        reading = read_list(read_bytes(file, MAX_LIST_BYTES), STANDARD.in_language(language))
        for skipped in reading.skipped:
            self.stderr.write(str(skipped))
        built = build_board(reading.entries, rng, rows, columns)
        if built.unplaced:
            self.stderr.write(f"Left out: {', '.join(map(shown, built.unplaced))}")
        # Scripts read this, so it has the tiles alone, with no notes on how words are written.
        tiles = tuple(replace(word, spelling="") for word in built.board.words)
        self.stdout.write(write_board(replace(built.board, words=tiles)))
