from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.forms.fields import NameField
from classroom.models import Pupil
from puzzles.web.forms import ChangesForm, LanguageField


class ClassForm(forms.Form):
    name = NameField(label=_("Class name"))


class ClassLanguageForm(forms.Form):
    language = LanguageField(_("Like each device"), label=_("Language of the pages"))


class PupilForm(ChangesForm):
    name = NameField(label=_("Name"))
    extra_time = forms.TypedChoiceField(
        label=_("Extra time in rounds"),
        help_text=_("From their next round or assignment on. Other pupils aren’t told."),
        choices=Pupil.ExtraTime.choices,
        coerce=int,
        widget=forms.RadioSelect,
    )


class MergeForm(forms.Form):
    def __init__(self, pupil: Pupil, *args: Any) -> None:
        super().__init__(*args)
        others = {str(each.pk): each for each in pupil.school_class.register() if each != pupil}
        self.fields["into"] = forms.TypedChoiceField(
            label=_("This is the same child as"),
            choices=[("", ""), *((pk, other.label) for pk, other in others.items())],
            coerce=others.get,
        )
