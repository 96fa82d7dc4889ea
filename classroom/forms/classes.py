from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom import rosters
from classroom.enrolment import MAX_CLASS_SIZE
from classroom.forms.fields import NameField
from classroom.models import Pupil
from puzzles.documents.files import read_bytes
from puzzles.web.forms import PasteField, as_error


class ClassForm(forms.Form):
    name = NameField(label=_("Class name"))


class PupilForm(forms.Form):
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


class RosterForm(forms.Form):
    """Reads a pasted or uploaded roster into `cleaned_data["roster"]`."""

    text = PasteField(
        label=_("Paste names"),
        help_text=_("Up to 200: one a line, or columns copied from a spreadsheet."),
        rows=8,
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_("CSV, Excel (.xlsx) or text, up to 2 MB. Only the names are kept."),
        required=False,
    )

    def clean(self) -> None:
        if self.errors:
            return
        text, file = self.cleaned_data["text"], self.cleaned_data["file"]
        if bool(text.strip()) == bool(file):
            raise forms.ValidationError(_("Either paste the names or choose a file."))
        with as_error():
            if file:
                roster = rosters.read_roster(read_bytes(file, rosters.MAX_ROSTER_BYTES))
            else:
                roster = rosters.read_pasted_roster(text)
        if len(roster.names) > MAX_CLASS_SIZE:
            raise forms.ValidationError(
                _("That list has %(count)d names, and a class can have up to %(limit)d pupils."),
                params={"count": len(roster.names), "limit": MAX_CLASS_SIZE},
            )
        self.cleaned_data["roster"] = roster
