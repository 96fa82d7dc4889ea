from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.translation import gettext_lazy as _

from puzzles.web.forms import ChangesMixin, LanguageField
from puzzles.words.alphabets import language_choices
from puzzles.words.languages import ENGLISH
from stats.models import Settings

if TYPE_CHECKING:
    _ModelForm = forms.ModelForm[Settings]
else:
    _ModelForm = forms.ModelForm


class SettingsForm(ChangesMixin, _ModelForm):
    """One section of the settings page."""


class WordLanguageField(forms.TypedChoiceField):
    """One of the languages that have a dictionary."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            label=_("Language of the words"),
            choices=language_choices,
            initial=ENGLISH,
            required=False,
            empty_value=ENGLISH,
            **options,
        )


class DisplayForm(SettingsForm):
    language = LanguageField(_("Like my device"), label=_("Language of the pages"))

    class Meta:
        model = Settings
        fields = ["language", "theme", "larger_text", "lower_case_tiles", "sounds"]
        widgets = {"theme": forms.RadioSelect}
        labels = {
            "theme": _("Colours"),
            "larger_text": _("Larger text"),
            "lower_case_tiles": _("Lower-case tiles"),
            "sounds": _("Sounds"),
        }
        help_texts = {"lower_case_tiles": _("Shows a b c instead of A B C, for early readers.")}
