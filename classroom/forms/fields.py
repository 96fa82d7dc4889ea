"""Fields that run the site's readers, and show a refusal as the field's error."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms

from puzzles.refusal import Refused
from puzzles.words.names import MAX_NAME_LENGTH, clean_name

MAX_PASTE_LENGTH = 100_000
# So that a tablet doesn't correct a name or a code, or offer it to the next child.
AS_TYPED = {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}


@contextmanager
def as_error() -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise forms.ValidationError(str(refusal)) from refusal


class NameField(forms.CharField):
    """A name that a teacher types, who is trusted with real names that look like jokes."""

    def __init__(self, **options: Any) -> None:
        options.setdefault("widget", forms.TextInput(AS_TYPED))
        super().__init__(max_length=MAX_NAME_LENGTH, **options)

    def clean(self, value: Any) -> str:
        name: str = super().clean(value)
        with as_error():
            return name and clean_name(name, from_teacher=True)


class PasteField(forms.CharField):
    def __init__(self, *, rows: int, **options: Any) -> None:
        widget = forms.Textarea({"rows": rows})
        super().__init__(
            max_length=MAX_PASTE_LENGTH, required=False, strip=False, widget=widget, **options
        )

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """No `maxlength`: a browser would cut a long paste short without saying so."""
        return {}
