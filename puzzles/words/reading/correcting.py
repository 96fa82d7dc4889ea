"""A list's table in its owner's hands: checked as it stands, added to, and parted at its titles."""

from collections.abc import Iterator

from puzzles.documents.drafts import Draft, DraftRow
from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import Vocabulary
from puzzles.words.entries import Entries
from puzzles.words.reading import checking
from puzzles.words.reading.checking import NOTE, WORD
from puzzles.words.reading.naming import adds_nothing_to, stays_with_others, week_in


def draft_of(entries: Entries) -> Draft:
    rows = enumerate(entries.entries, 1)
    return Draft([WORD, NOTE], [DraftRow(line, [each.written, each.note]) for line, each in rows])


def check(draft: Draft, vocabulary: Vocabulary) -> None:
    """Mark each kept row that can't be saved as it stands, and refuse if there is one."""
    if not draft.columns(WORD):
        raise Refused(_("Choose which column holds the words."))
    seen: set[str] = set()
    for row in draft.rows:
        row.cells = list(map(checking.tidy, row.cells))
        if row.is_title:
            seen = set()
        found = [entry for _row, entry in checking.entries_of(draft, [row] if row.is_used else [])]
        faults = [_("This row has no word.")] if row.is_used and not found else []
        for entry in found:
            same = checking.sameness(entry.written)
            faults += [
                checking.word_fault(entry.written, vocabulary),
                checking.note_fault(entry.note, vocabulary),
                _("It is already on the list.") if same in seen else "",
            ]
            seen.add(same)
        if fault := next(filter(None, faults), ""):
            row.mark_wrong(fault)
    draft.refuse_if_wrong()


def extend(draft: Draft, more: Draft) -> None:
    """Add another table's rows, in this one's columns."""
    for role in (WORD, NOTE):
        if role not in draft.roles:
            draft.roles.append(role)
            for row in draft.rows:
                row.cells.append("")
    for row in more.rows:
        found = [(entry.written, entry.note) for _row, entry in checking.entries_of(more, [row])]
        for pair in found or [("", row.cells[1])]:
            cells = [""] * len(draft.roles)
            cells[draft.roles.index(WORD)], cells[draft.roles.index(NOTE)] = pair
            draft.rows.append(DraftRow(row.line, cells, row.is_used, row.remark, row.is_title))


def sections(draft: Draft, language: str) -> list[tuple[str, Entries]]:
    """The entries under each title that has any. With several weeks, each keeps its own parts."""
    wholes = _under_titles(draft, language, with_parts=False)
    return wholes if len(wholes) > 1 else _under_titles(draft, language, with_parts=True)


def only_title(draft: Draft, language: str) -> str:
    """Empty unless all the words are under one title, or under its parts."""
    found = (_under_titles(draft, language, with_parts) for with_parts in (False, True))
    return next((each[0][0] for each in found if len(each) == 1 and each[0][0]), "")


def _under_titles(draft: Draft, language: str, with_parts: bool) -> list[tuple[str, Entries]]:
    found: list[tuple[str, list[DraftRow]]] = [("", [])]
    for row in draft.rows:
        if row.is_title:
            title = next(filter(None, row.cells), "").strip(" #:=*_")
            adds_nothing = not found[-1][1] and adds_nothing_to(found[-1][0], title)
            if not adds_nothing and (with_parts or not stays_with_others(title)):
                found.append((title, []))
        elif row.is_used:
            found[-1][1].append(row)
    named = zip(_with_their_weeks(found), found, strict=True)
    return [
        (name, checking.collected(draft, rows, language)) for name, (_title, rows) in named if rows
    ]


def _with_their_weeks(found: list[tuple[str, list[DraftRow]]]) -> Iterator[str]:
    """Several groups below "Week 10" are named for it too, since they come again next week."""
    week = ""
    for index, (title, rows) in enumerate(found):
        if week_in(title):
            below = found[index + 1 : index + 3]
            are_groups = len(below) > 1 and all(own and _may_name_a_group(t) for t, own in below)
            week = week_in(title) if are_groups and not rows else ""
        yield f"{week}: {title}" if week and rows else title


def _may_name_a_group(title: str) -> bool:
    return not (week_in(title) or stays_with_others(title))
