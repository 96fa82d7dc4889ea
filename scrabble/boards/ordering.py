"""An author's edits take effect in the order in which they were made, however late they arrive.

A page that is offline can't show a question, so its author goes on typing. Those edits wait
behind the question, and are made once it is answered.
"""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from puzzles.pipeline.moves import Report
from puzzles.refusal import Refused
from scrabble.boards import authoring
from scrabble.boards.forms import read_size
from scrabble.boards.models import SavedBoard

MAX_WAITING = 200
MAX_VALUE_LENGTH = 100  # More than any valid value has, so one that is cut is still refused.

EDITS = {"add", "remove", "move", "resize", "rename"}
_FIELDS = {"action", "position", "direction", "word", "rows", "columns", "name"}


def done(text: str) -> Report[None]:
    return Report(text, "good")


def edit(saved: SavedBoard, asked: Mapping[str, str]) -> Report[None]:
    """Make one of the EDITS now, or keep it until the question has its answer."""
    if not saved.question:
        return done(_make(saved, asked))
    if len(saved.waiting) >= MAX_WAITING:
        raise Refused(_("Answer the question first."))
    kept = {name: asked[name][:MAX_VALUE_LENGTH] for name in _FIELDS if name in asked}
    saved.waiting.append(kept)
    return Report(_("Kept until you answer the question."))


def answer(saved: SavedBoard, asked_at: str, agreed: bool) -> Report[None]:
    """Settle the question, and go on with what was waiting, as far as the next question."""
    reports, refusals = [authoring.answer(saved, asked_at, agreed)], []
    while saved.waiting and not saved.question:
        asked = saved.waiting.pop(0)
        try:
            reports.append(_make(saved, asked))
        except Refused as refusal:
            refusals.append(str(refusal))
    if refusals:
        return Report(" ".join(refusals), "bad")
    return done(" ".join(filter(None, reports)))


def undo(saved: SavedBoard) -> Report[None]:
    """Take back the latest edit, whether it is waiting, being asked about or made."""
    if saved.waiting:
        saved.waiting.pop()
    elif saved.question:
        saved.question = {}
    else:
        return done(authoring.undo(saved))
    return done(_("Undone."))


def check_has_seen(saved: SavedBoard, sender: str, seen: str) -> None:
    """Refuse a page that has missed a change by another, for a move that names no word.

    `seen` is the version that the page showed. Its own moves since then are no surprise to it.
    """
    if seen.isdecimal() and int(seen[:10]) < _streak_start(saved, sender):
        raise Refused(_("This board was changed somewhere else. Here it is as it is now."))


def note_sender(saved: SavedBoard, sender: str) -> None:
    """Call this for every move, so that `check_has_seen` can tell whose the changes were."""
    saved.streak = [sender, _streak_start(saved, sender), saved.version + 1]


def _streak_start(saved: SavedBoard, sender: str) -> int:
    latest, start, end = saved.streak or ("", 0, 0)
    return start if sender and (latest, end) == (sender, saved.version) else saved.version


def _make(saved: SavedBoard, asked: Mapping[str, str]) -> str:
    position, direction, word = (asked.get(key, "") for key in ("position", "direction", "word"))
    match asked["action"]:
        case "add":
            return authoring.add(saved, position, direction, word)
        case "remove":
            return authoring.remove(saved, position, direction, word)
        case "move":
            return authoring.move(saved, position, direction, word)
        case "resize":
            return authoring.resize(saved, *read_size(asked))
    return authoring.rename(saved, asked.get("name", ""))
