"""Changing a board so that everything on it still reads as a word (J11, J12)."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import Vocabulary
from scrabble.rules.board import Board, Cell, Direction, Word
from scrabble.rules.names import is_word
from scrabble.rules.placing import check_agrees, check_fits, check_not_blocked, fits, overlap
from scrabble.rules.runs import runs


@dataclass(frozen=True)
class Change:
    """What adding, moving or removing a word would do."""

    board: Board
    appearing: tuple[Word, ...]
    disappearing: tuple[Word, ...]
    needs_asking: bool  # It does more than the author asked for.


def add_word(board: Board, word: Word, vocabulary: Vocabulary) -> Change:
    if not is_word(word.text, vocabulary):
        raise Refused(
            _("%(word)s is not in the dictionary or in your own words.") % {"word": word.text}
        )
    return _put(board, word, vocabulary)


def move_word(board: Board, word: Word, vocabulary: Vocabulary) -> Change:
    """Lift the word that has this text, and put it down where `word` lies."""
    old = next((each for each in board.words if each.text == word.text), None)
    if old is None:
        raise Refused(_("%(word)s is not on the board any more.") % {"word": word.shown})
    if old == word:
        raise Refused(_("%(word)s is there already. Pick another square.") % {"word": old.shown})
    word = word.written_as(old.written)
    lifted = remove_word(board, old.start, old.direction, vocabulary).board
    return _change(board, list(_put(lifted, word, vocabulary).board.words), word, old)


def remove_word(board: Board, start: Cell, direction: Direction, vocabulary: Vocabulary) -> Change:
    """Take a word off, along with any word that can't stand without it.

    Letters that crossing words use stay. Where those are side by side they still form a run, so
    unless that run is a word they go too, and the words that used them are cut short in turn.
    """
    word = next((w for w in board.words if (w.start, w.direction) == (start, direction)), None)
    if word is None:
        raise Refused(_("That word is not on the board any more."))
    untouched = set(runs(board.letters)) - {word}
    kept = [other for other in board.words if other != word]
    while True:
        letters = replace(board, words=tuple(kept)).letters
        run = next((r for r in runs(letters) if r not in untouched and r not in kept), None)
        if run is None:
            return _change(board, kept, word)
        others = [other for other in kept if not overlap(other, run)]
        if run != word and _may_stand(run, others, vocabulary):
            kept = [*others, run]
        else:
            kept = _erase(run, kept, vocabulary)


def resize(board: Board, rows: int, columns: int) -> Board:
    resized = replace(board, rows=rows, columns=columns)
    for word in board.words:
        if not fits(resized, word):
            raise Refused(
                _("%(word)s would not fit on a board of that size.") % {"word": word.text}
            )
    return resized


def _put(board: Board, word: Word, vocabulary: Vocabulary) -> Change:
    if word.text in _texts(board.words):
        raise Refused(_("%(word)s is already on the board.") % {"word": word.text})
    check_fits(board, word)
    check_agrees(board, word)

    before = set(runs(board.letters))
    made = [
        run
        for run in runs(board.letters | word.letters)
        if run not in before or (overlap(run, word) and run not in board.words)
    ]
    if not made:
        raise Refused(_("%(word)s is already there, inside a longer word.") % {"word": word.text})
    kept = [old for old in board.words if not any(overlap(old, run) for run in made)]
    for run in made:
        if run != word:
            _check_run(run, vocabulary)
        if run.text in _texts(kept):
            raise Refused(_("That would put %(run)s on the board twice.") % {"run": run.text})
        kept.append(word if run == word else run)
    return _change(board, kept, word)


def _erase(run: Word, words: list[Word], vocabulary: Vocabulary) -> list[Word]:
    """Rub out a run's letters, keeping those pieces of the cut words that are words themselves."""
    kept = [word for word in words if word.letters.keys().isdisjoint(run.cells)]
    for word in [word for word in words if word not in kept]:
        rest = {cell: letter for cell, letter in word.letters.items() if cell not in run.letters}
        for piece in runs(rest):
            if _may_stand(piece, kept, vocabulary):
                kept.append(piece)
    return kept


def _check_run(run: Word, vocabulary: Vocabulary) -> None:
    check_not_blocked(run, vocabulary)
    if not is_word(run.text, vocabulary):
        raise Refused(_("That would make %(run)s, which is not a word.") % {"run": run.text})


def _may_stand(run: Word, others: Iterable[Word], vocabulary: Vocabulary) -> bool:
    return is_word(run.text, vocabulary) and run.text not in _texts(others)


def _texts(words: Iterable[Word]) -> set[str]:
    return {word.text for word in words}


def _change(board: Board, words: list[Word], *asked_for: Word) -> Change:
    appearing = tuple(word for word in words if word not in board.words)
    disappearing = tuple(word for word in board.words if word not in words)
    return Change(
        board=replace(board, words=tuple(words)),
        appearing=appearing,
        disappearing=disappearing,
        needs_asking=appearing + disappearing != asked_for,
    )
