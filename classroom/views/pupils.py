"""A class's register: printing cards, and looking after one pupil."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classroom import enrolment
from classroom.access import TeacherRequest, for_teachers, own_class, own_pupil
from classroom.forms.classes import MergeForm, PupilForm
from puzzles.refusal import Refused
from puzzles.web.http import form_page, posted


@for_teachers
@require_safe
def register(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    context = {"class": school_class, "pupils": school_class.register()}
    return render(request, "classroom/register/index.html", context)


@for_teachers
@require_safe
def cards(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    context = {"class": school_class, "pupils": school_class.register()}
    return render(request, "classroom/register/cards.html", context)


@for_teachers
@require_safe
def card(request: TeacherRequest, pupil_id: int) -> HttpResponse:
    pupil = own_pupil(request, pupil_id)
    context = {"class": pupil.school_class, "pupils": [pupil]}
    return render(request, "classroom/register/cards.html", context)


@for_teachers
@require_POST
def replace_card(request: TeacherRequest, pupil_id: int) -> HttpResponse:
    enrolment.replace_card(own_pupil(request, pupil_id))
    messages.success(request, _("Here is the new card. The old one no longer works."))
    return redirect("classroom:pupil-card", pupil_id)


@for_teachers
@form_page
def edit(request: TeacherRequest, pupil_id: int) -> HttpResponse:
    pupil = own_pupil(request, pupil_id)
    form = PupilForm(posted(request), initial={"name": pupil.name, "extra_time": pupil.extra_time})
    if form.is_valid():
        enrolment.update_pupil(pupil, **form.cleaned_data)
        messages.success(request, _("Saved."))
        return redirect("classroom:register", pupil.school_class_id)
    context = {"class": pupil.school_class, "pupil": pupil, "form": form, "merge": MergeForm(pupil)}
    return render(request, "classroom/register/edit.html", context)


@for_teachers
@require_POST
def merge(request: TeacherRequest, pupil_id: int) -> HttpResponse:
    extra = own_pupil(request, pupil_id)
    form = MergeForm(extra, request.POST)
    if not form.is_valid():
        raise Refused(_("Choose another pupil of this class."))
    enrolment.merge_pupils(extra, into=form.cleaned_data["into"])
    messages.success(request, _("The two are one pupil now."))
    return redirect("classroom:register", extra.school_class_id)


@for_teachers
@require_POST
def delete(request: TeacherRequest, pupil_id: int) -> HttpResponse:
    pupil = own_pupil(request, pupil_id)
    enrolment.delete_pupil(pupil)
    messages.success(request, _("The pupil is deleted, with all that was stored about them."))
    return redirect("classroom:register", pupil.school_class_id)
