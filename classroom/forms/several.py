"""Forms about several of a class's pupils at once."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from classroom.forms.fields import AS_TYPED, NameField, ticks
from classroom.forms.joining import GuessableForm
from classroom.models import Group, Pupil, SchoolClass
from puzzles.web.codes import read_code
from stats.throttling import attempts


class GroupsForm(forms.Form):
    """The whole page is one form, so that no button loses what was chosen elsewhere on it.

    It posts what it first showed too, so that an old tab doesn't undo changes made since.
    """

    new = NameField(label=_("New group"), required=False)

    def __init__(self, school_class: SchoolClass, *args: Any) -> None:
        super().__init__(*args)
        self.groups, self.pupils = list(school_class.groups.all()), school_class.register()
        choices = [*((group.pk, group.name) for group in self.groups), (0, _("None"))]
        for group in self.groups:
            self.fields[f"group-{group.pk}"] = NameField(
                label=_("Name"), initial=group.name, required=False, show_hidden_initial=True
            )
        for pupil in self.pupils if self.groups else ():
            self.fields[f"pupil-{pupil.pk}"] = forms.TypedChoiceField(
                label=pupil.label,
                choices=choices,
                coerce=int,
                empty_value=None,
                initial=pupil.group_id or 0,
                required=False,
                widget=forms.RadioSelect,
                show_hidden_initial=True,
                error_messages={"invalid_choice": _("That group has been deleted.")},
            )

    def clean(self) -> None:
        for group, field in self.group_fields():
            is_emptied = field.data is not None and self.cleaned_data.get(field.name) == ""
            if is_emptied and self.data.get("delete") != str(group.pk):
                self.add_error(None, _("A group needs a name. To remove one, press Delete."))

    def group_fields(self) -> list[tuple[Group, forms.BoundField]]:
        return [(group, self[f"group-{group.pk}"]) for group in self.groups]

    def pupil_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("pupil-")]

    def renamed(self) -> dict[Group, str]:
        names = {group: self._new_value(f"group-{group.pk}") for group in self.groups}
        return {group: name for group, name in names.items() if name}

    def regrouped(self) -> dict[Pupil, int | None]:
        """Each pupil whose group was changed, with the new one's id."""
        chosen = {pupil: self._new_value(f"pupil-{pupil.pk}") for pupil in self.pupils}
        return {
            pupil: group_id or None for pupil, group_id in chosen.items() if group_id is not None
        }

    def _new_value(self, name: str) -> Any:
        return self.cleaned_data[name] if name in self.changed_data else None


class SeveralForm(GuessableForm):
    """The ticked pupils and, if the button for a move was pressed, the class to move them `to`."""

    code = forms.CharField(
        label=_("Another teacher’s class code"),
        max_length=20,
        required=False,
        widget=forms.TextInput(AS_TYPED | {"autocapitalize": "characters"}),
    )

    def __init__(self, request: HttpRequest, school_class: SchoolClass, *args: Any) -> None:
        super().__init__(request, *args)
        self.register = school_class.register()
        self.fields["pupils"] = ticks(_("Pupils"), {each: each.label for each in self.register})
        self.others = SchoolClass.objects.filter(archived_at=None).exclude(pk=school_class.pk)
        own = self.others.filter(teacher=school_class.teacher_id).order_by("name")
        self.own = {str(each.pk): each for each in own}
        self.fields["to"] = forms.ChoiceField(
            label=_("One of your classes"),
            choices=[("", ""), *((key, each.name) for key, each in self.own.items())],
            required=False,
        )

    def clean(self) -> None:
        if "pupils" in self.errors:
            raise forms.ValidationError(_("The class has just changed. Please tick them again."))
        if not self.cleaned_data["pupils"]:
            raise forms.ValidationError(_("Tick at least one pupil."))
        if "move" in self.data and not self.errors:
            self.cleaned_data["to"] = self._destination()

    def _destination(self) -> SchoolClass:
        own, code = self.own.get(self.cleaned_data["to"]), read_code(self.cleaned_data["code"])
        if bool(own) == bool(code):
            raise forms.ValidationError(_("Either choose a class or type a class code."))
        taking_pupils = self.others.filter(code=code, is_open=True)
        if found := own or self.look_up(code, attempts.CODES, taking_pupils.first):
            return found
        raise forms.ValidationError(_("No other class that is open for joining has that code."))
