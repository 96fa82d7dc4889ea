"""What a reader made of a file, as a table that its owner can correct."""

from dataclasses import dataclass, field

from puzzles.refusal import Refused
from puzzles.translation import gettext as _
from puzzles.translation import ngettext

UNUSED = "unused"  # The role of a column that is shown and not kept.


@dataclass(slots=True)
class DraftRow:
    line: int
    cells: list[str]
    is_used: bool = True
    # Why the row is left out, or what to check in one that is used.
    remark: str = ""
    is_title: bool = False
    is_quiet: bool = False  # Leaving it out needs no warning, as with a repeat.
    is_wrong: bool = False  # Its owner kept it, but it can't be saved as it stands.
    is_doubtful: bool = False  # Whether it is a title is only a guess, so it is pointed out.

    def mark_wrong(self, reason: str) -> None:
        self.is_wrong, self.remark = True, reason

    def add_remark(self, remark: str) -> None:
        self.remark = f"{self.remark} {remark}".lstrip()

    def leave_out(self, reason: str) -> "DraftRow":
        self.is_used, self.remark = False, reason
        return self


@dataclass
class Draft:
    roles: list[str]  # What each column means.
    rows: list[DraftRow] = field(default_factory=list)

    def columns(self, role: str) -> list[int]:
        return [column for column, each in enumerate(self.roles) if each == role]

    @property
    def used(self) -> list[DraftRow]:
        return [row for row in self.rows if row.is_used]

    @property
    def doubts(self) -> list[str]:
        """What to check in the rows that are used."""
        text = _("Line %(line)d: %(remark)s")
        return [text % {"line": row.line, "remark": row.remark} for row in self.used if row.remark]

    def refuse_if_wrong(self) -> None:
        if count := sum(row.is_wrong for row in self.rows):
            text = ngettext(
                "Nothing is saved yet. Correct or untick the marked row.",
                "Nothing is saved yet. Correct or untick the %(count)d marked rows.",
                count,
            )
            raise Refused(text % {"count": count})
