from datetime import date, timedelta
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

A_TERM = timedelta(weeks=13)
EARLIEST, LATEST = date(2000, 1, 1), date(2999, 1, 1)


class PeriodForm(forms.Form):
    """The last term, unless the address says otherwise."""

    first = forms.DateField(label=_("From"), widget=forms.DateInput({"type": "date"}))
    last = forms.DateField(label=_("To"), widget=forms.DateInput({"type": "date"}))

    def __init__(self, query: QueryDict) -> None:
        today = timezone.localdate()
        usual = {"first": today - A_TERM, "last": today}
        super().__init__({name: query.get(name) or day.isoformat() for name, day in usual.items()})

    def clean(self) -> dict[str, Any]:
        days = self.cleaned_data
        if not self.errors and not EARLIEST <= days["first"] <= days["last"] <= LATEST:
            raise forms.ValidationError(
                _("Choose a first day, and a last day that comes after it.")
            )
        return days
