from datetime import datetime, time, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.models import SchoolClass
from stats.contracts.activities import Activity

USUAL_TIME_ALLOWED = timedelta(days=7)
MAX_TIME_ALLOWED = timedelta(days=366)


class DueForm(forms.Form):
    due = forms.DateField(
        label=_("Open until the end of"),
        initial=lambda: timezone.localdate() + USUAL_TIME_ALLOWED,
        required=False,
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )

    def clean_due(self) -> datetime | None:
        """The last moment of the day."""
        day, today = self.cleaned_data["due"], timezone.localdate()
        if day is None or not today <= day <= today + MAX_TIME_ALLOWED:
            raise forms.ValidationError(_("Choose a day from today until a year from now."))
        return timezone.make_aware(datetime.combine(day, time.max))


class RoundForm(DueForm):
    """What a teacher chooses for any game. The activity's own form has the rest."""

    show_podium = forms.BooleanField(
        label=_("Show scores and a podium"),
        help_text=_("Without it, pupils see only their own score."),
        initial=True,
        required=False,
    )

    def __init__(
        self, school_class: SchoolClass, activity: Activity, *args: Any, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        if activity.word_list != "unused":
            is_required = activity.word_list == "required"
            self.fields["word_list"] = forms.ModelChoiceField(
                school_class.word_lists.all(),
                label=_("Word list"),
                required=is_required,
                empty_label=None if is_required else _("No list"),
            )

    def clean_due(self) -> datetime | None:
        """The day counts only if the button for an assignment was pressed."""
        return super().clean_due() if "assign" in self.data else None
