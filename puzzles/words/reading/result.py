"""A list as it was read, and what its owner is told about that."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from puzzles.documents.drafts import UNUSED, Draft, DraftRow
from puzzles.documents.tables import most
from puzzles.translation import gettext as _
from puzzles.words.dictionary import Vocabulary
from puzzles.words.entries import Entries, ListEntry
from puzzles.words.grammar import LINKS, is_grammar
from puzzles.words.languages import ENGLISH, LANGUAGES
from puzzles.words.reading import checking
from puzzles.words.reading.doubts import first_few
from puzzles.words.reading.items import is_run
from puzzles.words.reading.plainness import is_plain, is_sure_title
from puzzles.words.skipped import SkipLog, Skipped


@dataclass(frozen=True)
class Reading:
    draft: Draft
    vocabulary: Vocabulary  # In the list's language.
    is_language_guessed: bool = False
    pasted: str = ""  # Empty if there was a file.
    made_small: DraftRow | None = None

    @cached_property
    def entries(self) -> Entries:
        return checking.collected(self.draft, self.draft.used, self.vocabulary.language)

    @property
    def is_plain(self) -> bool:
        return is_plain(self.pasted, self.draft.rows, self.vocabulary.language)

    @property
    def is_certain(self) -> bool:
        """Whether it is plain English words, so that nothing was guessed."""
        return self.vocabulary.language == ENGLISH and self.is_plain

    @cached_property
    def skipped(self) -> tuple[Skipped, ...]:
        return self.skip_log().report()

    def skip_log(self) -> SkipLog:
        """What was left out, for a caller that leaves out more."""
        log = SkipLog(self.vocabulary)
        for row in self.draft.rows:
            if not (row.is_used or row.is_quiet):
                log.add(row.line, row.cells[0] or row.cells[1], row.remark)
        return log

    def without_title(self) -> "Reading":
        """Without the title that its first word is under, unless that may hold words."""
        above = takewhile(lambda row: not row.is_used, self.draft.rows)
        title = next((row for row in reversed(list(above)) if row.is_title), None)
        rows = [row for row in self.draft.rows if row is not title or not is_sure_title(row)]
        return replace(self, draft=replace(self.draft, rows=rows))

    @property
    def changes(self) -> list[str]:
        """What was guessed or changed, for someone who is not shown the table."""
        if not self.is_language_guessed or self.vocabulary.language == ENGLISH:
            return self.remarks
        text = _("These words were read as %(language)s. You can change that in My lists.")
        return [text % {"language": LANGUAGES[self.vocabulary.language]}, *self.remarks]

    @property
    def remarks(self) -> list[str]:
        """Those of its `changes` that are about its lines."""
        draft, said = self.draft, []
        if repeats := list(dict.fromkeys(row.cells[0] for row in draft.rows if row.is_quiet)):
            text = _("These were there more than once, and are kept once: %(words)s.")
            said.append(text % {"words": first_few(repeats)})
        if notes := [each.note for each in self.entries.entries if _may_be_entries(each.note)]:
            text = _(
                "These were read as meanings, not as words to learn: %(words)s. "
                "A word to learn needs a line of its own."
            )
            said.append(text % {"words": first_few(notes)})
        if self.vocabulary.language == ENGLISH and most(map(_may_be_several, self.entries.entries)):
            text = _("“%(words)s” was read as one entry. To part words, put a comma between them.")
            first = next(filter(_may_be_several, self.entries.entries))
            said.append(text % {"words": first})
        if any(row.cells[column] for column in draft.columns(UNUSED) for row in draft.used):
            said.append(_("Only the words and their notes are kept. Other columns are left out."))
        return said + draft.doubts


def _may_be_several(entry: ListEntry) -> bool:
    """As "badge edge" is, from a sheet with two columns."""
    words = entry.written.split()
    return len(words) > 1 and not entry.note and entry.written.islower() and LINKS.isdisjoint(words)


def _may_be_entries(note: str) -> bool:
    """As in "fahren: der Fahrer, die Fahrt"."""
    return may_be_entry(note) or (is_run(note) and not is_grammar(note))


def may_be_entry(note: str) -> bool:
    """As in "hot - cold" and "der Hund - die Hunde"."""
    is_short = note[:1].isalpha() and note[-1].isalpha() and len(note.split()) <= 2
    return is_short and not is_grammar(note)
