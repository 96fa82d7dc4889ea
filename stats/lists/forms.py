"""Bringing a list: pasted or uploaded, and then corrected in a table."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import PurePath
from typing import Any, cast

from django import forms
from django.utils import timezone
from django.utils.formats import date_format, number_format
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from puzzles.documents.drafts import UNUSED, Draft
from puzzles.documents.files import read_bytes
from puzzles.documents.office import FILE_TYPES
from puzzles.refusal import Refused
from puzzles.serving.pacing import give_way
from puzzles.web.drafts import posted_draft, table_of
from puzzles.web.forms import PasteField, as_error
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.entries import Entries
from puzzles.words.languages import ENGLISH, LANGUAGES, OTHER
from puzzles.words.names import MAX_NAME_LENGTH, clean_name, shortened
from puzzles.words.reading import MAX_LIST_BYTES, Reading, correcting, read_list
from puzzles.words.reading.checking import NOTE, WORD, collected, has_rude_word, likely_typos
from puzzles.words.reading.phrases import LEADING_VERB
from puzzles.words.reading.reader import too_many_words
from puzzles.words.skipped import Skipped
from stats.lists import replacing, versions
from stats.lists.versions import Version
from stats.models import Player

MAX_ENTRIES = 300
ROLES = {WORD: _("Word"), NOTE: _("Sentence or meaning"), UNUSED: _("Leave out")}
TYPO = _("“%(word)s” isn’t in the dictionary, so check its spelling.")
LANGUAGE_CHOICES = [*LANGUAGES.items(), (OTHER, _("Another language"))]


def todays_name() -> str:
    return date_format(timezone.localdate(), "MONTH_DAY_FORMAT")


class SourceForm(forms.Form):
    """Words that are pasted or uploaded. A valid form has `entries`, `skipped` and `changes`."""

    max_words = MAX_ENTRIES

    words = PasteField(label=_("Words"), rows=6)
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_("Word, Excel, OpenDocument spreadsheet, CSV or text, up to 4 MB."),
        required=False,
        widget=forms.FileInput({"accept": FILE_TYPES}),
    )
    language = forms.ChoiceField(
        label=_("Language"), choices=[("", _("Work it out")), *LANGUAGE_CHOICES], required=False
    )

    def __init__(self, *args: Any, vocabulary: Vocabulary = STANDARD, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.vocabulary = vocabulary
        self.entries = Entries()
        self.skipped: list[Skipped] = []
        self.changes: list[str] = []
        self.fields["words"].help_text = _(
            "Paste up to %(most)s, laid out as you have them. Each can have a sentence or meaning."
        ) % {"most": number_format(self.max_words, force_grouping=True)}

    @property
    def has_source(self) -> bool:
        return bool(self.cleaned_data["file"] or self.cleaned_data["words"].strip())

    @property
    def keeps_capitals(self) -> bool:
        return False

    def read_source(self) -> Reading:
        file, language = self.cleaned_data["file"], self.cleaned_data["language"]
        reading = read_list(
            [read_bytes(file, MAX_LIST_BYTES) if file else "", self.cleaned_data["words"]],
            self.vocabulary.in_language(language or get_language().partition("-")[0]),
            max_words=self.max_words,
            guesses_language=not language,
            keeps_capitals=self.keeps_capitals,
            pause=give_way,
        )
        self.entries, self.skipped = reading.entries, list(reading.skipped)
        self.changes = reading.changes
        return reading

    def typos(self) -> Sequence[str]:
        """New words to check before they are taught."""
        return likely_typos(self.entries, self.vocabulary) if self.has_source else []

    def keep_file_as_text(self) -> None:
        """For showing the form again. A browser can't be given its file back."""
        if self.cleaned_data["file"]:
            self._show(words=self._as_text())

    def _show(self, **values: str) -> None:
        self.data = {name: self.data[name] for name in self.data} | values

    def _as_text(self) -> str:
        """Laid out so that it reads the same again. After a tab, a meaning may pass for a word."""
        entries, vocabulary = self.entries, self.vocabulary.in_language(self.entries.language)
        texts = dict.fromkeys(
            "\n".join(mark.join(filter(None, (e.written, e.note))) for e in entries.entries)
            for mark in (" - ", "\t", ": ")
        )
        same = (text for text in texts if read_list(text, vocabulary).entries == entries)
        return next(same, next(iter(texts)))

    def require_words(self) -> None:
        if not self.entries:
            problems = [_("The list needs at least one word."), *map(str, self.skipped[:3])]
            raise forms.ValidationError({"words": problems})

    def take_title(self, reading: Reading) -> str:
        """Its only title, which is then not among the skipped, or else its file's name."""
        if name := self._only_title(reading.draft, reading.entries.language):
            self.skipped = list(reading.without_title().skipped)
        return name or self.file_title()

    def file_title(self) -> str:
        file = self.files.get("file")
        return self._as_name(PurePath(file.name or "").stem.replace("_", " ")) if file else ""

    def _only_title(self, draft: Draft, language: str) -> str:
        """As a name. Empty unless all the words are under one title."""
        titles = [title for title, _entries in correcting.sections(draft, language)]
        return self._as_name(titles[0]) if len(titles) == 1 else ""

    def _as_name(self, title: str) -> str:
        try:
            return clean_name(
                shortened(LEADING_VERB.sub("", title)), self.vocabulary, from_teacher=True
            )
        except Refused:
            return ""


class ListForm(SourceForm):
    """A list to keep. It is posted as words or a file, or as the table that they were shown in.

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
        language = self["language"].value() or ENGLISH
        found = correcting.sections(self.draft, language) if self.draft else []
        return [(self._as_name(title) or todays_name(), entries) for title, entries in found]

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
        titles = (name for name, _entries in self.sections)
        return {todays_name(), self.title, self.cleaned_data["named"], *titles}

    def showing(self, draft: Draft, name: str, language: str) -> "ListForm":
        """A fresh form that shows a table."""
        answers = {each.name: each.answer for each in self.questions if not each.is_open}
        initial = {"name": name, "language": language, **answers}
        form = type(self)(initial=initial, vocabulary=self.vocabulary)
        form.draft, form.owner = draft, self.owner
        titles = [title for title, _entries in correcting.sections(draft, language)]
        form.initial["split"] = len(titles) > 1 and all(titles)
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
