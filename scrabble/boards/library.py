"""The boards that a player can choose from: those that ship with the site, and their own."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from puzzles.paths import SEEDS
from puzzles.refusal import Refused
from scrabble.rules.board import Board
from scrabble.rules.boardfile import read_board

LEVELS = {
    "easy": gettext_noop("Easy"),
    "medium": gettext_noop("Medium"),
    "hard": gettext_noop("Hard"),
    "own": gettext_noop("My boards"),
}


@dataclass(frozen=True)
class Choice:
    key: str
    name: str
    level: str  # A key of LEVELS.
    board: Board

    @property
    def level_name(self) -> str:
        return _(LEVELS[self.level])


def shipped() -> list[Choice]:
    """The site's own boards, easiest first."""
    return list(_shipped().values())


def choices_for(player: object) -> list[Choice]:
    return shipped()


def find(key: str, player: object) -> Choice:
    if key not in _shipped():
        raise Refused(_("That board is not there any more. Choose another one."))
    return _shipped()[key]


@cache
def _shipped() -> dict[str, Choice]:
    paths = (path for level in LEVELS for path in sorted(SEEDS.glob(f"boards/{level}/*.txt")))
    return {path.stem: _read(path) for path in paths}


def _read(path: Path) -> Choice:
    board = read_board(path.read_text(encoding="utf-8")).board
    return Choice(path.stem, path.stem.replace("-", " ").capitalize(), path.parent.name, board)
