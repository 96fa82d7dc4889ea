"""`wordgame new`, `wordgame solve` and `wordgame define`."""

import re
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from django.utils.translation import gettext as _

from puzzles.commands import PlainCommand, add_count, add_seed, positive
from puzzles.documents.files import MEGABYTE, read_text
from puzzles.refusal import Refused
from puzzles.words.alphabets import alphabet_of, dictionary_languages
from puzzles.words.definitions import define
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.languages import ENGLISH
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

        for action in (new, solver, lookup):
            action.add_argument("--language", choices=dictionary_languages(), default=ENGLISH)

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        getattr(self, action)(**options)

    def new(
        self,
        size: int,
        weight: list[str],
        rich: bool,
        count: int,
        rng: Random,
        language: str = ENGLISH,
        **rest: Any,
    ) -> None:
        setup = Setup(
            size=size, weights=_read_weights(weight, language), rich=rich, language=language
        )
        for _number in range(count):
            self.stdout.write(str(deal(setup, rng)))

    def solve(
        self,
        boards: list[str],
        dictionary: Path | None,
        min_length: int,
        language: str = ENGLISH,
        **rest: Any,
    ) -> None:
        parsed = [Board.parse(board, language) for board in boards]
        vocabulary = STANDARD.in_language(language)
        words_on = (
            _own_solver(dictionary, vocabulary)
            if dictionary
            else partial(solve, vocabulary=vocabulary)
        )
        for board in parsed:
            words = [word for word in words_on(board) if len(vocabulary.tiles(word)) >= min_length]
            self.stdout.write(" ".join(sorted(map(str.lower, words))))

    def define(self, words: list[str], language: str = ENGLISH, **rest: Any) -> None:
        vocabulary = STANDARD.in_language(language)
        for typed in words:
            if vocabulary.accepts(word := vocabulary.spelled(typed)):
                self.stdout.write(f"{word}\t{define(word, language)}")
            else:
                self.stdout.write(f"{typed.strip().lower()}\tnot in the dictionary")


def _read_weights(pairs: list[str], language: str) -> tuple[int, ...]:
    letters = alphabet_of(language).letters
    weights = dict.fromkeys(letters, 1)
    for pair in pairs:
        match = re.fullmatch(f"(qu|[{letters}])=([1-5])", pair.lower())
        if not match:
            raise Refused(
                _("“%(pair)s” isn't a weight. Write a letter and a number from 1 to 5, like E=5.")
                % {"pair": pair}
            )
        weights[match[1][0]] = int(match[2])
    return tuple(weights.values())


def _own_solver(path: Path, vocabulary: Vocabulary) -> Callable[[Board], Iterable[str]]:
    """The file is used unfiltered, so that totals can be compared with other solvers'."""
    words = re.split(r'[\s,;"]+', read_text(path, MAX_DICTIONARY_BYTES).lower())
    if not any(word.isalpha() for word in words):
        raise Refused(_("%(file)s holds no words.") % {"file": path})
    spellings = defaultdict(set)
    for word in words:
        spellings[vocabulary.tiles(word)].add(word)
    lexicon = Lexicon(spellings)
    return lambda board: [word for tiles in lexicon.words_on(board) for word in spellings[tiles]]
