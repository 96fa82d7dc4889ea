"""Fields that run the site's readers, and show a refusal as the field's error."""

from typing import Any

from django import forms

from puzzles.web.forms import as_error
from puzzles.words.names import MAX_NAME_LENGTH, clean_name

# So that a tablet doesn't correct a name or a code, or offer it to the next child.
AS_TYPED = {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}


class NameField(forms.CharField):
    """A name that a teacher types, who is trusted with real names that look like jokes."""

    def __init__(self, **options: Any) -> None:
        options.setdefault("widget", forms.TextInput(AS_TYPED))
        super().__init__(max_length=MAX_NAME_LENGTH, **options)

    def clean(self, value: Any) -> str:
        name: str = super().clean(value)
        with as_error():
            return name and clean_name(name, from_teacher=True)


def ticks(label: Any, names: dict[Any, str]) -> forms.TypedMultipleChoiceField:
    """Tick boxes for rows that are already loaded. It gives the ticked rows."""
    rows = {str(row.pk): row for row in names}
    return forms.TypedMultipleChoiceField(
        label=label,
        choices=[(key, names[row]) for key, row in rows.items()],
        coerce=rows.get,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
