"""From a file or pasted text to a list's entries, with all that was left out."""

import html
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, groupby, islice
from typing import TypeVar

from puzzles.documents.drafts import UNUSED, Draft, DraftRow
from puzzles.documents.files import MEGABYTE
from puzzles.documents.office import is_office_file, open_file, unread_lines
from puzzles.documents.tables import MAX_CELL_LENGTH, SEPARATORS, Sheet, refuse_cut_cells
from puzzles.pausing import Pause, no_pause
from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.grammar import GERMAN, without_syllable_marks
from puzzles.words.reading import (
    capitals,
    checking,
    columns,
    cutting,
    doubts,
    group_layouts,
    group_marks,
    plans,
    reading_order,
    references,
    stars,
    ticks,
)
from puzzles.words.reading.checking import NOTE, WORD
from puzzles.words.reading.guessing import as_guessed, guess_language
from puzzles.words.reading.lines import Line
from puzzles.words.reading.page import Page
from puzzles.words.reading.phrases import CHAT_STAMP
from puzzles.words.reading.result import Reading
from puzzles.words.reading.sheets import is_unnamed, parted, unread

MAX_LIST_BYTES = 4 * MEGABYTE
MAX_LIST_WORDS = 300_000

# What one entry may bring with it. These are counted first, so that a huge list is refused cheaply.
_CHARACTERS_EACH = 500
_PIECES_EACH = 40
_ALLOWANCE = 100  # Entries' worth of titles, repeats and instructions.
_ROWS_BETWEEN_PAUSES = 200
_WORDS_SAMPLED = 200
_WORDS_DOUBTED = 1000  # A longer list is a dictionary, with nothing around its words.
# No longer list is searched for marks that give its words to groups.
_ROWS_MARKED = 400
_CHARACTERS_MARKED = 30_000
_AS_EMOJI = re.compile("[\ufe0f\u20e3]")  # What makes a phone's bullet or number a picture.
_BOLD = re.compile(r"(?<![\w*])(\*\*?)([^\s*][^*\n]{,200}?)(?<=\S)\1(?![\w*])")  # As a chat has it.
_ENTITY = re.compile(r"&(?:nbsp|amp|quot|apos|[lr]squo|\w(?:acute|grave|uml|tilde|circ)|#\d{2,4});")

Item = TypeVar("Item")
_Table = tuple[Sheet, columns.Layout]


def read_list(
    source: str | bytes | Iterable[str | bytes],
    vocabulary: Vocabulary = STANDARD,
    *,
    max_words: int = MAX_LIST_WORDS,
    guesses_language: bool = False,
    keeps_capitals: bool = False,
    group_names: Collection[str] = (),
    pause: Pause = no_pause,
) -> Reading:
    """Read pasted text, a file's bytes, or several of those. `pause` is called between steps.

    A guess at the language leans to the vocabulary's.
    """
    sources = [source] if isinstance(source, str | bytes) else list(source)
    opened = [sheet for each in sources for sheet in _sheets(each, max_words)]
    sheets, notes = parted(opened)
    tables = [_laid_out(sheet, group_names) for sheet in sheets]
    layouts = [layout for _sheet, layout in tables]

    def rows_in(language: str) -> Iterator[DraftRow]:
        yield from unread(opened)  # First, since a message tells only the first few.
        yield from _rows(tables, language, group_names, pause)
        yield from notes
        for each in sources:
            yield from (Line(1, text).left_out(why) for text, why in unread_lines(each))

    rows = rows_in(vocabulary.language)
    if guesses_language:
        first = list(islice(rows, _WORDS_SAMPLED))
        sample = [row.cells[0][:100] for row in first if row.is_used]
        language = guess_language(sample, vocabulary.language)
        # Its endings and articles may read differently in the language that it turns out to be in.
        rows = chain(first, rows) if language == vocabulary.language else rows_in(language)
        vocabulary = as_guessed(vocabulary, language)
    spare = max((len(layout.spare) for layout in layouts), default=0)
    draft = Draft([WORD, NOTE, *[UNUSED] * spare])
    for row in _checked(_paced(rows, pause), vocabulary, max_words):
        if spare:
            row.cells += [""] * (len(draft.roles) - len(row.cells))
        draft.rows.append(row)
    used = draft.used
    if len(used) <= _WORDS_DOUBTED:
        doubts.point_out(used, group_names)
        capitals.point_out_missing(used, vocabulary.language)
        if vocabulary.language == GERMAN:
            capitals.point_out_german(used)
    made_small = None if keeps_capitals else capitals.undo_first(used, vocabulary.language)
    has_two_columns = [len(layout.blocks) for layout in layouts] == [2] and not spare
    if has_two_columns and not (layouts[0].runs_down or layouts[0].parts):
        _keep_side_by_side(draft)
    texts = [each for each in sources if isinstance(each, str)]
    pasted = "".join(texts) if texts == sources else ""
    return Reading(draft, vocabulary, guesses_language, pasted, made_small)


def too_many_words(limit: int) -> Refused:
    return Refused(_("That list has too many words. The limit is %(limit)d.") % {"limit": limit})


def _sheets(source: str | bytes, max_words: int) -> list[Sheet]:
    if len(source) > MAX_LIST_BYTES:
        raise Refused(
            _("That list is too long. The limit is %(size)d KB.") % {"size": MAX_LIST_BYTES // 1024}
        )
    room = max_words + _ALLOWANCE
    is_text_file = isinstance(source, bytes) and not is_office_file(source)
    if is_text_file and len(source) > 4 * _CHARACTERS_EACH * room:
        raise too_many_words(max_words)
    opened = source if isinstance(source, str) else open_file(source)
    if not isinstance(opened, str):
        refuse_cut_cells(row for sheet in opened for row in sheet.rows)
        return opened
    text = opened.removeprefix("\ufeff").rstrip(SEPARATORS + " \r\n")
    most_pieces = min(_PIECES_EACH * room, 2 * MAX_LIST_WORDS)
    if len(text) > _CHARACTERS_EACH * room or sum(map(text.count, "\n,;|/&\t ")) > most_pieces:
        raise too_many_words(max_words)
    text = text if text.isascii() else _AS_EMOJI.sub("", text)
    text = _BOLD.sub(r"\2", text) if "*" in text else text
    text = CHAT_STAMP.sub("", text) if ": " in text else text
    text = without_syllable_marks(_ENTITY.sub(_character, text))  # Or a bar would part columns.
    return [Sheet("", cutting.cut(text))]


def _character(entity: re.Match[str]) -> str:
    """Flashcard programs export "&nbsp;" and the like."""
    return html.unescape(entity[0])


def _laid_out(sheet: Sheet, group_names: Collection[str]) -> _Table:
    if group_names and len(sheet.rows) <= _ROWS_MARKED:
        rows = ticks.in_one_column(stars.as_notes(sheet.rows, group_names), group_names)
        sheet = sheet._replace(rows=rows)
    if plan := plans.layout_of(sheet.rows, group_names):
        return sheet, plan
    rows = group_layouts.under_titles(cutting.with_patterns_joined(sheet.rows), group_names)
    return sheet._replace(rows=rows), columns.layout_of(rows)


def _rows(
    tables: list[_Table], language: str, group_names: Collection[str], pause: Pause
) -> Iterator[DraftRow]:
    follows_words = False
    for sheet, layout in tables:
        if len(tables) > 1 and sheet.name:
            yield Line(1, sheet.name).title(sheet.name)
        lines = list(_paced(reading_order.lines_in(sheet.rows, layout), pause))
        page = Page(references.spelt_out(lines, group_names), language)
        if follows_words and is_unnamed(sheet):  # Its sentences are read as if below those words.
            page.is_of_sentences = False
        follows_words |= not page.is_of_sentences
        if group_names and sum(len(line.text) for line in lines) <= _CHARACTERS_MARKED:
            yield from group_marks.under_their_groups(list(page.rows()), group_names)
        else:
            yield from page.rows()


def _checked(rows: Iterable[DraftRow], vocabulary: Vocabulary, limit: int) -> Iterator[DraftRow]:
    """The rows, with those left out that a list can't hold. Stops as soon as there are too many."""
    seen: dict[str, int] = {}  # With the title that each was last under: groups can share a word.
    title, repeated = -1, _("It is already on the list.")
    for count, row in enumerate(rows):
        row.cells = [cell and checking.tidy(cell[:MAX_CELL_LENGTH]) for cell in row.cells]
        written, note = row.cells[:2]
        if row.is_title:
            title = count
        elif row.is_used:
            if seen.get(same := checking.sameness(written)) == title:
                row.leave_out(repeated).is_quiet = True
            elif fault := checking.word_fault(written, vocabulary):
                row.leave_out(fault)
            else:
                seen[same] = title
        if len(seen) > limit or count > 2 * limit + 10 * _ALLOWANCE:
            raise too_many_words(limit)
        yield row
        if note and row.is_used and (fault := checking.note_fault(note, vocabulary)):
            row.cells[1] = ""
            yield DraftRow(row.line, ["", note]).leave_out(fault)


def _keep_side_by_side(draft: Draft) -> None:
    """Two columns of words might be words and their notes, so the preview shows them as columns."""
    lines = [list(rows) for _line, rows in groupby(draft.rows, lambda row: row.line)]
    pairs = [rows for rows in lines if len(rows) > 1]
    if all(len(rows) == 2 and rows[0].is_used and rows[1].is_used for rows in pairs) and not any(
        row.cells[1] for row in draft.rows
    ):
        for left, right in pairs:
            left.cells[1] = right.cells[0]
        draft.roles, draft.rows = [WORD, WORD], [rows[0] for rows in lines]


def _paced(items: Iterable[Item], pause: Pause) -> Iterator[Item]:
    for count, item in enumerate(items, 1):
        if count % _ROWS_BETWEEN_PAUSES == 0:
            pause()
        yield item
