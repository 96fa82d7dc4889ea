"""Pointing out what a roster holds and its preview doesn't, so that no wrong guess hides a name."""

from collections.abc import Iterable, Sequence

from classroom.rosters.candidates import (
    AND,
    Candidate,
    could_be_name,
    is_worth_offering,
    words_in,
)
from classroom.rosters.notes import bare, remark_in
from puzzles.documents.tables import Row
from puzzles.translation import gettext as _

MAX_LETTERS_NAMED = 300


def words_shown(candidates: Iterable[Candidate]) -> set[str]:
    texts = ((each.name, each.group, *each.others) for each in candidates)
    return words_in(" ".join(map(" ".join, texts)))


def point_out_leftovers(candidates: Sequence[Candidate]) -> None:
    """Each beside its own row. The row of headings answers for the cells below them."""
    headings = next((each.row for each in candidates if each.is_heading), Row(0, []))
    by_row: dict[int, list[Candidate]] = {}
    for each in candidates:
        by_row.setdefault(id(each.row), []).append(each)
    above: list[Candidate] = []
    for own in by_row.values():
        row = own[0].row
        titles = headings if row.line >= headings.line else Row(0, [])
        # A line that wraps begins with the end of the name above.
        shown, wrapped = words_shown(own), words_shown(above[-1:] + own)
        unshown = (
            bare(cell)
            for column, cell in enumerate(row.cells)
            if not titles.cell(column) and not _is_shown(cell, shown if column else wrapped)
        )
        name_as_left_out(own[-1], filter(_may_be_a_pupil, unshown))
        above = own


def point_out_remarks(candidates: Sequence[Candidate], rows: Iterable[Row]) -> None:
    """Name what was taken off a pupil's name, since it may be all that tells two Sams apart."""
    remarks = {row.line: [cell for cell in row.cells if remark_in(cell)] for row in rows}
    for each in candidates:
        cells = () if each.fault else remarks.get(each.row.line, ())
        own = (cell for cell in cells if words_in(bare(cell)) & words_in(each.name))
        name_as_left_out(each, (text for text in map(remark_in, own) if text != each.group))


def stray_text(nameless: Candidate) -> str:
    """What a row holds that has nothing under the names' headings, such as a line below a table."""
    shown = words_shown([nameless])
    cells = (bare(cell) for cell in nameless.row.filled if not _is_shown(cell, shown))
    return " ".join(cell for cell in cells if "@" not in cell)[:MAX_LETTERS_NAMED]


def name_as_left_out(candidate: Candidate, texts: Iterable[str]) -> None:
    if named := ", ".join(texts)[:MAX_LETTERS_NAMED].removesuffix("."):  # As in "D.O.B."
        remark = _("Also left out: %(texts)s.") % {"texts": named}
        if candidate.fault:
            candidate.fault += f" {remark}"
        else:
            candidate.doubt = f"{candidate.doubt} {remark}".lstrip()


def _may_be_a_pupil(cell: str) -> bool:
    return could_be_name(cell) and is_worth_offering([cell])


def _is_shown(cell: str, shown: set[str]) -> bool:
    return words_in(AND.sub(" ", bare(cell))) <= shown
