"""Reports as CSV for a spreadsheet, and everything stored as JSON."""

from typing import Any

from django.http import HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from classroom import exports, reports
from classroom.access import TeacherRequest, for_teachers, own_class, own_pupil, own_round
from classroom.round_table import round_table
from puzzles.documents.spreadsheets import csv_download
from puzzles.web.http import as_download
from puzzles.web.wording import describe_stars
from stats.contracts.kinds import KINDS
from stats.models import GameRecord
from stats.views.words import words_download


@for_teachers
@require_safe
def class_csv(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    headings = [_("Name"), _("Rounds"), _("Last played")]
    for kind in KINDS.values():
        named = {"game": kind.name}
        headings += [_("%(game)s: games") % named, _("%(game)s: best score") % named]
    rows = (
        [
            *(line.pupil.label, line.rounds, line.last_played),
            *(figure for tally in line.tallies.values() for figure in (tally.games, tally.best)),
        ]
        for line in reports.pupil_lines(school_class.register())
    )
    return csv_download(
        filename(school_class.name, pgettext("file name", "pupils")), headings, rows
    )


@for_teachers
@require_safe
def words_csv(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    words = reports.word_frequencies(school_class.register())
    return words_download(filename(school_class.name, pgettext("file name", "words")), words)


@for_teachers
@require_safe
def spellings_csv(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    missed = reports.missed_spellings(school_class.register())
    rows = ((row["word"], row["times"], row["pupils"]) for row in missed)
    headings = [_("Word"), _("Times not found"), _("Pupils")]
    name = filename(school_class.name, pgettext("file name", "spellings"))
    return csv_download(name, headings, rows)


@for_teachers
@require_safe
def round_csv(request: TeacherRequest, round_id: int) -> HttpResponse:
    round_ = own_round(request, round_id)
    headings, rows = round_table(round_)
    day = timezone.localdate(round_.started_at)
    name = filename(round_.title, str(day), pgettext("file name", "results"))
    return csv_download(name, headings, rows)


@for_teachers
@require_safe
def pupil_csv(request: TeacherRequest, pupil_id: int) -> HttpResponse:
    pupil = own_pupil(request, pupil_id)
    headings = [_("Name"), _("Finished"), _("Game"), _("Score"), _("Seconds"), _("Details")]
    rows = (
        [
            *(pupil.label, record.finished_at, KINDS[record.kind].name),
            *(_score(record), record.seconds, KINDS[record.kind].describe(record)),
        ]
        for record in pupil.player.records.order_by("finished_at")
    )
    return csv_download(filename(pupil.label, pgettext("file name", "games")), headings, rows)


def _score(record: GameRecord) -> int | str:
    """Stars are named, as they share a column with other games' points."""
    is_stars = KINDS[record.kind].scores_stars(record)
    return describe_stars(record.score) if is_stars else record.score


@for_teachers
@require_safe
def class_json(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    data = exports.class_data(school_class, school_class.register())
    return _json_download(school_class.name, data)


@for_teachers
@require_safe
def pupil_json(request: TeacherRequest, pupil_id: int) -> HttpResponse:
    pupil = own_pupil(request, pupil_id)
    [data] = exports.pupil_data([pupil])
    return _json_download(pupil.label, data)


def _json_download(name: str, data: dict[str, Any]) -> HttpResponse:
    response = JsonResponse(data, json_dumps_params={"indent": 1, "ensure_ascii": False})
    return as_download(response, filename(name, pgettext("file name", "everything"), kind="json"))


def filename(*parts: str, kind: str = "csv") -> str:
    return f"{slugify(' '.join(parts), allow_unicode=True)}.{kind}"
