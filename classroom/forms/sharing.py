"""Whom a round is for, and what each group gets in place of the class's list and level."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.forms.fields import ticks
from classroom.lists import lists_for
from classroom.models import Group, Pupil, Round, SchoolClass
from classroom.plans import Share
from stats.contracts.activities import Activity
from stats.models import WordList

SAME = ("", _("Same as the class"))


class SharingForm(forms.Form):
    """Left alone, it asks for one puzzle for the whole class."""

    # The list for which the teacher has been told that some groups keep another.
    told = forms.IntegerField(required=False)
    was_told_of: WordList | None = None

    def __init__(
        self, school_class: SchoolClass, activity: Activity, *args: Any, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.groups = list(school_class.groups.all())
        self.fields["groups"] = ticks(_("Groups"), {each: each.name for each in self.groups})
        pupils = {each: each.label for each in school_class.register()}
        self.fields["pupils"] = ticks(_("Pupils"), pupils)

        offered: dict[str, tuple[Any, list[Any]]] = {
            name: (field.label, list(field.choices))  # type: ignore[arg-type]
            for name, field in activity.form().fields.items()
            if name in activity.group_choices and isinstance(field, forms.ChoiceField)
        }
        self.lists = {}
        self._offered_lists: dict[Group, WordList] = {}
        if self.groups and activity.word_list != "unused":
            self.lists = {str(each.pk): each for each in lists_for(school_class)}
            named = [(key, each.name) for key, each in self.lists.items()]
            offered = {"word_list": (_("Word list"), named), **offered}
        self.offered = list(offered)
        for group in self.groups:
            for name, (label, choices) in offered.items():
                self.fields[f"{group.pk}-{name}"] = forms.ChoiceField(
                    label=label, choices=[SAME, *choices], required=False
                )

    @staticmethod
    def initial_from(last: Round) -> dict[str, Any]:
        """What each group had in a round, where it differed from the class's."""
        parts = last.parts.exclude(group=None).defer("puzzle")
        if not (last.is_for_all and parts):
            return {}
        initial = {}
        own = {**last.choices, "word_list": last.word_list_id}
        for part in parts:
            theirs = {**part.choices, "word_list": part.word_list_id}
            for name, value in theirs.items():
                if value != own.get(name):
                    initial[f"{part.group_id}-{name}"] = value
        return initial

    def offer(self, lists: dict[Group, WordList], last: Round | None) -> None:
        """Start with these. Any other group keeps last time's, even if that was the class's."""
        kept = {f"{each.pk}-word_list": last and last.word_list_id for each in self.groups}
        new: dict[str, Any] = {f"{group.pk}-word_list": each.pk for group, each in lists.items()}
        if len(lists) == len(self.groups) and len(set(lists.values())) == 1:
            new = dict.fromkeys(new, None)  # They all have the class's.
        self.initial = {**kept, **self.initial, **new}
        self._offered_lists = lists

    @property
    def by_group(self) -> list[tuple[Group, list[forms.BoundField]]]:
        groups = self.groups if self.offered else []
        return [(each, [self[f"{each.pk}-{name}"] for name in self.offered]) for each in groups]

    @property
    def groups_differ(self) -> bool:
        return any(field.value() for _group, fields in self.by_group for field in fields)

    @property
    def is_for_all(self) -> bool:
        return not (self["groups"].value() or self["pupils"].value())

    def shares(self) -> list[Share]:
        by_group = {group.pk: self._share_of(group) for group in self.groups}
        if self.is_for_all:
            return [share for share in by_group.values() if share.choices or share.word_list]
        # A pupil who is chosen by name still gets their group's list and level.
        chosen: defaultdict[int, list[Pupil]] = defaultdict(list)
        for pupil in self.cleaned_data["pupils"]:
            chosen[pupil.group_id or 0].append(pupil)
        return [
            *(by_group[group.pk] for group in self.cleaned_data["groups"]),
            *(
                replace(by_group.get(group_id, Share()), group=None, pupils=pupils)
                for group_id, pupils in chosen.items()
            ),
        ]

    def left_behind(self, chosen: WordList) -> list[str]:
        """Each group in the round that still has the list that it started with, and its name."""
        settled = self._offered_lists if chosen in self._offered_lists.values() else {}
        ticked = {group.pk for group in self.cleaned_data["groups"]}
        ticked |= {pupil.group_id for pupil in self.cleaned_data["pupils"]}
        return [
            f"{group.name} ({kept.name})"
            for group in self.groups
            if (self.is_for_all or group.pk in ticked) and group not in settled
            if (kept := self._share_of(group).word_list) and kept != chosen
            if kept.pk == self.initial.get(f"{group.pk}-word_list")
        ]

    def _share_of(self, group: Group) -> Share:
        filled = {name: self.cleaned_data[f"{group.pk}-{name}"] for name in self.offered}
        word_list = self.lists.get(filled.pop("word_list", ""))
        choices = {name: value for name, value in filled.items() if value}
        return Share(group, choices=choices, word_list=word_list)
