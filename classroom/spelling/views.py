"""A list's grid with its CSV and its practice, and the children's reports."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext
from django.views.decorators.http import require_POST, require_safe

from classroom.access import TeacherRequest, for_teachers, own_class, own_pupil
from classroom.models import Pupil, SchoolClass
from classroom.spelling import lessons, practice
from classroom.spelling.forms import PeriodForm
from classroom.spelling.grid import Grid
from classroom.spelling.sheets import sheets
from classroom.views.downloads import filename
from puzzles.documents.spreadsheets import csv_download
from puzzles.refusal import Refused
from stats.spelling.mastery import State
from stats.spelling.misspellings import shown
from stats.spelling.practice import MAX_SPELLING_WORDS

LISTS_SHOWN = 6
LATEST_TRIES = 50


@for_teachers
@require_safe
def newest(request: TeacherRequest, class_id: int) -> HttpResponse:
    """The grid of the newest list that was set, which links to the others."""
    school_class = own_class(request, class_id)
    if lists := lessons.lists_set(class_id):
        return redirect("classroom:spelling-grid", class_id, lists[0].pk)
    context = {"class": school_class, "activity": lessons.practice_activity()}
    return render(request, "classroom/spelling/nothing_yet.html", context)


@for_teachers
@require_safe
def grid(request: TeacherRequest, class_id: int, list_id: int) -> HttpResponse:
    table = _grid(request, class_id, list_id)
    lists = lessons.lists_set(class_id)
    context = {
        "class": table.school_class,
        "grid": table,
        "State": State.__members__,
        "lists": lists[:LISTS_SHOWN],
        "earlier_lists": lists[LISTS_SHOWN:],
    }
    return render(request, "classroom/spelling/grid.html", context)


@for_teachers
@require_safe
def grid_csv(request: TeacherRequest, class_id: int, list_id: int) -> HttpResponse:
    table = _grid(request, class_id, list_id)
    headings = [_("Name"), _("Secure"), *(column.word for column in table.columns)]
    rows: list[Sequence[object]] = [
        [row.pupil.label, row.secure, *(state.label for state in row.states)] for row in table.rows
    ]
    misspellings = (
        ", ".join(f"{typed} ({pupils})" for typed, pupils in column.misspellings)
        for column in table.columns
    )
    rows.append([_("Commonest misspellings"), "", *misspellings])
    if slips := dict(table.capital_slips):
        names = (", ".join(p.label for p in slips.get(each.word, ())) for each in table.columns)
        rows.append([_("Right, but for a capital letter"), "", *names])
    name = filename(
        table.school_class.name, table.word_list.name, pgettext("file name", "spelling")
    )
    return csv_download(name, headings, rows)


@for_teachers
@require_POST
def set_practice(request: TeacherRequest, class_id: int, list_id: int) -> HttpResponse:
    table = _grid(request, class_id, list_id)
    try:
        count = practice.set_practice(table).parts.count()
    except Refused as refusal:
        messages.info(request, str(refusal))
    else:
        text = ngettext(
            "%(count)d pupil has a week to practise the words they still need.",
            "%(count)d pupils have a week to practise the words they still need.",
            count,
        )
        messages.success(request, text % {"count": count})
        if skipped := len(table.needy) - count:
            text = ngettext(
                "%(count)d other pupil already has this list waiting.",
                "%(count)d other pupils already have this list waiting.",
                skipped,
            )
            messages.info(request, text % {"count": skipped})
    return redirect("classroom:spelling-grid", class_id, list_id)


@for_teachers
@require_safe
def class_sheets(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    return _sheets(request, school_class, school_class.register())


@for_teachers
@require_safe
def pupil_sheet(request: TeacherRequest, pupil_id: int) -> HttpResponse:
    pupil = own_pupil(request, pupil_id)
    vocabulary = pupil.school_class.vocabulary
    tries = [
        (each, shown(each.typed, vocabulary.in_language(each.language)))
        for each in pupil.player.tries.order_by("-day", "-pk")[:LATEST_TRIES]
    ]
    return _sheets(request, pupil.school_class, [pupil], tries)


def _sheets(
    request: TeacherRequest,
    school_class: SchoolClass,
    pupils: list[Pupil],
    tries: Sequence[object] = (),
) -> HttpResponse:
    form = PeriodForm(request.GET)
    made = sheets(school_class, pupils, **form.cleaned_data) if form.is_valid() else []
    typos = sorted({typo for sheet in made for typo in sheet.typos})
    context = {"class": school_class, "form": form, "sheets": made, "tries": tries, "typos": typos}
    return render(request, "classroom/spelling/sheets.html", context)


def _grid(request: TeacherRequest, class_id: int, list_id: int) -> Grid:
    school_class = own_class(request, class_id)
    word_list = get_object_or_404(request.user.player.word_lists, pk=list_id)
    if word_list.size > MAX_SPELLING_WORDS:
        text = _("A grid has room for a list of up to %(limit)d words.")
        raise Refused(text % {"limit": MAX_SPELLING_WORDS})
    return Grid(school_class, word_list, everyone="everyone" in request.GET)
