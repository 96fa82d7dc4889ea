"""Adding pupils from a roster: read it, show it to be corrected, and add what is on screen."""

import json

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from classroom import enrolment, reviewing
from classroom.access import TeacherRequest, for_teachers, own_class
from classroom.forms.rosters import RosterForm
from classroom.models import SchoolClass
from classroom.rosters.reader import FAMILY, GROUP, NAME, name_in, pupil_in
from classroom.rosters.side_by_side import OtherReadings
from puzzles.documents.drafts import UNUSED, Draft, DraftRow
from puzzles.refusal import Refused
from puzzles.web.drafts import posted_draft, table_of
from puzzles.web.http import form_page, posted
from puzzles.words.dictionary import STANDARD
from puzzles.words.rudeness import rude_words

ROLES = {
    NAME: gettext_lazy("Name"),
    FAMILY: gettext_lazy("Last name"),
    GROUP: gettext_lazy("Group"),
    UNUSED: gettext_lazy("Leave out"),
}


@for_teachers
@form_page
def preview_roster(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = RosterForm(posted(request), request.FILES or None)
    if not form.is_valid():
        context = {"class": school_class, "form": form}
        return render(request, "classroom/register/import.html", context)
    roster = form.cleaned_data["roster"]
    reviewing.fill_in_names(school_class, roster.draft)
    return _preview(request, school_class, roster.draft, others=roster.other_readings)


@for_teachers
@form_page
def import_roster(request: TeacherRequest, class_id: int) -> HttpResponse:
    """Takes the preview's table, or else a `name` for each pupil."""
    school_class = own_class(request, class_id)
    if request.method != "POST":  # Back or Reload on a table that came back to be checked.
        text = _(
            "The table is not kept after Back or Reload. Anyone who was added is under Pupils."
        )
        messages.info(request, text)
        return redirect("classroom:preview-roster", class_id)
    names = [DraftRow(0, [name]) for name in request.POST.getlist("name")]
    table = posted_draft(request.POST, ROLES)
    if table and (reason := reviewing.second_look(school_class, table, _shown(request))):
        messages.warning(request, reason)
        return _preview(request, school_class, table)
    draft = table or Draft([NAME], names)
    try:
        pupils = reviewing.checked(draft) if table else [pupil_in(draft, row) for row in names]
        added = enrolment.import_roster(
            school_class, [name for name, _group in pupils], [group for _name, group in pupils]
        )
    except Refused as refusal:
        if not table:
            raise
        return _preview(request, school_class, draft, str(refusal))
    text = ngettext("%(count)d pupil was added.", "%(count)d pupils were added.", len(added))
    has_groups = any(group for _name, group in pupils)
    if added or not has_groups:
        messages.success(request, text % {"count": len(added)})
    if has_groups:
        messages.success(request, _("The groups are saved."))
    return redirect("classroom:register", class_id)


def _shown(request: TeacherRequest) -> dict[str, str]:
    """The names that the preview had, each with what it asked about them."""
    try:
        return {name: str(text) for name, text in json.loads(request.POST["shown"]).items()}
    except (KeyError, ValueError, AttributeError, RecursionError):
        return {}


def _preview(
    request: TeacherRequest,
    school_class: SchoolClass,
    draft: Draft,
    problem: str = "",
    others: OtherReadings | None = None,
) -> HttpResponse:
    rows = [row for row in draft.used if not row.is_wrong]
    shown = json.dumps({name_in(draft, row): row.remark for row in rows})
    matches = reviewing.remark_on_matches(school_class, draft, rows)
    accepted = {cell for row in rows for cell in row.cells}  # Some real names are also rude words.
    context = {
        "class": school_class,
        "lines": [(each.name, not each.known) for each in matches],
        "new": sum(not each.known for each in matches),
        "problem": problem,
        "shown": shown,
        "other_readings": others,
        "first_reading": request.POST.get("first_reading"),
        "asks_about_groups": any(row.is_doubtful for row in draft.rows),
        "table": table_of(
            draft,
            ROLES,
            is_masked=lambda cell: cell not in accepted and bool(rude_words(cell[:100], STANDARD)),
            title_of=lambda row: name_in(draft, row),
        ),
    }
    return render(request, "classroom/register/preview.html", context)
