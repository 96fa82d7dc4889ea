"""Telling a workbook's sheets of words from the notes that come with them."""

import re
from collections.abc import Iterator

from puzzles.documents.drafts import DraftRow
from puzzles.documents.tables import Sheet, UnreadSheet
from puzzles.documents.workbooks import MAX_SHEETS
from puzzles.translation import gettext as _
from puzzles.words.reading.lines import Line

_NOTES = re.compile(
    r"(?:(?:my|teacher|parent)['’]?s?['’]? )?notes(?: (?:for|to) .*)?|instructions|read ?me|info"
    r"|information|how to use.*|notas|instrucciones|remarques|consignes|notizen|hinweise"
    r"|anmerkungen|anleitung",
    re.I,
)
_UNNAMED = re.compile(r"(?:Sheet|Hoja|Feuil(?:le)?|Tabelle(?:nblatt)?) ?\d+")


def parted(sheets: list[Sheet]) -> tuple[list[Sheet], list[DraftRow]]:
    """The sheets of words, and rows that show what is left out. Notes alone are the words."""
    filled = [sheet for sheet in sheets if sheet.rows]
    words = [sheet for sheet in filled if not _is_of_notes(sheet)]
    notes = filter(_is_of_notes, filled) if words else ()
    return words or filled, [row for sheet in notes for row in _left_out(sheet)]


def unread(sheets: list[Sheet]) -> Iterator[DraftRow]:
    reason = _("Only the first %(limit)d sheets are read. Make a new list for this one.")
    for sheet in sheets:
        if isinstance(sheet, UnreadSheet):
            yield Line(1, sheet.name).left_out(reason % {"limit": MAX_SHEETS})


def is_unnamed(sheet: Sheet) -> bool:
    return bool(_UNNAMED.fullmatch(sheet.name))


def _is_of_notes(sheet: Sheet) -> bool:
    return bool(_NOTES.fullmatch(sheet.name.strip()))


def _left_out(sheet: Sheet) -> Iterator[DraftRow]:
    reason = _("It is on a sheet of notes.")
    for row in sheet.rows:
        yield Line(row.line, row.filled[0], ", ".join(row.filled[1:])).left_out(reason)
