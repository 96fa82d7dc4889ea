"""A teacher's classes, and each class's front page and settings."""

from operator import attrgetter

from django.contrib import messages
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classroom import enrolment, next_year, reports
from classroom.access import TeacherRequest, for_teachers, own_class
from classroom.forms.classes import ClassForm, ClassLanguageForm
from classroom.forms.words import WordListForm
from classroom.shelf import Shelf
from classroom.weeks import by_week
from puzzles.web.http import form_page, posted
from stats.contracts import kinds

LISTS_ON_FRONT_PAGE = 2


@for_teachers
@form_page
def index(request: TeacherRequest) -> HttpResponse:
    form = ClassForm(posted(request))
    if form.is_valid():
        return redirect(enrolment.create_class(request.user, form.cleaned_data["name"]))
    every = request.user.classes.annotate(size=Count("pupils")).order_by("name", "pk")
    classes = [each for each in every if not each.archived_at]
    archived = [each for each in every if each.archived_at]
    form.fields["name"].widget.attrs["autofocus"] = not every
    context = {"classes": classes, "archived": archived, "form": form}
    return render(request, "classroom/classes/index.html", context)


@for_teachers
@require_safe
def front(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    open_rounds = school_class.rounds.open().defer("puzzle").order_by("-is_live", "closes_at")
    reports.load_list_names(open_rounds)
    shelf = Shelf(school_class)
    lists = shelf.lists(LISTS_ON_FRONT_PAGE)
    context = {
        "class": school_class,
        "under_way": [each for each in open_rounds if not each.is_upcoming],
        "upcoming": sorted(
            (each for each in open_rounds if each.is_upcoming), key=attrgetter("started_at")
        ),
        "activities": kinds.activities().values(),
        "lists": lists,
        "lacks_groups": len(shelf.groups) < 2 and len(by_week(lists)) < len(lists),
        "weeks": shelf.weeks,
        "groups": shelf.groups,
        "list_form": WordListForm(),
    }
    return render(request, "classroom/classes/front.html", context)


@for_teachers
@form_page
def edit(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    # The page has two forms, and a post is of one of them.
    renaming, choosing = (
        (None, request.POST) if "language" in request.POST else (posted(request), None)
    )
    form = ClassForm(renaming, initial={"name": school_class.name})
    language_form = ClassLanguageForm(choosing, initial={"language": school_class.language})
    if (sent := language_form if choosing else form).is_valid():
        request.user.classes.filter(pk=class_id).update(**sent.cleaned_data)
        messages.success(request, _("Saved."))
        return redirect("classroom:edit-class", class_id)
    context = {
        "class": school_class,
        "form": form,
        "language_form": language_form,
        "has_upcoming": school_class.rounds.upcoming().exists(),
    }
    return render(request, "classroom/classes/edit.html", context)


@for_teachers
@require_POST
def change_code(request: TeacherRequest, class_id: int) -> HttpResponse:
    enrolment.change_code(own_class(request, class_id))
    messages.success(request, _("The class has a new code. Pupils’ cards still work."))
    return redirect("classroom:edit-class", class_id)


@for_teachers
@require_POST
def set_joining(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    school_class.is_open = "open" in request.POST and not school_class.archived_at
    school_class.save(update_fields=["is_open"])
    return redirect("classroom:edit-class", class_id)


@for_teachers
@require_POST
def archive(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    if "undo" in request.POST:
        next_year.bring_back(school_class)
        messages.success(request, _("The class is back. Joining is closed until you open it."))
        return redirect(school_class)
    next_year.archive(school_class)
    messages.success(request, _("The class is archived."))
    return redirect("classroom:teach")


@for_teachers
@require_POST
def delete(request: TeacherRequest, class_id: int) -> HttpResponse:
    enrolment.delete_class(own_class(request, class_id))
    messages.success(request, _("The class is deleted, with all that was stored about its pupils."))
    return redirect("classroom:teach")
