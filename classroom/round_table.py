"""A round's report as a table, for a spreadsheet: a line for everyone whom it was for."""

from django.utils.translation import gettext as _

from classroom import audience, results
from classroom.models import Pupil, Round
from classroom.models.rounds import Deal
from puzzles.documents.spreadsheets import cell_of

Line = dict[str, object]


def round_table(round_: Round) -> tuple[list[str], list[list[object]]]:
    headings, lines = _headings(round_), _lines(round_)
    for pupil, deal in _deals(round_).items() if round_.is_mixed else ():
        if pupil in lines:
            lines[pupil] |= {"list": deal.list_name, "puzzle": round_.describe(deal)}
    rows = [[line.get(column, "") for column in headings] for line in lines.values()]
    return list(headings.values()), rows


def _headings(round_: Round) -> dict[str, str]:
    """Scripts count on the order, so a new column goes last."""
    score = _("Stars") if round_.activity.scores_stars else _("Score")
    headings = {"name": _("Name"), "place": _("Place"), "score": score, "result": _("Result")}
    if not round_.activity.tests_spelling:
        headings |= {"missed": _("Not found"), "alone": _("Words that nobody else found")}
    if not round_.is_live or round_.activity.tests_spelling:  # The others keep 1.0.0's columns.
        headings["status"] = _("Status")
    if round_.lists_differ:
        headings["list"] = _("Word list")
    if round_.is_mixed:
        headings["puzzle"] = _("Puzzle")
    return headings


def _lines(round_: Round) -> dict[Pupil, Line]:
    lines: dict[Pupil, Line] = {
        row.entry.pupil: {
            "name": row.name,
            "place": row.place if round_.ended_at else None,
            "score": row.progress.score,
            "result": row.progress.summary,
            "missed": cell_of(row.missed),
            "alone": cell_of(row.entry.found_alone),
            "status": row.status,
        }
        for row in results.report(round_, results.standings(round_))
        if row.progress
    }
    for pupils, why in [
        (results.absent(round_), _("Did not play") if round_.ended_at else _("Not started")),
        (results.removed(round_), _("Removed")),
    ]:
        lines |= {pupil: {"name": pupil.label, "result": why, "status": why} for pupil in pupils}
    return lines


def _deals(round_: Round) -> dict[Pupil, Deal]:
    deals: dict[int | None, Deal] = {None: round_, **round_.parts.in_bulk()}
    by_part = audience.pupils_by_part(round_)
    return {pupil: deals[part_id] for part_id, pupils in by_part.items() for pupil in pupils}
