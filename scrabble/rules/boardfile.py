"""A board as a text file (J13, J14): a size, a line for each word, then a picture for people.

Under the picture, comments keep what tiles can't: the board's language, and how words are written.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD, Vocabulary, common_words
from puzzles.words.entries import ListEntry, capitals, letters_of
from puzzles.words.languages import ENGLISH, LANGUAGES, OTHER
from scrabble.rules import placing
from scrabble.rules.board import COLUMN_LABELS, Board, Cell, Word
from scrabble.rules.names import is_word
from scrabble.rules.runs import runs

MAX_FILE_BYTES = 64 * 1024

_SIZE = re.compile(r"(\d{1,9}) ?[x×*] ?(\d{1,9})", re.ASCII | re.IGNORECASE)
# A word line, perhaps with one of its three parts mistyped.
_WORD_LINE = re.compile(
    r"\w{2,3} [HV] \S\S.*|[A-T]{2} ([HV]|\S|across|down|horizontal|vertical) \S+", re.IGNORECASE
)
# Something that may have been meant as one.
_WORD_LINE_PIECE = re.compile(r"[A-T]{2}[HV]? \S.*|(.* )?[HV]( .*)?", re.IGNORECASE)
_LANGUAGE = re.compile(r"# ?language ?: ?(\w{2,3})", re.IGNORECASE)
_WRITTEN = re.compile(r"# ?written ?: ?(\D{2,60})", re.IGNORECASE)


@dataclass(frozen=True)
class Loaded:
    board: Board
    warnings: tuple[str, ...]


class _Line(NamedTuple):
    number: int
    text: str


def write_board(board: Board) -> str:
    lines = [f"{board.rows} x {board.columns}"]
    lines += [" ".join(word.to_json()) for word in board.words]
    lines += ["", "  " + " ".join(board.column_labels)]
    for row, label in enumerate(board.row_labels):
        letters = [board.letters.get(Cell(row, column), " ") for column in range(board.columns)]
        lines.append(" ".join([label, *letters]).rstrip())
    notes = [] if board.language == ENGLISH else [f"# language: {board.language}"]
    notes += [f"# written: {word.spelling}" for word in board.words if word.shown != word.text]
    return "\n".join([*lines, "", *notes] if notes else lines) + "\n"


def read_board(text: str, vocabulary: Vocabulary = STANDARD) -> Loaded:
    """A file that names no language is taken to be in the vocabulary's."""
    board, skipped = _read(text, vocabulary)
    warnings = [
        _("Line %(line)d was not read as a word, and was skipped.") % {"line": line.number}
        for line in skipped
    ]
    return Loaded(board, (*warnings, *_oddities(board, vocabulary.in_language(board.language))))


def read_trusted_board(text: str) -> Board:
    """Without the warnings, which would load the whole dictionary of the board's language."""
    return _read(text, STANDARD)[0]


def _read(text: str, vocabulary: Vocabulary) -> tuple[Board, list[_Line]]:
    """The board, and the lines that were skipped."""
    lines = _tidy_lines(text)
    vocabulary = vocabulary.in_language(_read_language(lines) or vocabulary.language)
    written = _read_written(lines, vocabulary)
    board, lines = _read_size(lines)
    board = replace(board, language=vocabulary.language)
    word_lines, skipped = _find_word_lines(lines)
    words = {line: _read_word(line, vocabulary) for line in word_lines}
    if not words:
        raise Refused(_("The board has no words. Under the size, add lines like: Aa H PLANET"))
    for line, word in words.items():
        with _blaming(line):
            _check_size(board, word, list(words.values()))
            _check_no_overlap(board, word)
            placing.check_agrees(board, word)
        spelt = word.written_as(written.get(word.text, word.written))
        board = replace(board, words=(*board.words, spelt))
    return board, skipped


def _tidy_lines(text: str) -> list[_Line]:
    """Number the lines that hold something, with one space between their parts."""
    text = re.sub("[\ufeff\u200b]", "", unicodedata.normalize("NFKC", text))
    parts = (re.sub('[,;"]', " ", line).split() for line in text.splitlines())
    return [_Line(number, " ".join(line)) for number, line in enumerate(parts, 1) if line]


@contextmanager
def _blaming(line: _Line) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise Refused(
            _("Line %(line)d: %(cause)s") % {"line": line.number, "cause": refusal}
        ) from None


def _read_language(lines: list[_Line]) -> str | None:
    for line in lines:
        if named := _LANGUAGE.fullmatch(line.text):
            return named[1].lower() if named[1].lower() in LANGUAGES else OTHER
    return None


def _read_written(lines: list[_Line], vocabulary: Vocabulary) -> dict[str, str]:
    forms = (found[1] for line in lines if (found := _WRITTEN.fullmatch(line.text)))
    return {
        capitals(letters_of(form)): form
        for form in forms
        if form.isprintable() and not ListEntry(form).is_blocked(vocabulary)
    }


def _read_size(lines: list[_Line]) -> tuple[Board, list[_Line]]:
    """Return the empty board and the lines below its size. A title may come first."""
    if not lines:
        raise Refused(_("That file is empty."))
    for index, line in enumerate(lines):
        if size := _SIZE.fullmatch(line.text):
            with _blaming(line):
                return Board(int(size[1]), int(size[2])), lines[index + 1 :]
        if _WORD_LINE.fullmatch(line.text):
            break
    with _blaming(lines[0]):
        raise Refused(_("A board starts with its size, rows first, like: 5 x 7"))


def _find_word_lines(lines: list[_Line]) -> tuple[list[_Line], list[_Line]]:
    """Return the lines that must be words, and doubtful lines that deserve a warning.

    Between the last word and the picture there may be a title. A line that is more likely a
    mistyped word counts as a word line, so that it is refused rather than lost.
    """
    picture = next((i for i, line in enumerate(lines) if _is_picture(line.text)), len(lines))
    has_picture = picture < len(lines)
    above = [line for line in lines[:picture] if not _is_decoration(line.text)]
    end = max((i + 1 for i, line in enumerate(above) if _WORD_LINE.fullmatch(line.text)), default=0)
    words, doubtful = above[:end], []
    for line in above[end:]:
        attached = not words or line.number == words[-1].number + 1
        wordlike = _WORD_LINE_PIECE.fullmatch(line.text) is not None
        signs_of_a_word = attached + wordlike + (not has_picture)
        if signs_of_a_word >= 2:
            words.append(line)
        elif attached or wordlike:
            doubtful.append(line)
    return words, doubtful + [line for line in lines[picture:] if _WORD_LINE.fullmatch(line.text)]


def _is_picture(text: str) -> bool:
    """Whether a line is a row of single letters, or the column labels."""
    parts = re.findall(r"[^\W_]+", text)
    if len(parts) == 1 and len(parts[0]) > 2:
        return COLUMN_LABELS.startswith(parts[0])
    return bool(parts) and all(len(part) == 1 for part in parts)


def _is_decoration(text: str) -> bool:
    return text.startswith("#") or not any(character.isalnum() for character in text)


def _read_word(line: _Line, vocabulary: Vocabulary) -> Word:
    with _blaming(line):
        match line.text.split():
            case [position, direction, text]:
                return placing.spell(position, direction, text, vocabulary)
        raise Refused(_("A word line has a position, H or V, and one word, like: Aa H PLANET"))


def _check_size(board: Board, word: Word, words: list[Word]) -> None:
    swapped = Board(board.columns, board.rows)
    if not placing.fits(board, word) and all(placing.fits(swapped, other) for other in words):
        raise Refused(
            _(
                "%(word)s runs off the board. The size looks swapped: "
                "rows come first, so try %(rows)d x %(columns)d."
            )
            % {"word": word.text, "rows": swapped.rows, "columns": swapped.columns}
        )
    placing.check_fits(board, word)


def _check_no_overlap(board: Board, word: Word) -> None:
    for other in board.words:
        if placing.overlap(word, other):
            raise Refused(
                _("%(word)s overlaps %(other)s in the same direction.")
                % {"word": word.text, "other": other.text}
            )


def _oddities(board: Board, vocabulary: Vocabulary) -> Iterator[str]:
    """What the builder would not have allowed, but can still be played."""
    has_dictionary = bool(common_words(vocabulary.language))
    for text, count in Counter(word.text for word in board.words).items():
        if count > 1:
            yield _("%(word)s is on the board more than once.") % {"word": text}
        if has_dictionary and not is_word(text, vocabulary):
            yield _("%(word)s is not in the dictionary.") % {"word": text}
    for run in runs(board.letters):
        if run not in board.words:
            placing.check_not_blocked(run, vocabulary)
            yield _("Touching letters spell %(run)s at %(cell)s, which is not a listed word.") % {
                "run": run.text,
                "cell": run.start.label,
            }
