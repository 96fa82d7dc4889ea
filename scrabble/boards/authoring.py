"""What an author can do to a saved board. A move returns the sentence that reports it.

Saving is left to the move pipeline, which runs an action exactly once on the locked row.
"""

from collections.abc import Sequence
from datetime import timedelta

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.refusal import Refused
from puzzles.words.names import clean_name
from scrabble.boards.models import SavedBoard
from scrabble.boards.own_words import vocabulary_of
from scrabble.rules import editing
from scrabble.rules.board import Board, Cell, Word
from scrabble.rules.generating import Built
from scrabble.rules.placing import parse_direction, spell
from stats.models import Player
from stats.throttling.limits import Limit

MAX_BOARDS = 100
UNDO_STEPS = 50

HEAVY_WORK = Limit(
    "boards",
    times=30,
    per=timedelta(minutes=2),
    refusal=gettext_lazy("That is a lot of building! Wait a minute or two, then try again."),
)


def create(author: Player, name: str, board: Board, source_words: Sequence[str] = ()) -> SavedBoard:
    if author.boards.count() >= MAX_BOARDS:
        raise Refused(_("You can keep %(most)d boards. Delete one first.") % {"most": MAX_BOARDS})
    return author.boards.create(name=name, layout=board.to_json(), source_words=list(source_words))


def add(saved: SavedBoard, position: str, direction: str, text: str) -> str:
    vocabulary = vocabulary_of(saved.owner, saved.source_words)
    word = spell(position, direction, text, vocabulary)
    change = editing.add_word(saved.board, word, vocabulary)
    return _propose(saved, change, _("Added %(word)s.") % {"word": word.text})


def remove(saved: SavedBoard, position: str, direction: str) -> str:
    vocabulary = vocabulary_of(saved.owner, saved.source_words)
    start, way = Cell.parse(position), parse_direction(direction)
    change = editing.remove_word(saved.board, start, way, vocabulary)
    return _propose(saved, change, _("Removed %(word)s.") % {"word": change.disappearing[0].text})


def answer(saved: SavedBoard, asked_at: str, agreed: bool) -> str:
    """Settle the question. `asked_at` stops a stale tab from answering a newer one."""
    question = saved.question
    if not question or asked_at != str(question["asked_at"]):
        raise Refused(_("That question has already been answered."))
    saved.question = {}
    if not agreed:
        return _("Nothing was changed.")
    replace(saved, Board.from_json(question["layout"]))
    return _("The board is changed.")


def resize(saved: SavedBoard, rows: int, columns: int) -> str:
    replace(saved, editing.resize(saved.board, rows, columns))
    return _("The board is now %(rows)d by %(columns)d.") % {"rows": rows, "columns": columns}


def take(saved: SavedBoard, built: Built) -> str:
    replace(saved, built.board)
    placed = len(built.board.words)
    counts = {"placed": placed, "all": placed + len(built.left_out)}
    return _("A new board, with %(placed)d of %(all)d words.") % counts


def replace(saved: SavedBoard, board: Board) -> None:
    _check_no_question(saved)
    saved.history = [*saved.history, saved.layout][-UNDO_STEPS:]
    saved.layout = board.to_json()


def undo(saved: SavedBoard) -> str:
    _check_no_question(saved)
    if not saved.history:
        raise Refused(_("There is nothing to undo."))
    saved.layout = saved.history.pop()
    return _("Undone.")


def rename(saved: SavedBoard, name: str) -> str:
    saved.name = clean_name(name, saved.owner.vocabulary)
    return _("Renamed.")


def _propose(saved: SavedBoard, change: editing.Change, report: str) -> str:
    if not change.needs_asking:
        replace(saved, change.board)
        return report
    _check_no_question(saved)
    saved.question = {
        "asked_at": saved.version,
        "layout": change.board.to_json(),
        "appearing": _texts(change.appearing),
        "disappearing": _texts(change.disappearing),
    }
    return ""


def _check_no_question(saved: SavedBoard) -> None:
    if saved.question:
        raise Refused(_("Answer the question first."))


def _texts(words: Sequence[Word]) -> list[str]:
    return [word.text for word in words]
