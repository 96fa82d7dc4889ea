"""A class's word lists, and the words that it allows or blocks."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.access import TeacherRequest, class_using, for_teachers, own_class, own_list
from classroom.forms.words import PolicyForm, WordListForm
from classroom.lists import as_number, keep_together, lists_for
from classroom.models import SchoolClass, WordList
from puzzles.web.http import form_page, posted, warn
from puzzles.web.paging import page_of
from stats.contracts import kinds
from stats.lists import editing
from stats.models import WordList as KeptList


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
        "page": page_of(lists_for(school_class, request.GET.get("list", "")), request.GET),
        "activities": kinds.activities().values(),
        "groups": school_class.groups.all(),
    }
    return render(request, "classroom/words/index.html", context)


@for_teachers
@form_page
def new(request: TeacherRequest, class_id: int) -> HttpResponse:
    return _edit(request, own_class(request, class_id), None, then="classroom:class")


@for_teachers
@form_page
def edit(request: TeacherRequest, list_id: int) -> HttpResponse:
    if editing.has_lost_its_list(request, KeptList.objects.filter(pk=list_id)):
        school_class = own_class(request, as_number(request.GET.get("class", "")))
        return _edit(request, school_class, None, then="classroom:words")
    word_list = own_list(request, list_id)
    return _edit(request, class_using(request, word_list), word_list, then="classroom:words")


def _edit(
    request: TeacherRequest, school_class: SchoolClass, stored: KeptList | None, then: str
) -> HttpResponse:
    owner = request.user.player

    made: list[WordList] = []

    def new_list() -> WordList:
        made.append(WordList(school_class=school_class, owner=owner))
        return made[-1]

    groups = set(school_class.groups.values_list("name", flat=True))
    vocabulary = school_class.vocabulary
    result = editing.edit(request, vocabulary, stored, new_list, WordListForm, owner, groups)
    if isinstance(result, list):
        keep_together([each for each in made if each.pk])
        if stored or lists_for(school_class)[0].pk in [each.pk for each in result]:
            return redirect(then, school_class.pk)
        # The words went into an older list, which the class's front page may not show.
        query = {"list": result[0].pk}
        return redirect(reverse("classroom:words", args=[school_class.pk], query=query))
    context = {"class": school_class, "list": stored, "form": result}
    return render(request, "classroom/words/edit.html", context)


@for_teachers
@require_POST
def delete(request: TeacherRequest, list_id: int) -> HttpResponse:
    word_list = own_list(request, list_id)
    school_class = class_using(request, word_list)
    word_list.delete()
    messages.success(request, _("Deleted “%(name)s”.") % {"name": word_list.name})
    return redirect("classroom:words", school_class.pk)
