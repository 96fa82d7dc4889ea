"""`wordgame new`, `wordgame solve` and `wordgame define`."""

import re
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from random import Random
from string import ascii_lowercase
from typing import Any

from django.utils.translation import gettext as _

from puzzles.commands import PlainCommand, add_count, add_seed, positive
from puzzles.documents.files import MEGABYTE, read_text
from puzzles.refusal import Refused
from puzzles.words.definitions import define
from puzzles.words.dictionary import STANDARD
from wordgame.rules.board import Board
from wordgame.rules.dealing import deal
from wordgame.rules.setup import Setup
from wordgame.rules.solver import Lexicon, solve

MAX_DICTIONARY_BYTES = 16 * MEGABYTE


class Command(PlainCommand):
    help = "Deal and solve word game boards, and look words up."

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)

        new = actions.add_parser("new", help="print random boards, one a line")
        new.add_argument("--size", type=int, default=Setup.size, help="4 to 8")
        new.add_argument(
            "--weight", action="extend", nargs="+", default=[], metavar="E=5", help="1 to 5"
        )
        new.add_argument("--rich", action="store_true", help="keep the wordiest of 20 boards")
        add_count(new)
        add_seed(new)

        solver = actions.add_parser("solve", help="print each board's words")
        solver.add_argument("boards", nargs="+", metavar="BOARD", help="such as TQIS/BRNE")
        solver.add_argument("--dictionary", type=Path, metavar="FILE", help="your own word list")
        solver.add_argument(
            "--min-length", type=positive, default=2, metavar="N", help="in letters"
        )

        lookup = actions.add_parser("define", help="print each word's definition")
        lookup.add_argument("words", nargs="+", metavar="WORD")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        getattr(self, action)(**options)

    def new(
        self, size: int, weight: list[str], rich: bool, count: int, rng: Random, **rest: Any
    ) -> None:
        setup = Setup(size=size, weights=_read_weights(weight), rich=rich)
        for _number in range(count):
            self.stdout.write(str(deal(setup, rng)))

    def solve(
        self, boards: list[str], dictionary: Path | None, min_length: int, **rest: Any
    ) -> None:
        parsed = [Board.parse(board) for board in boards]
        words_on = (
            _read_lexicon(dictionary).words_on
            if dictionary
            else partial(solve, vocabulary=STANDARD)
        )
        for board in parsed:
            self.stdout.write(" ".join(sorted(w for w in words_on(board) if len(w) >= min_length)))

    def define(self, words: list[str], **rest: Any) -> None:
        for word in (typed.strip().lower() for typed in words):
            meaning = define(word) if STANDARD.accepts(word) else "not in the dictionary"
            self.stdout.write(f"{word}\t{meaning}")


def _read_weights(pairs: list[str]) -> tuple[int, ...]:
    weights = dict.fromkeys(ascii_lowercase, 1)
    for pair in pairs:
        match = re.fullmatch(r"(qu|[a-z])=([1-5])", pair.lower())
        if not match:
            raise Refused(
                _("“%(pair)s” isn't a weight. Write a letter and a number from 1 to 5, like E=5.")
                % {"pair": pair}
            )
        weights[match[1][0]] = int(match[2])
    return tuple(weights.values())


def _read_lexicon(path: Path) -> Lexicon:
    """The file is used unfiltered, so that totals can be compared with other solvers'."""
    words = re.split(r'[\s,;"]+', read_text(path, MAX_DICTIONARY_BYTES).lower())
    if not any(word.isalpha() for word in words):
        raise Refused(_("%(file)s holds no words.") % {"file": path})
    return Lexicon(words)
