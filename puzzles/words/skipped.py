"""What a reader left out of someone's file, and why."""

from dataclasses import dataclass

from puzzles.translation import gettext as _
from puzzles.words.dictionary import Vocabulary
from puzzles.words.rudeness import rude_words

MASK = "•••"
MAX_REPORTED = 100
_SHOWN_LENGTH = 60
_SHORTEST_SENTENCE = 4  # In words.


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


class SkipLog:
    """Collects what was skipped, masking what is rude and summing up a very long report."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._reported: list[Skipped] = []
        self._unreported_lines: list[int] = []

    def add(self, line: int, text: str, reason: str) -> None:
        if len(self._reported) < MAX_REPORTED:
            self._reported.append(Skipped(line, self._excerpt(text), reason))
        else:
            self._unreported_lines.append(line)

    def report(self) -> tuple[Skipped, ...]:
        report = sorted(self._reported, key=lambda skipped: skipped.line)
        if self._unreported_lines:
            reason = _("More that were skipped: %(count)d.")
            count = len(self._unreported_lines)
            report.append(Skipped(min(self._unreported_lines), "…", reason % {"count": count}))
        return tuple(report)

    def _excerpt(self, text: str) -> str:
        shown = "".join(c if c.isprintable() else " " for c in text[:_SHOWN_LENGTH]).strip()
        start = text[: 2 * _SHOWN_LENGTH]
        if rude_words(
            start, self._vocabulary, is_sentence=len(start.split()) >= _SHORTEST_SENTENCE
        ):
            return MASK
        return shown + "…" if len(text) > _SHOWN_LENGTH else shown
