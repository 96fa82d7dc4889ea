"""Adding pupils from a roster: read it, show it to be corrected, and add what is on screen."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from classroom import enrolment, naming
from classroom.access import TeacherRequest, for_teachers, own_class
from classroom.forms.rosters import RosterForm
from classroom.models import SchoolClass
from classroom.rosters.reader import FAMILY, GROUP, NAME, name_in, pupil_in, take_typed_titles
from puzzles.documents.drafts import UNUSED, Draft, DraftRow
from puzzles.documents.tables import MAX_CELL_LENGTH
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
    draft = form.cleaned_data["roster"].draft
    _fill_in_names(school_class, draft)
    return _preview(request, school_class, draft)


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
    if table:
        _ask_again(table, request.POST.getlist("asked"), request.POST.getlist("question"))
    if table and take_typed_titles(table):
        _fill_in_names(school_class, table)
        messages.warning(request, _("Nothing is saved yet. Check the groups, and then go on."))
        return _preview(request, school_class, table)
    draft = table or Draft([NAME], names)
    try:
        pupils = _checked(draft) if table else [pupil_in(draft, row) for row in names]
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


def _fill_in_names(school_class: SchoolClass, draft: Draft) -> None:
    """A list of groups often has first names only. On screen, they become the class's names."""
    rows = draft.used
    names = [name_in(draft, row) for row in rows]
    first, *others = draft.columns(NAME) + draft.columns(FAMILY)
    meant = naming.short_for(naming.matches(school_class, names))
    for row, name, pupil in zip(rows, names, meant, strict=True):
        if pupil and any(row.cells[column] for column in draft.columns(GROUP)):
            row.cells[first] = pupil.name
            for column in others:
                row.cells[column] = ""
            text = _("Your list says “%(name)s”. If that is another child, change it back.")
            row.add_remark(text % {"name": name})


def _ask_again(draft: Draft, names: list[str], questions: list[str]) -> None:
    """If the table comes back, a name that is unchanged keeps what was said of it."""
    asked = dict(zip(names, questions, strict=False))
    for row in draft.used:
        row.remark = asked.get(name_in(draft, row), "")[:MAX_CELL_LENGTH]


def _checked(draft: Draft) -> list[tuple[str, str]]:
    if not draft.columns(NAME) + draft.columns(FAMILY):
        raise Refused(_("Choose which column holds the names."))
    pupils = []
    for row in draft.used:
        if ":" in name_in(draft, row):
            text = _("For groups side by side, cancel, and paste them again with their colons.")
            row.mark_wrong(text)
            continue
        try:
            pupils.append(pupil_in(draft, row))
        except Refused as refusal:
            row.mark_wrong(str(refusal))
    draft.refuse_if_wrong()
    return pupils


def _preview(
    request: TeacherRequest, school_class: SchoolClass, draft: Draft, problem: str = ""
) -> HttpResponse:
    rows = [row for row in draft.used if not row.is_wrong]
    asked = [(name_in(draft, row), row.remark) for row in rows if row.remark]
    matches = naming.matches(school_class, [name_in(draft, row) for row in rows])
    for row, match in zip(rows, matches, strict=True):
        if match.known:
            row.add_remark(_("Already in the class. Only a group given here is saved."))
        elif match.joined:
            text = _("%(name)s has already joined. If this is the same child, use that name here.")
            row.add_remark(text % {"name": match.joined.name})
        elif match.alike:
            text = _("The class already has %(names)s, so use that name if this is the same child.")
            row.add_remark(text % {"names": ", ".join(each.name for each in match.alike)})
    accepted = {cell for row in rows for cell in row.cells}  # Some real names are also rude words.
    context = {
        "class": school_class,
        "lines": [(each.name, not each.known) for each in matches],
        "new": sum(not each.known for each in matches),
        "problem": problem,
        "asked": asked,
        "table": table_of(
            draft,
            ROLES,
            is_masked=lambda cell: cell not in accepted and bool(rude_words(cell[:100], STANDARD)),
            title_of=lambda row: name_in(draft, row),
        ),
    }
    return render(request, "classroom/register/preview.html", context)
