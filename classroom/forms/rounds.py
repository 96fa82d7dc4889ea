from datetime import datetime, time, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.lists import lists_for
from classroom.models import Round, SchoolClass
from classroom.plans import end_of, usual_last_day
from stats.contracts.activities import Activity

MAX_TIME_ALLOWED = timedelta(days=366)


class DueForm(forms.Form):
    due = forms.DateField(
        label=_("Open until the end of"),
        initial=usual_last_day,
        required=False,
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )

    def clean_due(self) -> datetime | None:
        day, today = self.cleaned_data["due"], timezone.localdate()
        if day is None or not today <= day <= today + MAX_TIME_ALLOWED:
            raise forms.ValidationError(_("Choose a day from today until a year from now."))
        return end_of(day)


class RoundForm(DueForm):
    """What a teacher chooses for any game. The activity's own form has the rest."""

    starts = forms.DateField(
        label=_("First day"),
        help_text=_("Leave it empty to start now."),
        required=False,
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )
    show_podium = forms.BooleanField(
        label=_("Show scores and a podium"),
        help_text=_("Without it, pupils see their own score and the class’s total."),
        initial=True,
        required=False,
    )
    lower_case_tiles = forms.BooleanField(label=_("Lower-case tiles for everyone"), required=False)
    helper = forms.BooleanField(
        label=_("Helper for everyone"),
        help_text=_("It outlines the squares where a tile can go."),
        required=False,
    )
    # The assignment that the teacher has been told is like this one.
    told = forms.IntegerField(required=False)
    already_set: Round | None = None

    def __init__(
        self, school_class: SchoolClass, activity: Activity, *args: Any, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.fields["show_podium"].initial = not activity.is_spelling
        if not activity.has_letters:
            del self.fields["lower_case_tiles"]
        if not activity.has_helper:
            del self.fields["helper"]
        if activity.word_list != "unused":
            is_required = activity.word_list == "required"
            self.fields["word_list"] = forms.ModelChoiceField(
                lists_for(school_class).defer("words", "notes"),
                label=_("Word list"),
                required=is_required,
                empty_label=None if is_required else _("No list"),
            )

    @property
    def is_assignment(self) -> bool:
        return "assign" in self.data

    def clean_due(self) -> datetime | None:
        """The day counts only if the button for an assignment was pressed."""
        return super().clean_due() if self.is_assignment else None

    def clean_starts(self) -> datetime | None:
        """The first moment of the day, if that is still to come."""
        day, due = self.cleaned_data["starts"], self.cleaned_data.get("due")
        if day is None or day <= timezone.localdate() or due is None:
            return None
        if day > timezone.localdate(due):
            raise forms.ValidationError(_("The first day can’t be after the last."))
        return timezone.make_aware(datetime.combine(day, time.min))
