"""Undo and redo. A step is the board and its name, as they were before or after a change."""

from typing import Any

from django.utils.translation import gettext as _

from puzzles.refusal import Refused
from scrabble.boards.models import SavedBoard

UNDO_STEPS = 50

Step = dict[str, Any]


def remember(saved: SavedBoard) -> None:
    """Call this just before a change."""
    saved.history = [*saved.history, _step(saved)][-UNDO_STEPS:]
    saved.undone = []


def undo(saved: SavedBoard) -> str:
    if not saved.history:
        raise Refused(_("There is nothing to undo."))
    _travel(saved, saved.history, leaving=saved.undone)
    return _("Undone.")


def redo(saved: SavedBoard) -> str:
    if not saved.undone:
        raise Refused(_("There is nothing to redo."))
    _travel(saved, saved.undone, leaving=saved.history)
    return _("Redone.")


def _step(saved: SavedBoard) -> Step:
    return {**saved.layout, "name": saved.name}


def _travel(saved: SavedBoard, steps: list[Step], leaving: list[Step]) -> None:
    leaving.append(_step(saved))
    saved.layout = steps.pop()
    saved.name = saved.layout.pop("name", saved.name)  # Steps stored by 1.0.0 have none.
