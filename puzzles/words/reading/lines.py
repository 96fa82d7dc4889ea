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
    is_unresolved: bool = False
    is_doubtful: bool = False

    def row(self, written: str, note: str = "") -> DraftRow:
        return DraftRow(self.number, [written, note, *self.spare])

    def left_out(self, reason: str) -> DraftRow:
        return self.row(self.text, self.note).leave_out(reason)

    def why_aside(self) -> str:
        """Empty unless its place has shown that it holds no words."""
        if self.is_hidden:
            return _("It is hidden in the spreadsheet.")
        if self.is_heading:
            return _("These are the columns’ headings.")
        if self.is_stray:
            return _("It is outside the columns of words.")
        if self.is_greeting:
            return _("It looks like the start or end of a letter.")
        if self.is_other_homework:
            return _("It looks like other homework.")
        if self.is_footnote:
            return _("It looks like a footnote.")
        if self.is_unresolved:
            return _("The words that it means aren’t here. Add them to the list.")
        return ""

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
