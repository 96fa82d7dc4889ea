"""From a file or pasted text to a class's names, as a table that the teacher can correct."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from classroom.rosters.candidates import Candidate, is_class_title
from classroom.rosters.headed import under_headings
from classroom.rosters.headings import find_columns, has_other_headings, is_only_a_title
from classroom.rosters.leftovers import point_out_leftovers, point_out_remarks
from classroom.rosters.notes import with_marks_joined
from classroom.rosters.side_by_side import OtherReadings, other_readings
from classroom.rosters.unheaded import without_headings
from puzzles.documents.drafts import UNUSED, Draft, DraftRow
from puzzles.documents.files import MEGABYTE
from puzzles.documents.office import open_file, unread_lines
from puzzles.documents.tables import (
    SEPARATORS,
    Row,
    Sheet,
    UnreadSheet,
    refuse_cut_cells,
    text_rows,
)
from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import STANDARD
from puzzles.words.names import clean_name
from puzzles.words.skipped import SkipLog, Skipped

MAX_ROSTER_BYTES = 2 * MEGABYTE
MAX_PUPILS = 1000
NAME, FAMILY, GROUP = "name", "family", "group"  # The roles of a roster's columns.


@dataclass(frozen=True)
class Roster:
    names: tuple[str, ...]  # Given name first. Two pupils may share a name.
    skipped: tuple[Skipped, ...]
    groups: tuple[str, ...] = field(default=(), compare=False)  # Each pupil's, or "".
    draft: Draft = field(default_factory=lambda: Draft([NAME]), compare=False, repr=False)
    rows: list[Row] = field(default_factory=list, compare=False, repr=False)  # As they came.
    is_typed: bool = field(default=False, compare=False, repr=False)

    @property
    def other_readings(self) -> OtherReadings:
        if find_columns(self.rows):
            return OtherReadings()
        return other_readings(self.rows, has_groups=any(self.groups), is_typed=self.is_typed)


def read_roster(data: bytes) -> Roster:
    """Read a text, CSV, xlsx, xls, ods or docx file. Only names and groups are kept."""
    _check_size(len(data))
    opened = open_file(data)
    if isinstance(opened, str):
        margins = [Candidate(Row(1, [text]), text, fault=why) for text, why in unread_lines(data)]
        return _roster_in_text(opened, margins)
    sheets = [sheet for sheet in opened if sheet.rows] or [Sheet("", [])]
    chosen = next((sheet for sheet in sheets if find_columns(sheet.rows)), sheets[0])
    reason = _("This sheet was not read. Add its pupils by pasting them.")
    unread = [
        Candidate(each.rows[0] if each.rows else Row(1, [each.name]), each.name, fault=reason)
        for each in opened
        if each is not chosen and (each.rows or isinstance(each, UnreadSheet))
    ]
    return _roster(chosen.rows, unread, is_typed=False)


def read_pasted_roster(text: str) -> Roster:
    return _roster_in_text(text, [])


def name_in(draft: Draft, row: DraftRow) -> str:
    columns = draft.columns(NAME) + draft.columns(FAMILY)
    return " ".join(filter(None, [row.cells[column] for column in columns]))


def pupil_in(draft: Draft, row: DraftRow) -> tuple[str, str]:
    """The row's name and group, tidied, or a refusal."""
    group = " ".join(filter(None, [row.cells[column] for column in draft.columns(GROUP)]))
    name = clean_name(name_in(draft, row), from_teacher=True)
    return name, group and clean_name(group, from_teacher=True)


def _check_size(size: int) -> None:
    if size > MAX_ROSTER_BYTES:
        raise Refused(
            _("That list is too long. The limit is %(size)d KB.")
            % {"size": MAX_ROSTER_BYTES // 1024}
        )


def _roster_in_text(text: str, unread: list[Candidate]) -> Roster:
    _check_size(len(text))
    text = with_marks_joined(text.removeprefix("\ufeff"))
    readings = {mark: text_rows(text, mark) for mark in SEPARATORS if mark in text or mark == ","}
    separator = max(readings, key=lambda mark: _fit(readings[mark]))
    is_typed = separator in ",;" and f"{separator} " in re.sub(r'"[^"\n]*"', '""', text)
    return _roster(readings[separator], unread, is_typed=is_typed)


def _fit(rows: list[Row]) -> tuple[tuple[bool, int], int]:
    """How well a separator suits the text: by the headings it reveals, then the rows it splits."""
    columns = find_columns(rows)
    split = sum(len(row.cells) > 1 and not is_class_title(row.cells[0]) for row in rows)
    return columns.certainty if columns else (False, 0), split


def _candidates(rows: list[Row], *, is_typed: bool) -> list[Candidate]:
    columns = find_columns(rows)
    if columns and is_only_a_title(columns, rows, is_typed=is_typed):
        refuse_cut_cells(rows)
        found = without_headings(rows, is_typed=is_typed, title=columns.heading)
    elif columns:
        found = under_headings(rows, columns)
    elif rows and has_other_headings(rows[0]):
        raise Refused(
            _("No column is headed “Name”, or “First name” and “Last name”. Please add headings.")
        )
    else:
        refuse_cut_cells(rows)  # Under headings, a long cell is a remark that nobody reads.
        found = without_headings(rows, is_typed=is_typed)
    candidates = list(_within_limit(found))
    point_out_leftovers(candidates)
    point_out_remarks(candidates, rows)
    return candidates


def _within_limit(found: Iterable[Candidate]) -> Iterator[Candidate]:
    pupils = 0
    for candidate in found:
        pupils += not candidate.fault
        if pupils > MAX_PUPILS:
            raise Refused(
                _("That list has too many pupils. The limit is %(limit)d.") % {"limit": MAX_PUPILS}
            )
        yield candidate


def _roster(rows: list[Row], unread: list[Candidate], *, is_typed: bool) -> Roster:
    draft = _draft([*_candidates(rows, is_typed=is_typed), *unread])
    pupils, log = [], SkipLog(STANDARD)
    for row in draft.rows:
        try:
            pupils += [pupil_in(draft, row)] if row.is_used else []
        except Refused as refusal:
            row.is_used = False
            row.add_remark(str(refusal))
        if not (row.is_used or row.is_quiet):
            log.add(row.line, name_in(draft, row), row.remark)
    if not pupils:
        raise Refused(_("No names were found. Put one pupil on each line."))
    names, groups = zip(*pupils, strict=True)
    return Roster(names, log.report(), groups, draft, rows, is_typed)


def _draft(candidates: Iterable[Candidate]) -> Draft:
    candidates = list(candidates)
    has_families = any(each.family for each in candidates)
    others = max((len(each.others) for each in candidates), default=0)
    groups = {each.group for each in candidates if each.group and not each.fault}
    draft = Draft([NAME, *[FAMILY] * has_families, GROUP, *[UNUSED] * others])
    for each in candidates:
        cells = [each.given, *[each.family] * has_families, each.group, *each.others]
        cells += [""] * (len(draft.roles) - len(cells))
        names_groups = each.fault and groups >= set(each.name.split(", "))
        remark = _("It names a group.") if names_groups else each.fault or each.doubt
        row = DraftRow(each.row.line, cells, not each.fault, remark, is_quiet=each.is_heading)
        row.is_doubtful = each.may_name_a_group
        draft.rows.append(row)
    return draft
