"""What a reader left out of someone's file, and why."""

from dataclasses import dataclass

from puzzles.translation import gettext as _

MASK = "•••"
_SHOWN_LENGTH = 60


@dataclass(frozen=True, slots=True)
class Skipped:
    line: int
    text: str
    reason: str

    def __str__(self) -> str:
        return _("Line %(line)d: skipped “%(text)s”. %(reason)s") % {
            "line": self.line,
            "text": self.text,
            "reason": self.reason,
        }


def excerpt(text: str) -> str:
    """Someone's text, short and plain enough to quote back to them."""
    shown = "".join(c if c.isprintable() else " " for c in text[:_SHOWN_LENGTH]).strip()
    return shown + "…" if len(text) > _SHOWN_LENGTH else shown
