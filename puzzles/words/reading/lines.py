"""One line or cell of a list, with what has been found out about it."""

from collections.abc import Sequence
from dataclasses import dataclass

from puzzles.documents.drafts import DraftRow
from puzzles.translation import gettext as _
from puzzles.words.reading.items import is_run, parts_of
from puzzles.words.reading.phrases import EVERYONE

LINES_SAMPLED = 500
_PLACEHOLDERS = (" sth.", " sb.", " etw.", " qc.", " qch.", " qn.")  # As in "to look for sth."


@dataclass(slots=True)
class Line:
    number: int
    text: str
    note: str = ""
    spare: Sequence[str] = ()
    is_numbered: bool = False
    is_hidden: bool = False
    is_title: bool = False
    is_heading: bool = False
    is_stray: bool = False
    is_greeting: bool = False
    is_other_homework: bool = False
    is_footnote: bool = False
    is_doubtful: bool = False

    def row(self, written: str, note: str = "") -> DraftRow:
        return DraftRow(self.number, [written, note, *self.spare])

    def left_out(self, reason: str) -> DraftRow:
        return self.row(self.text, self.note).leave_out(reason)

    def title(self, text: str) -> DraftRow:
        if text.endswith(":") and text[:-1].isalpha():  # It can be ticked as a word after all.
            text = text[:-1]
        row = DraftRow(self.number, [text, self.note], is_title=True, is_doubtful=self.is_doubtful)
        if EVERYONE.fullmatch(text):
            return row.leave_out(_("It looks like a title. Its words go on each group’s list."))
        return row.leave_out(_("It looks like a title."))


def is_sentence(text: str) -> bool:
    if " " not in text or not text.rstrip("\"”’'»").endswith((".", "!", "?")):
        return False
    if text.endswith(_PLACEHOLDERS) or (text.endswith(").") and is_run(text[:-1], longest=1)):
        return False
    longest = max((len(part.split()) for part in parts_of(text)), default=0)
    return longest > 2 or (longest == 2 and not text[0].islower())
