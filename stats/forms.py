from typing import TYPE_CHECKING

from django import forms
from django.utils.translation import gettext_lazy as _

from stats.models import Settings

if TYPE_CHECKING:
    SettingsForm = forms.ModelForm[Settings]
else:
    SettingsForm = forms.ModelForm


class DisplayForm(SettingsForm):
    class Meta:
        model = Settings
        fields = ["theme", "larger_text", "lower_case_tiles", "sounds"]
        widgets = {"theme": forms.RadioSelect}
        labels = {
            "theme": _("Colours"),
            "larger_text": _("Larger text"),
            "lower_case_tiles": _("Lower-case tiles"),
            "sounds": _("Sounds"),
        }
        help_texts = {"lower_case_tiles": _("Shows a b c instead of A B C, for early readers.")}
