"""From a file or pasted text to a class's names."""

from collections.abc import Iterable
from dataclasses import dataclass

from classroom.rosters.entries import Entry, entries_under_headings, entries_without_headings
from classroom.rosters.headings import find_columns, has_other_headings
from classroom.rosters.tables import (
    MAX_ROSTER_BYTES,
    SEPARATORS,
    Row,
    is_workbook,
    text_rows,
    workbook_sheets,
)
from puzzles.documents.files import decode
from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD
from puzzles.words.names import clean_name
from puzzles.words.skipped import SkipLog, Skipped

MAX_PUPILS = 1000


@dataclass(frozen=True)
class Roster:
    names: tuple[str, ...]  # Given name first. Two pupils may share a name.
    skipped: tuple[Skipped, ...]


def read_roster(data: bytes) -> Roster:
    """Read a CSV, text or xlsx file. Only the names are kept."""
    _check_size(len(data))
    if not is_workbook(data):
        return read_pasted_roster(decode(data))
    sheets = [rows for rows in workbook_sheets(data) if rows]
    with_headings = (rows for rows in sheets if find_columns(rows))
    return _roster(next(with_headings, sheets[0] if sheets else []), is_typed=False)


def read_pasted_roster(text: str) -> Roster:
    _check_size(len(text))
    text = text.removeprefix("\ufeff")
    readings = {mark: text_rows(text, mark) for mark in SEPARATORS if mark in text or mark == ","}
    separator = max(readings, key=lambda mark: _fit(readings[mark]))
    return _roster(readings[separator], is_typed=separator == "," and ", " in text)


def _check_size(size: int) -> None:
    if size > MAX_ROSTER_BYTES:
        raise Refused(
            _("That list is too long. The limit is %(size)d KB.")
            % {"size": MAX_ROSTER_BYTES // 1024}
        )


def _fit(rows: list[Row]) -> tuple[tuple[bool, int], int]:
    """How well a separator suits the text: by the headings it reveals, then the rows it splits."""
    columns = find_columns(rows)
    return columns.certainty if columns else (False, 0), sum(len(row.cells) > 1 for row in rows)


def _roster(rows: list[Row], *, is_typed: bool) -> Roster:
    if columns := find_columns(rows):
        return _clean(entries_under_headings(rows, columns))
    if rows and has_other_headings(rows[0]):
        raise Refused(
            _("No column is headed “Name”, or “First name” and “Last name”. Please add headings.")
        )
    return _clean(entries_without_headings(rows, is_typed=is_typed))


def _clean(entries: Iterable[Entry]) -> Roster:
    names = []
    log = SkipLog(STANDARD)
    for line, text, fault in entries:
        if fault:
            log.add(line, text, fault)
            continue
        try:
            names.append(clean_name(text, from_teacher=True))
        except Refused as refusal:
            log.add(line, text, str(refusal))
        if len(names) > MAX_PUPILS:
            raise Refused(
                _("That list has too many pupils. The limit is %(limit)d.") % {"limit": MAX_PUPILS}
            )
    if not names:
        raise Refused(_("No names were found. Put one pupil on each line."))
    return Roster(tuple(names), log.report())
