"""A list to keep, and the table in which it is corrected."""

from functools import cached_property
from typing import Any, cast

from django import forms
from django.utils.translation import gettext_lazy as _

from puzzles.documents.drafts import UNUSED, Draft
from puzzles.documents.tables import most
from puzzles.refusal import Refused
from puzzles.web.drafts import posted_draft, table_of
from puzzles.web.forms import as_error
from puzzles.web.wording import labelled
from puzzles.words.cues import as_cue
from puzzles.words.entries import Entries
from puzzles.words.languages import ENGLISH, LANGUAGES, OTHER
from puzzles.words.names import MAX_NAME_LENGTH, clean_name, shortened
from puzzles.words.reading import correcting, sectioning
from puzzles.words.reading.checking import NOTE, WORD, collected, entries_of, has_rude_word
from puzzles.words.reading.naming import stays_with_others, week_within, weeks_ahead
from puzzles.words.reading.reader import too_many_words
from puzzles.words.reading.result import may_be_entry
from stats.lists import replacing, versions
from stats.lists.sources import LANGUAGE_CHOICES, SourceForm, todays_name
from stats.lists.versions import Version
from stats.models import Player

ROLES = {WORD: _("Word"), NOTE: _("Sentence or meaning"), UNUSED: _("Leave out")}
TYPO = _("“%(word)s” isn’t in the dictionary, so check its spelling.")


class ListForm(SourceForm):
    """It is posted as words or a file, or as the table that they were shown in.

    With `preview=always` the words are shown before they are saved, and with `preview=if-unsure`
    only when the reader had to guess or to leave something out.
    """

    name = forms.CharField(
        label=_("List name (optional)"),
        required=False,
        max_length=MAX_NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    split = forms.BooleanField(required=False)
    # A stored list's `Version`, as the editor last saw it.
    opened = forms.CharField(required=False, widget=forms.HiddenInput)
    # The name that the table's file gave it.
    named = forms.CharField(required=False, widget=forms.HiddenInput)

    owner: Player | None = None  # Of the lists that a new one may replace.
    draft: Draft | None = None
    needs_preview = False
    was_added_to = False  # More words came with the table.
    title = ""  # Of a list that is saved with no preview.

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        language = self.cleaned_data.get("language") or ENGLISH
        with as_error():
            return name and clean_name(
                name, self.vocabulary.in_language(language), from_teacher=True
            )

    def clean(self) -> None:
        with as_error():
            self.draft = posted_draft(self.data, ROLES)
            if self.errors:
                return
            if self.draft:
                self._take_table(self.draft)
            else:
                self._take_source()
        if not self.needs_preview:
            self.require_words()
        self.cleaned_data["words"] = [entry.written for entry in self.entries.entries]

    def _take_source(self) -> None:
        try:
            reading = self.read_source()
        except Refused as refusal:
            raise forms.ValidationError({"words": str(refusal)}) from refusal
        asked = self.data.get("preview")
        if asked not in {"always", "if-unsure"} or not reading.draft.rows:
            return
        typos = set(self.typos())
        for row in reading.draft.used:
            if not row.remark and (typo := next((c for c in row.cells if c in typos), None)):
                row.remark = TYPO % {"word": typo}
        if asked == "always" or not reading.is_certain or self.has_open_question:
            self.draft, self.needs_preview = reading.draft, True
        elif not self.cleaned_data["name"]:
            self.cleaned_data["name"] = self.title = self.take_title(reading)

    def _take_table(self, draft: Draft) -> None:
        language = self.cleaned_data["language"] or ENGLISH
        if self.has_source:
            correcting.extend(draft, self.read_source().draft)
            self.needs_preview = self.was_added_to = True
            return
        self.entries = collected(draft, draft.used, language)
        if len(self.entries) > self.max_words:
            raise too_many_words(self.max_words)
        correcting.check(draft, self.vocabulary.in_language(language))
        if not self.entries:
            raise Refused(_("The list needs at least one word."))

    @property
    def sections(self) -> list[tuple[str, Entries]]:
        """The lists that the table's titles would make."""
        found = self._titled_parts()
        names = _part_names(self._typed_name, [self._name_for(title) for title, _entries in found])
        return [(name, entries) for name, (_title, entries) in zip(names, found, strict=True)]

    @property
    def has_words_as_notes(self) -> bool:
        """As in "hot - cold", where both may be to learn."""
        found = entries_of(self.draft, self.draft.used) if self.draft else ()
        language = self["language"].value() or ENGLISH
        noted = (entry for _row, entry in found if entry.note)
        return most(may_be_entry(each.note) or not as_cue(each, language).note for each in noted)

    def _titled_parts(self) -> list[tuple[str, Entries]]:
        language = self["language"].value() or ENGLISH
        return sectioning.sections(self.draft, language, self.group_names) if self.draft else []

    @property
    def weeks(self) -> list[int | None]:
        """For each list to save, how many weeks ahead its title says that it is."""
        if len(self.lists) == 1:
            return [None]
        return [weeks_ahead(title) for title, _entries in self._titled_parts()]

    @property
    def _typed_name(self) -> str:
        """Not the one that a file gave."""
        name = self["name"].value() or ""
        return "" if name == self["named"].value() else self._as_name(name)

    @property
    def lists(self) -> list[tuple[str, Entries]]:
        """The name and entries of each list to save."""
        if self.cleaned_data["split"] and len(sections := self.sections) > 1:
            return sections
        return [(self.cleaned_data["name"] or todays_name(), self.entries)]

    @cached_property
    def questions(self) -> list[replacing.Question]:
        """One for each list that the table would make as it stands, even if it has faults."""
        name = self.cleaned_data.get("name", "") if self.is_bound else self.initial.get("name", "")
        if self.draft is None:  # A program that posts words has no page on which to answer.
            lists = [(name, self.entries)] if self.entries and "preview" in self.data else []
        elif not self["split"].value() or len(lists := self.sections) < 2:
            language = self["language"].value() or ENGLISH
            lists = [(name, collected(self.draft, self.draft.used, language))]
        named = [("" if name == todays_name() else name, entries) for name, entries in lists]
        return replacing.questions(self.owner, named, self.data or self.initial, in_table=True)

    @property
    def has_open_question(self) -> bool:
        return any(each.is_open for each in self.questions)

    def catch_up(self, stored: Version) -> bool:
        """Take in what another tab has saved since this one opened. Whether its rows changed."""
        opened = Version.from_text(self.cleaned_data["opened"])
        if not (opened and self.draft):
            return False
        if self.cleaned_data["name"] == opened.name:
            self.cleaned_data["name"] = stored.name
        if self.entries.language == opened.language:
            self.entries = Entries(self.entries.entries, stored.language)
        return versions.catch_up(self.draft, opened, stored)

    @property
    def default_names(self) -> set[str]:
        """Those that come from a title, a file or the date, and that nobody chose."""
        titles = (self._name_for(title) for title, _entries in self._titled_parts())
        return {todays_name(), self.title, self.cleaned_data["named"], *titles}

    def showing(self, draft: Draft, name: str, language: str) -> "ListForm":
        """A fresh form that shows a table."""
        answers = {each.name: each.answer for each in self.questions if not each.is_open}
        initial = {"name": name, "language": language, **answers}
        form = type(self)(initial=initial, vocabulary=self.vocabulary)
        form.draft, form.owner, form.group_names = draft, self.owner, self.group_names
        titles = [
            title for title, _entries in sectioning.sections(draft, language, self.group_names)
        ]
        form.initial["split"] = (
            len(titles) > 1 and all(titles) and not any(map(stays_with_others, titles))
        )
        named = self.data.get("named") or self.file_title()
        form.initial.update(name=name or self._only_title(draft, language) or named, named=named)
        return form

    def table(self) -> dict[str, Any] | None:
        """What `parts/draft.html` shows."""
        if not self.draft:
            return None
        # Changed in place: a posted form has bound its fields already.
        self["words"].label = _("More words")
        cast(forms.ChoiceField, self.fields["language"]).choices = LANGUAGE_CHOICES
        language = self.data.get("language") or self.initial.get("language")
        vocabulary = self.vocabulary.in_language(language if language in LANGUAGES else OTHER)
        kept = {cell for row in self.draft.used for cell in row.cells}

        def is_masked(cell: str) -> bool:
            judges = {vocabulary} if cell in kept else {vocabulary, self.vocabulary}
            return any(has_rude_word(cell, judge) for judge in judges)

        return table_of(self.draft, ROLES, is_masked)


def _part_names(name: str, titles: list[str]) -> list[str]:
    """The whole table's name goes to a part that has no title, or else before each title."""
    is_said = any(name in (title, title.partition(":")[0]) for title in titles)
    if name and titles and all(titles) and not is_said:
        room = MAX_NAME_LENGTH - max(len(labelled("", title)) for title in titles)
        start = week_within(name, room)
        return [shortened(labelled(start, title)) for title in titles]
    return [title or name or todays_name() for title in titles]
