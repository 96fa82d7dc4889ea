from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from puzzles.refusal import Refused
from puzzles.web.forms import PasteField, as_error
from puzzles.words.lists import WordList
from puzzles.words.names import MAX_NAME_LENGTH, clean_name
from puzzles.words.reading import MAX_LIST_WORDS, Reading
from puzzles.words.skipped import SkipLog
from scrabble.rules.board import MAX_SIDE
from stats.forms import WordLanguageField
from stats.lists.choosing import ListChoiceForm
from stats.lists.sources import SourceForm

MAX_PASTED_LIST_LENGTH = 1_500_000
MAX_SOURCE_WORDS = 200

SIDES = [(side, str(side)) for side in range(1, MAX_SIDE + 1)]
ANY_SIDE = [("", _("Just enough")), *SIDES[1:]]


class SizeForm(forms.Form):
    rows = forms.TypedChoiceField(label=_("Rows"), choices=SIDES, coerce=int, initial=10)
    columns = forms.TypedChoiceField(label=_("Columns"), choices=SIDES, coerce=int, initial=10)


class LanguageForm(forms.Form):
    language = WordLanguageField()


def read_language(data: Mapping[str, Any]) -> str:
    form = LanguageForm(data)
    if not form.is_valid():
        raise Refused(_("There is no dictionary for that language."))
    return str(form.cleaned_data["language"])


def read_size(data: Mapping[str, Any]) -> tuple[int, int]:
    form = SizeForm(data)
    if not form.is_valid():
        raise Refused(_("Choose 1 to %(most)d rows and columns.") % {"most": MAX_SIDE})
    return form.cleaned_data["rows"], form.cleaned_data["columns"]


class ListForm(SourceForm):
    """A named word list, pasted or uploaded, which may be a whole dictionary."""

    max_words = MAX_LIST_WORDS
    default_name = _("My words")

    words = PasteField(label=_("Words"), rows=7, max_length=MAX_PASTED_LIST_LENGTH)
    name = forms.CharField(
        label=_("Name (optional)"),
        required=False,
        # Cut and not refused when longer, since a class's list brings its own name.
        widget=forms.TextInput({"maxlength": MAX_NAME_LENGTH}),
    )

    def clean_name(self) -> str:
        name = self.cleaned_data["name"][:MAX_NAME_LENGTH] or str(self.default_name)
        with as_error():
            return clean_name(name, self.vocabulary)

    @property
    def typed_name(self) -> str:
        return self.cleaned_data["name"] if self.data.get("name") else ""

    def read(self) -> WordList:
        """Read the list. This is the heavy part, so it is not done while validating."""
        self.read_source()
        if not self.entries:
            raise self._no_words()
        return WordList(tuple(self.entries), tuple(self.skipped))

    def _no_words(self) -> Refused:
        reasons = [str(skipped) for skipped in self.skipped[:3]]
        return Refused(" ".join([str(_("There are no words in that list.")), *reasons]))


class FromListForm(ListChoiceForm, ListForm):
    max_words = MAX_SOURCE_WORDS
    default_name = _("My spelling board")

    rows = forms.TypedChoiceField(
        label=_("Rows"), choices=ANY_SIDE, coerce=int, required=False, empty_value=None
    )
    columns = forms.TypedChoiceField(
        label=_("Columns"), choices=ANY_SIDE, coerce=int, required=False, empty_value=None
    )

    # What stood among the pasted words, and was neither a word nor a title.
    unread: Sequence[str] = ()

    def read_source(self) -> Reading:
        reading, log = super().read_source(), SkipLog(self.vocabulary)
        for row in reading.draft.rows:
            if row.cells[0] and not (row.is_used or row.is_quiet or row.is_title):
                log.add(row.line, row.cells[0], row.remark)
        self.unread = [skipped.text for skipped in log.report()]
        return reading

    @property
    def needs_checking(self) -> bool:
        """A board shows its words, so a file or a bare row of them is built at once."""
        if not super().needs_checking:
            return False
        words = self.cleaned_data["words"].strip().replace(" ", "")
        is_tidy = not words if self.cleaned_data["file"] else words.isalpha() and words.islower()
        return bool(self.unknown or self.question.is_open or not is_tidy)

    def take_title(self, reading: Reading) -> str:
        return "" if self.typed_name else super().take_title(reading)

    def require_words(self) -> None:
        if not self.entries:
            raise forms.ValidationError({"words": str(self._no_words())})
