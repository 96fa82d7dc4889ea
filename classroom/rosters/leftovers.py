"""Pointing out what a roster holds and its preview doesn't, so that no wrong guess hides a name."""

from collections.abc import Iterable, Sequence

from classroom.rosters.candidates import Candidate, could_be_name, is_worth_offering, words_in
from puzzles.documents.tables import Row
from puzzles.translation import gettext as _

MAX_LETTERS_NAMED = 300


def words_shown(candidates: Iterable[Candidate]) -> set[str]:
    texts = ((each.name, each.group, *each.others) for each in candidates)
    return words_in(" ".join(map(" ".join, texts)))


def point_out_leftovers(candidates: Sequence[Candidate]) -> None:
    """Each beside its own row. The row of headings answers for the cells below them."""
    headings = next((each.row for each in candidates if each.is_heading), Row(0, []))
    shown = words_shown(candidates)
    for last in {id(each.row): each for each in candidates}.values():
        titles = headings if last.row.line >= headings.line else Row(0, [])
        unheaded = (cell for column, cell in enumerate(last.row.cells) if not titles.cell(column))
        unshown = (cell for cell in unheaded if shown.isdisjoint(words_in(cell)))
        name_as_left_out(last, filter(_may_be_a_pupil, unshown))


def name_as_left_out(candidate: Candidate, texts: Iterable[str]) -> None:
    if named := ", ".join(texts)[:MAX_LETTERS_NAMED].removesuffix("."):  # As in "D.O.B."
        remark = _("Also left out: %(texts)s.") % {"texts": named}
        if candidate.fault:
            candidate.fault += f" {remark}"
        else:
            candidate.doubt = f"{candidate.doubt} {remark}".lstrip()


def _may_be_a_pupil(cell: str) -> bool:
    return could_be_name(cell) and is_worth_offering([cell])
