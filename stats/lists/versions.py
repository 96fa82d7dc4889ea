"""The editor posts the list as it opened it, so that an old tab can't undo a newer save."""

import json
from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from puzzles.documents.drafts import Draft
from puzzles.words.entries import Entries, ListEntry
from puzzles.words.reading import checking, correcting
from stats.models import WordList


@dataclass(frozen=True)
class Version:
    name: str
    language: str
    entries: tuple[ListEntry, ...]

    @classmethod
    def of(cls, word_list: WordList) -> Self:
        return cls(word_list.name, word_list.language, word_list.entries.entries)

    @classmethod
    def from_text(cls, text: str) -> Self | None:
        """None for anything that `as_text` didn't write."""
        try:
            name, language, pairs = json.loads(text)
            entries = tuple(ListEntry(str(written), str(note)) for written, note in pairs)
        except (ValueError, TypeError, RecursionError):
            return None
        return cls(name, language, entries)

    def as_text(self) -> str:
        pairs = [(entry.written, entry.note) for entry in self.entries]
        return json.dumps([self.name, self.language, pairs], ensure_ascii=False)


def catch_up(draft: Draft, opened: Version, stored: Version) -> bool:
    """Bring what was saved since into the table, with remarks. False if it had all that already.

    No typed row is lost: one that the other save changed or took out is only unticked.
    """
    before = set(opened.entries)
    gone = before.difference(stored.entries)
    typed = list(checking.entries_of(draft, draft.used))
    outdated = [row for row, entry in typed if entry in gone]
    for row in outdated:
        row.leave_out(_("The other save changed this or took it out."))
    known = before.union(entry for _row, entry in typed)
    new = tuple(entry for entry in stored.entries if entry not in known)
    added = correcting.draft_of(Entries(new))
    for row in added.rows:
        row.remark = _("From the other save.")
    correcting.extend(draft, added)
    # A correction takes the place of what it corrects.
    row_of = {entry: row for row, entry in typed}
    was = dict(zip(stored.entries, opened.entries, strict=False))
    for entry, row in zip(new, draft.rows[len(draft.rows) - len(new) :], strict=True):
        if (old := was.get(entry)) in gone and old in row_of:
            draft.rows.remove(row)
            draft.rows.insert(draft.rows.index(row_of[old]) + 1, row)
    return bool(outdated or added.rows)
