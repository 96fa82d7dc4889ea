"""A list's table in its owner's hands: checked as it stands, and added to."""

from puzzles.documents.drafts import Draft, DraftRow
from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.words.dictionary import Vocabulary
from puzzles.words.entries import Entries
from puzzles.words.reading import checking
from puzzles.words.reading.checking import NOTE, WORD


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
