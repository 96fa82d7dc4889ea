"""What an author can do to a saved board. A move returns the sentence that reports it.

Saving is left to the move pipeline, which runs an action exactly once on the locked row.
"""

import dataclasses
from collections.abc import Sequence
from datetime import timedelta

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.refusal import Refused
from puzzles.words.entries import Entries, compare, letters_of
from puzzles.words.names import clean_name
from scrabble.boards import history
from scrabble.boards.models import SavedBoard
from scrabble.boards.own_words import AuthorVocabulary, vocabulary_of
from scrabble.rules import editing
from scrabble.rules.board import Board, Cell, Word
from scrabble.rules.generating import Built
from scrabble.rules.placing import parse_direction, spell
from stats.models import Player
from stats.throttling.limits import Limit

MAX_BOARDS = 100

HEAVY_WORK = Limit(
    "boards",
    times=30,
    per=timedelta(minutes=2),
    refusal=gettext_lazy("That is a lot of building! Wait a minute or two, then try again."),
)


def create(
    author: Player,
    name: str,
    board: Board,
    source_words: Sequence[str] = (),
    unread: Sequence[str] = (),
) -> SavedBoard:
    if author.boards.count() >= MAX_BOARDS:
        raise Refused(_("You can keep %(most)d boards. Delete one first.") % {"most": MAX_BOARDS})
    written = [entry.written for entry in Entries.of(source_words).entries]
    return author.boards.create(
        name=name, layout=board.to_json(), source_words=written, unread=list(unread)
    )


def add(saved: SavedBoard, position: str, direction: str, text: str) -> str:
    vocabulary = vocabulary_of(saved.owner, saved.source)
    word = _spell(position, direction, text, vocabulary)
    change = editing.add_word(saved.board, word, vocabulary)
    return _propose(saved, change, word, _("Added %(word)s."), vocabulary)


def move(saved: SavedBoard, position: str, direction: str, text: str) -> str:
    vocabulary = vocabulary_of(saved.owner, saved.source)
    word = spell(position, direction, letters_of(text), vocabulary)
    word = word.written_as(saved.board.written(word.text))
    change = editing.move_word(saved.board, word, vocabulary)
    return _propose(saved, change, word, _("Moved %(word)s."), vocabulary)


def remove(saved: SavedBoard, position: str, direction: str, text: str = "") -> str:
    """`text` is the word that the page showed there, so that a stale tab removes no other."""
    vocabulary = vocabulary_of(saved.owner, saved.source)
    start, way = Cell.parse(position), parse_direction(direction)
    if text and (meant := spell(position, direction, text, vocabulary)) not in saved.board.words:
        raise Refused(_("%(word)s is not there any more.") % {"word": meant.text})
    change = editing.remove_word(saved.board, start, way, vocabulary)
    word = next(w for w in change.disappearing if (w.start, w.direction) == (start, way))
    return _propose(saved, change, word, _("Removed %(word)s."), vocabulary)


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
    history.remember(saved)
    saved.layout = board.to_json()


def undo(saved: SavedBoard) -> str:
    _check_no_question(saved)
    return history.undo(saved)


def redo(saved: SavedBoard) -> str:
    _check_no_question(saved)
    return history.redo(saved)


def rename(saved: SavedBoard, name: str) -> str:
    name = clean_name(name, saved.owner.vocabulary.in_language(saved.board.language))
    history.remember(saved)
    saved.name = name
    return _("Renamed.")


def _spell(position: str, direction: str, text: str, vocabulary: AuthorVocabulary) -> Word:
    """A listed word may be typed with its spaces, apostrophes and hyphens.

    A word of the dictionary may be typed without its accents, and gets them.
    """
    if text.isalpha() and not vocabulary.accepts(letters_of(text)):
        spelled = vocabulary.spelled(text)
        text = spelled if vocabulary.accepts(spelled) else text
    for entry in vocabulary.entries_for(text):
        if compare(text, entry).has_same_tiles:
            return spell(position, direction, entry.letters, vocabulary).written_as(entry.written)
    return spell(position, direction, text, vocabulary)


def _propose(
    saved: SavedBoard, change: editing.Change, word: Word, report: str, vocabulary: AuthorVocabulary
) -> str:
    made = {new: vocabulary.as_listed(new) for new in change.appearing}
    board = dataclasses.replace(
        change.board, words=tuple(made.get(w, w) for w in change.board.words)
    )
    if not change.needs_asking:
        replace(saved, board)
        return report % {"word": word.shown}
    _check_no_question(saved)
    saved.question = {
        "asked_at": saved.version,
        "layout": board.to_json(),
        "appearing": [each.shown for each in made.values()],
        "disappearing": [each.shown for each in change.disappearing],
    }
    return ""


def _check_no_question(saved: SavedBoard) -> None:
    if saved.question:
        raise Refused(_("Answer the question first."))
