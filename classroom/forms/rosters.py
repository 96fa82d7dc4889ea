from django import forms
from django.utils.translation import gettext_lazy as _

from classroom import rosters
from classroom.enrolment import MAX_CLASS_SIZE
from puzzles.documents.files import read_bytes
from puzzles.documents.office import FILE_TYPES
from puzzles.web.forms import PasteField, as_error


class RosterForm(forms.Form):
    """Reads a pasted or uploaded roster into `cleaned_data["roster"]`."""

    text = PasteField(
        label=_("Paste names"),
        help_text=_("Up to 200: one a line, or columns copied from a spreadsheet."),
        rows=8,
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_("A spreadsheet, Word or text, up to 2 MB. Only names and groups are kept."),
        required=False,
        widget=forms.FileInput({"accept": FILE_TYPES}),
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
