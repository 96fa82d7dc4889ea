from collections.abc import Callable
from typing import Any, TypeVar

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from classroom import codes, naming
from classroom.forms.fields import AS_TYPED
from classroom.models import Pupil, SchoolClass
from puzzles.web.codes import read_code
from puzzles.web.forms import as_error
from puzzles.words.names import MAX_NAME_LENGTH, clean_name
from stats.throttling import attempts
from stats.throttling.limits import Limit

Found = TypeVar("Found")


class GuessableForm(forms.Form):
    """Typing is throttled. What a QR code filled in comes with a proof, and never is."""

    proof = forms.CharField(max_length=64, required=False, widget=forms.HiddenInput)

    def __init__(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def look_up(self, text: str, ceiling: Limit, find: Callable[[], Found | None]) -> Found | None:
        if codes.is_proof(self.cleaned_data.get("proof", ""), text):
            return find()
        with as_error():
            return attempts.guess(self.request, ceiling, find)


class JoinForm(GuessableForm):
    code = forms.CharField(
        label=_("Class code"),
        max_length=20,
        widget=forms.TextInput(AS_TYPED | {"autocapitalize": "characters", "class": "code"}),
    )
    name = forms.CharField(
        label=_("Your name"), max_length=MAX_NAME_LENGTH, widget=forms.TextInput(AS_TYPED)
    )

    def clean_code(self) -> SchoolClass:
        code = read_code(self.cleaned_data["code"])
        found = self.look_up(code, attempts.CODES, SchoolClass.objects.filter(code=code).first)
        if found is None:
            raise forms.ValidationError(_("No class has that code. Check each letter and number."))
        return found

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        school_class = self.cleaned_data.get("code")
        if not school_class:
            return name
        with as_error():
            name = clean_name(name, school_class.vocabulary)
        if naming.needs_surname(school_class, name):
            raise forms.ValidationError(
                _("More than one pupil has that name. Add a letter of your surname.")
            )
        return name


class CardForm(GuessableForm):
    secret = forms.CharField(
        label=_("Your secret"),
        help_text=_("The three words and the number on your card."),
        max_length=60,
        widget=forms.TextInput(AS_TYPED | {"autocapitalize": "none", "autofocus": True}),
    )

    def clean_secret(self) -> Pupil:
        secret = codes.read_secret(self.cleaned_data["secret"])
        pupils = Pupil.objects.select_related("player").filter(secret=secret)
        pupil = self.look_up(secret, attempts.SECRETS, pupils.first)
        if pupil is None:
            raise forms.ValidationError(
                _("No card has that secret. Check each word and try again.")
            )
        return pupil
