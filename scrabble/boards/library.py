"""The boards that a player can choose from: those that ship with the site, and their own."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from puzzles.paths import SEEDS
from puzzles.refusal import Refused
from puzzles.words.alphabets import dictionary_languages
from puzzles.words.dictionary import STANDARD
from puzzles.words.languages import ENGLISH, LANGUAGES
from scrabble.boards.models import SavedBoard
from scrabble.boards.themes import THEMES, Theme
from scrabble.rules.board import Board
from scrabble.rules.boardfile import read_trusted_board
from stats.models import Player, Settings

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
    def group_name(self) -> str:
        """What it is listed under: its level, or the language of a shipped foreign board."""
        is_foreign = self.level != "own" and self.board.language != ENGLISH
        return LANGUAGES[self.board.language] if is_foreign else self.level_name

    @property
    def theme(self) -> Theme | None:
        return THEMES.get(self.key.partition("_")[0])


def shipped(language: str = ENGLISH) -> list[Choice]:
    """The site's own boards in a language, easiest first."""
    return list(_shipped(language).values())


def shipped_for(player: Player | None, languages: Iterable[str] = ()) -> list[Choice]:
    """Those in the language of the player's words, then in English, then in any others."""
    offered = dict.fromkeys([Settings.of(player).word_language, ENGLISH, *languages])
    return [each for code in offered for each in shipped(code) if not _objection(each, player)]


def choices_for(player: Player | None, languages: Iterable[str] = ()) -> list[Choice]:
    """Every board that the player could play on: no empty draft, and no blocked word."""
    own = map(_choice, player.boards.defer("history", "undone")) if player else ()
    return shipped_for(player, languages) + [
        choice for choice in own if not _objection(choice, player)
    ]


def find(key: str, player: Player | None) -> Choice:
    choice = _shipped(key.partition("_")[2] or ENGLISH).get(key) or _find_own(key, player)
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


def _shipped(language: str) -> dict[str, Choice]:
    choices = _untranslated(language) if language in dictionary_languages() else []
    # Each language has a "Farm", and a game's record has only the name to tell them apart.
    mark = "" if language == ENGLISH else f" · {LANGUAGES.get(language, language)}"
    return {choice.key: replace(choice, name=f"{_(choice.name)}{mark}") for choice in choices}


@cache
def _untranslated(language: str) -> list[Choice]:
    folder = SEEDS / "boards" / ("" if language == ENGLISH else language)
    paths = (path for level in LEVELS for path in sorted(folder.glob(f"{level}/*.txt")))
    return [_read(path) for path in paths]


def _read(path: Path) -> Choice:
    board = read_trusted_board(path.read_text(encoding="utf-8"))
    key = path.stem if board.language == ENGLISH else f"{path.stem}_{board.language}"
    return Choice(key, THEMES[path.stem].name, path.parent.name, board)
