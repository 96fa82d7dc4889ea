from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from puzzles.documents.files import read_text
from puzzles.refusal import Refused
from puzzles.web.forms import PasteField, as_error
from puzzles.words.dictionary import STANDARD, Vocabulary
from puzzles.words.lists import MAX_LIST_BYTES, MAX_LIST_WORDS, WordList, read_word_list
from puzzles.words.names import MAX_NAME_LENGTH, clean_name
from scrabble.rules.board import MAX_SIDE

MAX_PASTED_LIST_LENGTH = 1_500_000
MAX_SOURCE_WORDS = 200

SIDES = [(side, str(side)) for side in range(1, MAX_SIDE + 1)]
ANY_SIDE = [("", _("Just enough")), *SIDES[1:]]


class SizeForm(forms.Form):
    rows = forms.TypedChoiceField(label=_("Rows"), choices=SIDES, coerce=int, initial=10)
    columns = forms.TypedChoiceField(label=_("Columns"), choices=SIDES, coerce=int, initial=10)


def read_size(data: Mapping[str, Any]) -> tuple[int, int]:
    form = SizeForm(data)
    if not form.is_valid():
        raise Refused(_("Choose 1 to %(most)d rows and columns.") % {"most": MAX_SIDE})
    return form.cleaned_data["rows"], form.cleaned_data["columns"]


class ListForm(forms.Form):
    """A named word list, pasted or uploaded."""

    max_words = MAX_LIST_WORDS
    default_name = _("My words")

    words = PasteField(
        label=_("Words"),
        rows=7,
        max_length=MAX_PASTED_LIST_LENGTH,
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_("A text file of up to 4 MB."),
        required=False,
        widget=forms.FileInput({"accept": ".txt,.csv,text/plain"}),
    )
    name = forms.CharField(
        label=_("Name (if you like)"),
        required=False,
        # Cut and not refused when longer, since a class's list brings its own name.
        widget=forms.TextInput({"maxlength": MAX_NAME_LENGTH}),
    )

    def __init__(self, *args: Any, vocabulary: Vocabulary = STANDARD, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.vocabulary = vocabulary
        self.fields["words"].help_text = _(
            "Up to %(most)s words, one to a line or with commas. Numbers and bullets are fine."
        ) % {"most": number_format(self.max_words, force_grouping=True)}

    def clean_name(self) -> str:
        name = self.cleaned_data["name"][:MAX_NAME_LENGTH] or str(self.default_name)
        with as_error():
            return clean_name(name, self.vocabulary)

    def read(self) -> WordList:
        """Read the list. This is the heavy part, so it is not done while validating."""
        upload = self.cleaned_data["file"]
        texts = [read_text(upload, MAX_LIST_BYTES) if upload else "", self.cleaned_data["words"]]
        text = "\n".join(filter(None, texts))
        found = read_word_list(text, self.vocabulary, max_words=self.max_words)
        if not found.words:
            reasons = [str(skipped) for skipped in found.skipped[:3]]
            raise Refused(" ".join([str(_("There are no words in that list.")), *reasons]))
        return found


class FromListForm(ListForm):
    max_words = MAX_SOURCE_WORDS
    default_name = _("My spelling board")

    rows = forms.TypedChoiceField(
        label=_("Rows"), choices=ANY_SIDE, coerce=int, required=False, empty_value=None
    )
    columns = forms.TypedChoiceField(
        label=_("Columns"), choices=ANY_SIDE, coerce=int, required=False, empty_value=None
    )
