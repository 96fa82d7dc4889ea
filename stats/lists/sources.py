"""Words that are pasted or uploaded, on any page that takes them."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from pathlib import PurePath
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.formats import date_format, number_format
from django.utils.translation import gettext_lazy as _

from puzzles.documents.drafts import Draft
from puzzles.documents.files import read_bytes
from puzzles.documents.office import FILE_TYPES
from puzzles.refusal import Refused
from puzzles.serving.pacing import give_way
from puzzles.web.forms import PasteField
from puzzles.web.wording import page_language
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.entries import Entries
from puzzles.words.languages import LANGUAGES, OTHER
from puzzles.words.names import clean_name
from puzzles.words.reading import MAX_LIST_BYTES, Reading, read_list, sectioning
from puzzles.words.reading.checking import likely_typos
from puzzles.words.reading.naming import as_name, says_only_which_week, weeks_ahead
from puzzles.words.reading.phrases import ANNOUNCEMENT, LEADING_VERB
from puzzles.words.skipped import Skipped

MAX_ENTRIES = 300
LANGUAGE_CHOICES = [*LANGUAGES.items(), (OTHER, _("Another language"))]


def todays_name() -> str:
    return name_of_day(timezone.localdate())


def name_of_day(day: date) -> str:
    return date_format(day, "MONTH_DAY_FORMAT")


class SourceForm(forms.Form):
    """A valid form has `entries`, `skipped` and `changes`."""

    max_words = MAX_ENTRIES
    group_names: Collection[str] = ()  # Of a class. They may head their own words.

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
            self.vocabulary.in_language(language or page_language()),
            max_words=self.max_words,
            guesses_language=not language,
            keeps_capitals=self.keeps_capitals,
            group_names=self.group_names,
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
            if self.skipped:
                problems.append(_("Try putting each word on a line of its own."))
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
        return self._name_for(sectioning.only_title(draft, language))

    def _name_for(self, title: str) -> str:
        if says_only_which_week(title):
            return name_of_day(timezone.localdate() + timedelta(weeks=weeks_ahead(title) or 0))
        week, _colon, rest = title.partition(": ")
        if rest and says_only_which_week(week):
            title = f"{self._name_for(week)}: {rest}"
        return "" if ANNOUNCEMENT.match(title) else self._as_name(title)

    def _as_name(self, title: str) -> str:
        try:
            return clean_name(
                as_name(LEADING_VERB.sub("", title)), self.vocabulary, from_teacher=True
            )
        except Refused:
            return ""
