"""A class's word lists, and the words that it allows or blocks."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from classroom.access import TeacherRequest, for_teachers, own_class, own_list
from classroom.forms.words import PolicyForm, WordListForm
from classroom.models import WordList
from puzzles.web.http import form_page, posted, warn
from puzzles.web.paging import page_of
from stats.contracts import kinds


@for_teachers
@form_page
def index(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    policy = school_class.word_policy
    initial = {"allowed": "\n".join(policy.allowed), "blocked": "\n".join(policy.blocked)}
    form = PolicyForm(posted(request), initial=initial)
    if form.is_valid():
        policy.allowed, policy.blocked = form.cleaned_data["allowed"], form.cleaned_data["blocked"]
        policy.save()
        text = _("Saved. Games, rounds and assignments that are set from now on use these words.")
        messages.success(request, text)
        warn(request, form.skipped)
        return redirect("classroom:words", class_id)
    context = {
        "class": school_class,
        "form": form,
        "page": page_of(school_class.word_lists.all(), request.GET),
        "activities": kinds.activities().values(),
    }
    return render(request, "classroom/words/index.html", context)


@for_teachers
@form_page
def new(request: TeacherRequest, class_id: int) -> HttpResponse:
    word_list = WordList(school_class=own_class(request, class_id), words=[])
    return _edit(request, word_list, then="classroom:class")


@for_teachers
@form_page
def edit(request: TeacherRequest, list_id: int) -> HttpResponse:
    return _edit(request, own_list(request, list_id), then="classroom:words")


def _edit(request: TeacherRequest, word_list: WordList, then: str) -> HttpResponse:
    school_class = word_list.school_class
    form = WordListForm(
        posted(request),
        request.FILES or None,
        initial={"name": word_list.name, "words": "\n".join(word_list.words)},
        vocabulary=school_class.vocabulary,
    )
    if form.is_valid():
        word_list.name, word_list.words = form.cleaned_data["name"], form.cleaned_data["words"]
        word_list.save()
        count = len(word_list.words)
        text = ngettext("Saved, with %(count)d word.", "Saved, with %(count)d words.", count)
        messages.success(request, text % {"count": count})
        warn(request, form.skipped)
        return redirect(then, school_class.pk)
    form.fields["words"].widget.attrs["rows"] = 12
    context = {"class": school_class, "list": word_list, "form": form}
    return render(request, "classroom/words/edit.html", context)


@for_teachers
@require_POST
def delete(request: TeacherRequest, list_id: int) -> HttpResponse:
    word_list = own_list(request, list_id)
    word_list.delete()
    return redirect("classroom:words", word_list.school_class_id)
