"""What the forms of every app share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.conf import settings
from django.forms.renderers import TemplatesSetting
from django.utils.translation import gettext_lazy as _

from puzzles.refusal import Refused

MAX_PASTE_LENGTH = 100_000


class Renderer(TemplatesSetting):
    """Makes `{{ form }}` and `{{ field.as_field_group }}` look the same on every page."""

    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


class ChangesMixin(forms.BaseForm):
    """It posts what it first showed too, so that an old tab doesn't undo changes made since.

    A field that was left as it was shown takes its `initial`, which is what is stored now.
    """

    def __getitem__(self, name: str) -> forms.BoundField:
        field = super().__getitem__(name)
        field.field.show_hidden_initial = True
        return field

    def full_clean(self) -> None:
        stored = {
            name: field.initial
            for field in self
            if field.html_initial_name in self.data and field.name not in self.changed_data
            for name in (field.html_name, field.html_initial_name)
        }
        if stored:
            self.data = {name: self.data[name] for name in self.data} | stored
        super().full_clean()

    def with_lines_saved_since(self, name: str, typed: list[str]) -> list[str]:
        """For a field of one item a line: what was typed, with the changes of other tabs."""
        field = self[name]
        if (shown := self.data.get(field.html_initial_name)) is None:
            return typed
        before, stored = set(shown.splitlines()), field.initial.splitlines()
        removed = before.difference(stored)
        added = [line for line in stored if line not in before]
        return [line for line in dict.fromkeys([*typed, *added]) if line not in removed]


class ChangesForm(ChangesMixin, forms.Form):
    pass


class PasteField(forms.CharField):
    """A list or a puzzle, kept as it was pasted so that a reader can name its lines."""

    default_error_messages = {
        "max_length": _("That is too long. Use at most %(limit_value)d characters.")
    }

    def __init__(
        self,
        *,
        rows: int,
        max_length: int = MAX_PASTE_LENGTH,
        required: bool = False,
        **options: Any,
    ) -> None:
        widget = forms.Textarea({"rows": rows, "autocapitalize": "none"})
        super().__init__(
            max_length=max_length, required=required, strip=False, widget=widget, **options
        )

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """No `maxlength`: a browser would cut a long paste short without saying so."""
        return {}


class LanguageField(forms.ChoiceField):
    """One of the interface's languages, or none, which `blank` describes."""

    def __init__(self, blank: object, **options: Any) -> None:
        super().__init__(choices=[("", blank), *settings.LANGUAGES], required=False, **options)


@contextmanager
def as_error() -> Iterator[None]:
    """While a form is being cleaned, make a refusal its error."""
    try:
        yield
    except Refused as refusal:
        raise forms.ValidationError(str(refusal)) from refusal


@contextmanager
def showing_refusal(form: forms.BaseForm, field: str | None = None) -> Iterator[None]:
    """Put a refusal on a cleaned form, so that what was typed is shown again with it."""
    try:
        yield
    except Refused as refusal:
        form.add_error(field, str(refusal))
