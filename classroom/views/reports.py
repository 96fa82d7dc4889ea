"""Reports on a class and on a pupil. A round's report is its own page."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classroom import reports
from classroom.access import TeacherRequest, for_teachers, own_class, own_pupil
from puzzles.web.paging import page_of
from stats.contracts.kinds import KINDS

WORDS_SHOWN = 10
ROUNDS_A_PAGE = 8
LATEST_ROUNDS = 10


@for_teachers
@require_safe
def on_class(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    pupils = school_class.register()
    lines = reports.pupil_lines(pupils)
    page = page_of(reports.finished_rounds(school_class, and_open=True), request.GET, ROUNDS_A_PAGE)
    reports.load_list_names(page)
    context = {
        "class": school_class,
        "kinds": KINDS.values(),
        "lines": lines,
        "games": sum(line.games for line in lines),
        "page": page,
        "words": reports.word_frequencies(pupils)[:WORDS_SHOWN],
        "missed": reports.missed_spellings(pupils)[:WORDS_SHOWN],
    }
    return render(request, "classroom/reports/class.html", context)


@for_teachers
@require_safe
def on_words(request: TeacherRequest, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    words = reports.word_frequencies(school_class.register())
    context = {"class": school_class, "page": page_of(words, request.GET, size=50)}
    return render(request, "classroom/reports/words.html", context)


@for_teachers
@require_safe
def on_pupil(request: TeacherRequest, pupil_id: int) -> HttpResponse:
    pupil = own_pupil(request, pupil_id)
    [line] = reports.pupil_lines([pupil])
    page = page_of(pupil.player.records.order_by("-finished_at", "-pk"), request.GET)
    entries = reports.latest_entries(pupil, LATEST_ROUNDS)
    context = {
        "class": pupil.school_class,
        "pupil": pupil,
        "line": line,
        "tallies": [(KINDS[slug], tally) for slug, tally in line.tallies.items()],
        "entries": entries,
        "rounds_have_stars": any(entry.round.activity.scores_stars for entry in entries),
        "games_have_stars": any(KINDS[record.kind].scores_stars(record) for record in page),
        "page": page,
        "games": [
            (record, kind, kind.describe(record), kind.scores_stars(record))
            for record in page
            for kind in [KINDS[record.kind]]
        ],
        "words": reports.word_frequencies([pupil])[:WORDS_SHOWN],
        "missed": reports.missed_spellings([pupil])[:WORDS_SHOWN],
    }
    return render(request, "classroom/reports/pupil.html", context)
