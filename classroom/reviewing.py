"""Checking a roster's table against its class, before anyone is added."""

from collections.abc import Collection, Mapping, Sequence

from django.utils.translation import gettext as _

from classroom import naming
from classroom.models import SchoolClass
from classroom.rosters.reader import FAMILY, GROUP, NAME, name_in, pupil_in
from puzzles.documents.drafts import Draft, DraftRow
from puzzles.documents.tables import MAX_CELL_LENGTH
from puzzles.refusal import Refused


def fill_in_names(school_class: SchoolClass, draft: Draft) -> None:
    """A list of groups often has first names only. On screen, they become the class's names."""
    _fill_in(draft, _matches(school_class, draft, draft.used), shown=())


def _matches(
    school_class: SchoolClass, draft: Draft, rows: Sequence[DraftRow]
) -> list[naming.Match]:
    return naming.matches(school_class, [name_in(draft, row) for row in rows])


def _fill_in(draft: Draft, matches: Sequence[naming.Match], shown: Collection[str]) -> bool:
    """Says whether it filled in any. A pupil who was `shown` before was changed back."""
    short = [
        (row, match.name, pupil)
        for row, match, pupil in zip(draft.used, matches, naming.short_for(matches), strict=True)
        if pupil and pupil.name not in shown
        if any(row.cells[column] for column in draft.columns(GROUP))
    ]
    for row, name, pupil in short:
        for place, column in enumerate(draft.columns(NAME) + draft.columns(FAMILY)):
            row.cells[column] = "" if place else pupil.name
        text = _("Your list says “%(name)s”. If that is another child, change it back.")
        row.add_remark(text % {"name": name})
    return bool(short)


def remark_on_matches(
    school_class: SchoolClass, draft: Draft, rows: Sequence[DraftRow]
) -> list[naming.Match]:
    matches = _matches(school_class, draft, rows)
    for row, match in zip(rows, matches, strict=True):
        if match.known:
            row.add_remark(_("Already in the class. Only a group given here is saved."))
        elif match.joined:
            text = _("%(name)s has already joined. If this is the same child, use that name here.")
            row.add_remark(text % {"name": match.joined.name})
        elif match.alike:
            text = _("The class already has %(names)s, so use that name if this is the same child.")
            row.add_remark(text % {"names": ", ".join(each.name for each in match.alike)})
    return matches


def second_look(school_class: SchoolClass, draft: Draft, shown: Mapping[str, str]) -> str:
    """Why a posted table must come back, if it must. An unchanged name keeps its remark."""
    for row in draft.used:
        row.remark = shown.get(name_in(draft, row), "")[:MAX_CELL_LENGTH]
    matches = _matches(school_class, draft, draft.used)
    changed = (each for each in matches if each.name not in shown)
    # A pupil who was on show has been seen, as when a name that was filled in is changed back.
    is_unseen = any(pupil.name not in shown for each in changed for pupil in each.alike)
    if _fill_in(draft, matches, shown) or is_unseen:
        return _("Nothing is saved yet. Check the names that are like those in the class.")
    return ""


def checked(draft: Draft) -> list[tuple[str, str]]:
    if not draft.columns(NAME) + draft.columns(FAMILY):
        raise Refused(_("Choose which column holds the names."))
    pupils = []
    for row in draft.used:
        try:
            _refuse_a_label(draft, row)
            pupils.append(pupil_in(draft, row))
        except Refused as refusal:
            row.mark_wrong(str(refusal))
    draft.refuse_if_wrong()
    return pupils


def _refuse_a_label(draft: Draft, row: DraftRow) -> None:
    if name_in(draft, row).endswith(":"):
        row.is_doubtful = True
        raise Refused(_("If this names a group, tick “Is a group”."))
    if ":" in name_in(draft, row):
        raise Refused(_("Leave only the name here, and type the group beside it."))
