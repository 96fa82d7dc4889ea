from dataclasses import replace
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth import forms as auth_forms
from django.core.validators import MaxLengthValidator
from django.utils.translation import gettext_lazy as _

from classroom import devices
from classroom.forms.fields import NameField
from classroom.models import Teacher
from puzzles.web.forms import as_error
from stats.throttling import attempts
from stats.throttling.limits import Limit

if TYPE_CHECKING:
    CreationForm = auth_forms.BaseUserCreationForm[Teacher]
else:
    CreationForm = auth_forms.BaseUserCreationForm

MAX_PASSWORD_LENGTH = 200


class PlainPasswords(forms.BaseForm):
    """Bounds each password, and puts one sentence in place of Django's list of rules."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if "password" in name:
                field.validators.append(MaxLengthValidator(MAX_PASSWORD_LENGTH))
                field.help_text = ""
            if name.endswith("password1"):
                field.help_text = _("At least 8 characters, and nothing that a pupil could guess.")


class SignUpForm(PlainPasswords, CreationForm):
    username = NameField(
        label=_("Username"),
        help_text=_("Your name will do, such as Ms Rowan."),
        widget=forms.TextInput({"autocomplete": "username", "autofocus": True}),
    )

    class Meta:
        model = Teacher
        fields = ["username"]

    def clean_username(self) -> str:
        username: str = Teacher.normalize_username(self.cleaned_data["username"])
        if Teacher.objects.named(username):
            raise forms.ValidationError(_("Another teacher has that username."))
        return username


class SignInForm(PlainPasswords, auth_forms.AuthenticationForm):
    username = auth_forms.UsernameField(
        label=_("Username"), widget=forms.TextInput({"autofocus": True})
    )
    error_messages = {"invalid_login": _("That username and password don’t match.")}

    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        if not self.errors:
            with as_error():
                self.user_cache = attempts.guess(self.request, self._ceiling(), self._find)
            if self.user_cache is None:
                raise self.get_invalid_login_error()
        return self.cleaned_data

    def _ceiling(self) -> Limit:
        """A browser that this teacher has signed in on is spared other people's wrong tries."""
        assert self.request is not None
        teacher = Teacher.objects.named(self.cleaned_data["username"])
        if teacher and (token := devices.trusted_token(self.request, teacher)):
            return replace(attempts.PASSWORDS, name=f"passwords {token}")
        return attempts.PASSWORDS

    def _find(self) -> Any:
        return authenticate(self.request, **self.cleaned_data)


class PasswordForm(PlainPasswords, auth_forms.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # The form comes last on its page, which would open scrolled down to it.
        self.fields["old_password"].widget.attrs["autofocus"] = self.is_bound
