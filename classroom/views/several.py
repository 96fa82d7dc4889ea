"""Looking after several pupils at once: their groups, moving them, and deleting them."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom import enrolment, grouping, next_year
from classroom.access import TeacherRequest, for_teachers, own_class
from classroom.forms.several import GroupsForm, SeveralForm
from classroom.models import Pupil, SchoolClass
from puzzles.refusal import Refused
from puzzles.web.forms import showing_refusal
from puzzles.web.http import form_page, posted


@for_teachers
@form_page
def groups(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = GroupsForm(school_class, posted(request))
    if form.is_valid():
        with showing_refusal(form):
            renamed = _save_groups(school_class, form, request.POST.get("delete", ""))
            with_lists = _("Saved. Lists that had a group’s old name have its new one.")
            messages.success(request, with_lists if renamed else _("Saved."))
            return redirect("classroom:groups", class_id)
    return render(request, "classroom/register/groups.html", {"class": school_class, "form": form})


@transaction.atomic
def _save_groups(school_class: SchoolClass, form: GroupsForm, to_delete: str) -> int:
    """Returns how many lists were renamed."""
    renamed = sum(grouping.rename(group, name) for group, name in form.renamed().items())
    for pupil, group_id in form.regrouped().items():
        school_class.pupils.filter(pk=pupil.pk).update(group=group_id)
    for group in form.groups:
        if str(group.pk) == to_delete:
            grouping.delete(group)
    if name := form.cleaned_data["new"]:
        grouping.group_named(school_class, name)
    return renamed


@for_teachers
@form_page
def several(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = SeveralForm(request, school_class, posted(request))
    form.initial["pupils"] = _ticked(school_class, request.GET.get("tick", ""))
    if form.is_valid():
        messages.success(request, _act(form))
        return redirect("classroom:register", class_id)
    return render(request, "classroom/register/several.html", {"class": school_class, "form": form})


def _ticked(school_class: SchoolClass, which: str) -> list[object]:
    """The page's shortcuts: everyone, those who joined by code and never played, or one pupil."""
    pupils = school_class.pupils.values_list("pk", flat=True)
    if which == "unplayed":
        return list(pupils.filter(roster_digest="", player__records=None))
    return list(pupils) if which == "all" else [which]


def _act(form: SeveralForm) -> str:
    pupils: list[Pupil] = form.cleaned_data["pupils"]
    count = len(pupils)
    if "move" in form.data:
        next_year.move(pupils, to := form.cleaned_data["to"])
        text = ngettext(
            "%(count)d pupil is in %(name)s now.", "%(count)d pupils are in %(name)s now.", count
        )
        return text % {"count": count, "name": to.name}
    if "delete" not in form.data:
        raise Refused(_("Press Move or Delete."))
    enrolment.delete_pupils(pupils)
    text = ngettext("%(count)d pupil is deleted.", "%(count)d pupils are deleted.", count)
    return text % {"count": count}
