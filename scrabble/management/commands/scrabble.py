"""`scrabble check` and `scrabble build`: boards without a browser or a database."""

from argparse import ArgumentParser
from pathlib import Path
from random import Random
from typing import Any

from puzzles.commands import PlainCommand, add_seed
from puzzles.documents.files import read_text
from puzzles.words.lists import MAX_LIST_BYTES, read_word_list
from scrabble.rules.boardfile import MAX_FILE_BYTES, read_board, write_board
from scrabble.rules.generating import build_board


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

    def handle(self, *args: Any, action: str, file: Path, **options: Any) -> None:
        if action == "check":
            self.check_board(file)
        else:
            self.build(file, options["rows"], options["columns"], options["rng"])

    def check_board(self, file: Path) -> None:
        loaded = read_board(read_text(file, MAX_FILE_BYTES))
        for warning in loaded.warnings:
            self.stderr.write(f"Warning: {warning}")
        self.stdout.write(write_board(loaded.board))

    def build(self, file: Path, rows: int | None, columns: int | None, rng: Random) -> None:
        word_list = read_word_list(read_text(file, MAX_LIST_BYTES))
        for skipped in word_list.skipped:
            self.stderr.write(str(skipped))
        built = build_board(word_list.words, rng, rows, columns)
        if built.left_out:
            self.stderr.write(f"Left out: {', '.join(built.left_out)}")
        self.stdout.write(write_board(built.board))
