"""The boards that a player can choose from: those that ship with the site, and their own."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from puzzles.paths import SEEDS
from puzzles.refusal import Refused
from puzzles.words.dictionary import STANDARD
from scrabble.boards.models import SavedBoard
from scrabble.boards.themes import THEMES, Theme
from scrabble.rules.board import Board
from scrabble.rules.boardfile import read_board
from stats.models import Player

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
    source_words: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()

    @property
    def level_name(self) -> str:
        return _(LEVELS[self.level])

    @property
    def theme(self) -> Theme | None:
        return THEMES.get(self.key)


def shipped() -> list[Choice]:
    """The site's own boards, easiest first."""
    return list(_shipped().values())


def shipped_for(player: Player | None) -> list[Choice]:
    return [choice for choice in shipped() if not _objection(choice, player)]


def choices_for(player: Player | None) -> list[Choice]:
    """Every board that the player could play on: no empty draft, and no blocked word."""
    own = map(_choice, player.boards.defer("history", "undone")) if player else ()
    return shipped_for(player) + [choice for choice in own if not _objection(choice, player)]


def find(key: str, player: Player | None) -> Choice:
    choice = _shipped().get(key) or _find_own(key, player)
    if choice is None:
        raise Refused(_("That board is not there any more. Choose another one."))
    if objection := _objection(choice, player):
        raise Refused(objection)
    return choice


def _find_own(key: str, player: Player | None) -> Choice | None:
    with suppress(ValidationError, SavedBoard.DoesNotExist):
        return _choice(SavedBoard.objects.get(pk=key, owner=player))
    return None


def _objection(choice: Choice, player: Player | None) -> str:
    vocabulary = player.vocabulary if player else STANDARD
    if not choice.board.words:
        return _("That board has no words yet. Add some first.")
    if choice.board.has_blocked_word(vocabulary):
        return _("That board has a word that is not allowed here.")
    return ""


def _choice(saved: SavedBoard) -> Choice:
    return Choice(
        str(saved.pk),
        saved.name,
        "own",
        saved.board,
        tuple(saved.source_words),
        tuple(saved.unread),
    )


def _shipped() -> dict[str, Choice]:
    return {choice.key: replace(choice, name=_(choice.name)) for choice in _untranslated()}


@cache
def _untranslated() -> list[Choice]:
    paths = (path for level in LEVELS for path in sorted(SEEDS.glob(f"boards/{level}/*.txt")))
    return [_read(path) for path in paths]


def _read(path: Path) -> Choice:
    board = read_board(path.read_text(encoding="utf-8")).board
    return Choice(path.stem, THEMES[path.stem].name, path.parent.name, board)
